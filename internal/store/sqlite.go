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
	"modernc.org/sqlite"

	"github.com/arbitre-club/arbitre/internal/safefile"
	"github.com/arbitre-club/arbitre/internal/store/drivers"
)

// FileName is the database's name in the club's folder.
const FileName = "arbitre.db"

// checkedAtOpen is the size up to which every page is checked each time a
// database is opened. Beyond it, damage is found where it is read.
const checkedAtOpen = 4 << 20

func openFolder(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := newStore(goose.DialectSQLite3, path, filepath.Join(dir, BackupFolder))
	if err := s.openSQLite(ctx, path); err != nil {
		return nil, s.unusable(err)
	}
	return s, nil
}

// OpenToRead is [Open], but on a disk too full for that it opens the club all
// the same, and then refuses every write until the store is closed.
func OpenToRead(ctx context.Context, dir, databaseURL string) (*Store, error) {
	s, full := Open(ctx, dir, databaseURL)
	if !drivers.Full(full) || databaseURL != "" {
		return s, full
	}
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, full
	}
	s = newStore(goose.DialectSQLite3, path, "")
	// With readonly_shm, SQLite keeps the index of its log in memory for as long as no writer has one on disk.
	if s.readers, err = connectSQLite(path, "mode=ro&readonly_shm=1", 4); err != nil {
		return nil, full
	}
	s.writer, s.unwritable = s.readers, full
	if version, err := versionOf(ctx, s.readers); err != nil || version != latestVersion() {
		_ = s.Close()
		return nil, full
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
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = createSQLite(ctx, path)
	case err == nil && info.Size() == 0: // SQLite would take it for a new database, and delete its log
		err = fmt.Errorf("%w: the file is empty", ErrDamaged)
	}
	if err != nil {
		return err
	}
	if s.readers, err = connectSQLite(path, "_pragma=query_only(1)", max(4, 2*runtime.NumCPU())); err != nil {
		return err
	}
	if s.writer, err = connectSQLite(path, "_txlock=immediate&_pragma=temp_store(MEMORY)", 1); err != nil {
		return errors.Join(err, s.readers.Close())
	}
	if err = s.upgradeSQLite(ctx, info != nil && info.Size() <= checkedAtOpen); err != nil {
		_ = s.Close()
	}
	return err
}

func (s *Store) upgradeSQLite(ctx context.Context, check bool) error {
	if check {
		if err := checkPages(ctx, s.readers, `PRAGMA quick_check(1)`); err != nil {
			return err
		}
	}
	version, err := versionOf(ctx, s.readers)
	if drivers.MissingTable(err) {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if err != nil {
		return err
	}
	return s.upgrade(ctx, version)
}

// createSQLite builds the database under another name, so that a file with the
// club's name is always a whole one and an empty file can only mean damage.
func createSQLite(ctx context.Context, path string) error {
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return fmt.Errorf("%w: the file is missing, but %s is there", ErrDamaged, log.Name())
	}
	fresh := path + ".new"
	defer os.Remove(fresh)
	db, err := blankSQLite(ctx, fresh, latestVersion())
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL`)
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return safefile.Rename(fresh, path)
}

// blankSQLite makes a database of a format version. It is not yet the club's,
// so nothing waits for the disk.
func blankSQLite(ctx context.Context, path string, version int64) (*sql.DB, error) {
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		return nil, err
	}
	return migratedSQLite(ctx, path, "_txlock=immediate", version)
}

// memorySQLite is blankSQLite in memory.
func memorySQLite(ctx context.Context, version int64) (*sql.DB, error) {
	return migratedSQLite(ctx, FileName, "mode=memory", version)
}

func migratedSQLite(ctx context.Context, path, options string, version int64) (*sql.DB, error) {
	db, err := connectSQLite(path, options, 1)
	if err != nil {
		return nil, err
	}
	if _, err = db.ExecContext(ctx, `PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY`); err == nil {
		err = migrate(ctx, db, goose.DialectSQLite3, version)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func connectSQLite(path, options string, connections int) (*sql.DB, error) {
	// A URI's path starts with a slash, even before a Windows drive letter.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if !strings.Contains(options, "mode=") {
		options += "&mode=rw"
	}
	uri.RawQuery = "_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)&" + options
	connector, err := sqlite.NewConnector(uri.String())
	if err != nil {
		return nil, err
	}
	return limit(sql.OpenDB(drivers.Keeping{Connector: connector}), connections), nil
}

func limit(db *sql.DB, connections int) *sql.DB {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func checkPages(ctx context.Context, db *sql.DB, pragma string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, pragma).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, verdict)
	}
	return nil
}

// Check checks every page, index and reference of a SQLite database.
// PostgreSQL looks after its own.
func (s *Store) Check(ctx context.Context) error {
	if s.remote() {
		return nil
	}
	if err := checkPages(ctx, s.readers, `PRAGMA integrity_check(1)`); err != nil {
		return s.explain(err)
	}
	return s.explain(checkPages(ctx, s.readers,
		`SELECT COALESCE(MIN('a row of ' || "table" || ' refers to a missing row of ' || parent), 'ok') FROM pragma_foreign_key_check`))
}

// Scrub empties SQLite's log, where deleted text would otherwise linger.
func (s *Store) Scrub(ctx context.Context) error {
	if s.remote() {
		return nil
	}
	_, err := s.writer.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return s.explain(err)
}
