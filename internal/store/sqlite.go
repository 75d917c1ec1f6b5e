package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// FileName is the database's name in the club's folder.
const FileName = "arbitre.db"

// checkedAtOpen is the size up to which every page is checked each time a
// database is opened. Beyond it, damage is found where it is read.
const checkedAtOpen = 4 << 20

// OpenSQLite opens the club in a folder, and makes both on first use. A
// database that is damaged, or from a newer version, is refused untouched.
func OpenSQLite(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{where: path, snapshot: sql.TxOptions{ReadOnly: true}}
	if err := s.openSQLite(ctx, path); err != nil {
		return nil, s.unopened(err)
	}
	return s, nil
}

func (s *Store) openSQLite(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// Commands that start together take turns to make or migrate the database.
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()

	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = createSQLite(ctx, path)
	}
	if err != nil {
		return err
	}
	if s.readers, err = connectSQLite(path, "_pragma=query_only(1)", max(4, 2*runtime.NumCPU())); err != nil {
		return err
	}
	if s.writer, err = connectSQLite(path, "_txlock=immediate", 1); err != nil {
		return errors.Join(err, s.readers.Close())
	}
	if info != nil && info.Size() <= checkedAtOpen {
		err = quickCheck(ctx, s.readers)
	}
	if err == nil {
		err = s.upgrade(ctx, goose.DialectSQLite3)
	}
	if err != nil {
		_ = s.Close()
	}
	return err
}

// createSQLite builds the database under another name, so that a file with the
// club's name is always a whole one and an empty file can only mean damage.
func createSQLite(ctx context.Context, path string) error {
	fresh := path + ".new"
	if err := os.WriteFile(fresh, nil, 0o600); err != nil {
		return err
	}
	defer os.Remove(fresh)
	db, err := connectSQLite(fresh, "_txlock=immediate", 1)
	if err != nil {
		return err
	}
	if err = migrate(ctx, db, goose.DialectSQLite3); err == nil {
		_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	}
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return os.Rename(fresh, path)
}

func connectSQLite(path, options string, connections int) (*sql.DB, error) {
	// A URI's path starts with a slash, even before a Windows drive letter.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	uri.RawQuery = "mode=rw&_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&" + options
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func quickCheck(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, verdict)
	}
	return nil
}
