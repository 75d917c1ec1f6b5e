package clubtest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/store"
)

// At full cost, passwords would take half the time of the site's tests.
func init() { access.PasswordMemory = 64 }

// emptyDatabase is a new club's file. Copying it spares each test the migrations.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "arbitre-empty-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := migrate(dir, ""); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, store.FileName))
})

func copyEmptyDatabase(dir string) error {
	file, err := emptyDatabase()
	return errors.Join(err, os.WriteFile(filepath.Join(dir, store.FileName), file, 0o600))
}

func migrate(dir, databaseURL string) error {
	db, err := store.Open(context.Background(), dir, databaseURL)
	if err != nil {
		return err
	}
	return db.Close()
}
