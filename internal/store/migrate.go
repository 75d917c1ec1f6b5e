package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"

	"github.com/arbitre-club/arbitre/internal/safefile"
)

// A released migration is never edited: a change is a further file.
//
//go:embed migrations/*.sql
var migrations embed.FS

// latestVersion returns the format version that this program writes.
func latestVersion() int64 {
	// Neither call can fail on files that every test has migrated with.
	files, _ := migrations.ReadDir("migrations")
	version, _ := goose.NumericComponent(files[len(files)-1].Name())
	return version
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, version int64) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	p, err := goose.NewProvider(dialect, db, files)
	if err == nil {
		_, err = p.UpTo(ctx, version)
	}
	return err
}

// selectVersion fails on a database that is not a club's, even one that goose has migrated.
const selectVersion = `SELECT COALESCE(MAX(version_id), 0) FROM ` + goose.DefaultTablename + `, club`

func versionOf(ctx context.Context, db *sql.DB) (version int64, err error) {
	err = db.QueryRowContext(ctx, selectVersion).Scan(&version)
	return version, err
}

// upgrade brings a database to this program's version, after backing it up.
func (s *Store) upgrade(ctx context.Context, version int64) error {
	switch latest := latestVersion(); {
	case version == latest:
		return nil
	case version == 0:
		return fmt.Errorf("%w: it has no format version", ErrDamaged)
	case version > latest:
		return &newerError{found: version, known: latest}
	}
	if s.backups != "" {
		if err := s.backUpVersion(ctx, version); err != nil {
			return fmt.Errorf("backup before the upgrade: %w", err)
		}
	}
	return migrate(ctx, s.writer, s.dialect, latestVersion())
}

func (s *Store) backUpVersion(ctx context.Context, version int64) error {
	if err := os.MkdirAll(s.backups, 0o700); err != nil {
		return err
	}
	snapshot, err := s.Snapshot(ctx)
	if err != nil {
		return err
	}
	defer snapshot.Close()
	return safefile.Write(filepath.Join(s.backups, fmt.Sprintf("format-%d%s", version, BackupExtension)), snapshot.Pack)
}
