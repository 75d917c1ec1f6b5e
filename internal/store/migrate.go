package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// A released migration is never edited: a change is a further file.
//
//go:embed migrations/*.sql
var migrations embed.FS

func provider(db *sql.DB, dialect goose.Dialect) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, files)
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	p, err := provider(db, dialect)
	if err == nil {
		_, err = p.Up(ctx)
	}
	return err
}

// upgrade brings an existing database to this program's version. It only reads
// unless a migration is due.
func (s *Store) upgrade(ctx context.Context, dialect goose.Dialect) error {
	p, err := provider(s.writer, dialect)
	if err != nil {
		return err
	}
	sources := p.ListSources()
	latest := sources[len(sources)-1].Version
	var version int64
	if err := s.readers.QueryRowContext(ctx, `SELECT MAX(version_id) FROM `+goose.DefaultTablename+`, club`).Scan(&version); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	switch {
	case version > latest:
		return &newerError{found: version, known: latest}
	case version < latest:
		_, err = p.Up(ctx)
	}
	return err
}
