package store

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/pressly/goose/v3"

	"github.com/arbitre-club/arbitre/internal/scratch"
	"github.com/arbitre-club/arbitre/internal/store/drivers"
)

// A backup is a SQLite database, whichever the club runs on, packed with gzip,
// whose checksum covers every byte.
const (
	BackupFolder    = "backups" // in the club's folder
	BackupExtension = ".arbitre"
	MaxBackupBytes  = 16 << 30 // once unpacked

	sqliteHeader = "SQLite format 3\x00"
)

// Errors from [Unpack].
var (
	ErrNotABackup = errors.New("not a backup")
	ErrTooLarge   = errors.New("too large")
)

// A Snapshot is a copy of the whole club at one instant. It is in a temporary
// file or, if there is no room for one, in memory.
type Snapshot struct {
	Revision int64
	scratch  *scratch.Folder
	inMemory []byte
}

// Snapshot copies the club while others go on reading and writing.
func (s *Store) Snapshot(ctx context.Context) (*Snapshot, error) {
	snapshot := new(Snapshot)
	folder, err := scratch.New()
	if err == nil {
		snapshot.scratch = folder
		err = s.Read(ctx, snapshot.fill)
	}
	if drivers.Full(err) {
		_ = snapshot.Close()
		snapshot.scratch = nil
		err = s.Read(ctx, snapshot.fill)
	}
	if err != nil {
		return nil, errors.Join(err, snapshot.Close())
	}
	return snapshot, nil
}

func (s *Snapshot) fill(from *Tx) error {
	version, err := one(from, itself[int64], selectVersion)
	if err != nil {
		return err
	}
	if s.Revision, err = one(from, itself[int64], `SELECT revision FROM club`); err != nil {
		return err
	}
	tables, err := tablesAt(from.ctx, version)
	if err != nil {
		return err
	}
	db, err := s.blank(from.ctx, version)
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.BeginTx(from.ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // does nothing after a commit
	if err := privateTx(from.ctx, tx).replace(tables, from); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil || s.scratch != nil {
		return err
	}
	s.inMemory, err = drivers.Serialize(from.ctx, db)
	return err
}

func (s *Snapshot) blank(ctx context.Context, version int64) (*sql.DB, error) {
	if s.scratch == nil {
		return memorySQLite(ctx, version)
	}
	return blankSQLite(ctx, s.scratch.Path(FileName), version)
}

// Pack writes the snapshot as a backup.
func (s *Snapshot) Pack(w io.Writer) error {
	var database io.Reader = bytes.NewReader(s.inMemory)
	if s.scratch != nil {
		f, err := os.Open(s.scratch.Path(FileName))
		if err != nil {
			return err
		}
		defer f.Close()
		database = f
	}
	packed := gzip.NewWriter(w)
	packed.Name = FileName
	if _, err := io.Copy(packed, database); err != nil {
		return err
	}
	return packed.Close()
}

// Close deletes the snapshot.
func (s *Snapshot) Close() error { return s.scratch.Remove() }

// IsBackup reports whether r starts as a backup does.
func IsBackup(r io.Reader) bool {
	packed, err := gzip.NewReader(r)
	return err == nil && packed.Name == FileName
}

// Unpack opens a backup, or a bare SQLite database, as a temporary club of this
// program's format version. Its error holds [ErrNotABackup], [ErrTooLarge],
// [ErrDamaged] or journal.ErrNewer if the file is at fault.
func Unpack(ctx context.Context, name string, r io.Reader) (*Store, error) {
	s := newStore(goose.DialectSQLite3, name, "")
	var err error
	if s.scratch, err = scratch.New(); err != nil {
		return nil, err
	}
	if err = unpack(r, s.scratch.Path(FileName)); err == nil {
		err = s.openSQLite(ctx, s.scratch.Path(FileName))
	}
	if err != nil {
		_ = s.scratch.Remove()
		return nil, s.explain(err)
	}
	return s, nil
}

func unpack(r io.Reader, path string) error {
	content := bufio.NewReader(r)
	if !startsAsSQLite(content) {
		packed, err := gzip.NewReader(content)
		if err != nil {
			return ErrNotABackup
		}
		if content = bufio.NewReader(packed); packed.Name != FileName && !startsAsSQLite(content) {
			return ErrNotABackup
		}
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer f.Close()
	size, err := io.Copy(f, io.LimitReader(content, MaxBackupBytes+1))
	if _, ofAFile := errors.AsType[*fs.PathError](err); err != nil && !ofAFile {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if size > MaxBackupBytes {
		return ErrTooLarge
	}
	return err
}

func startsAsSQLite(r *bufio.Reader) bool {
	start, _ := r.Peek(len(sqliteHeader))
	return string(start) == sqliteHeader
}

// Unused reports whether the club holds nothing worth keeping: what `serve`
// leaves in a club that nobody has used does not count.
func (t *Tx) Unused() (bool, error) {
	tables, err := tablesAt(t.ctx, latestVersion())
	if err != nil {
		return false, err
	}
	for _, table := range tables {
		if slices.Contains([]string{"passes", "receipts", "events", "last_ids", "cursors"}, table.name) {
			continue
		}
		if rows, err := t.count(table); err != nil || rows > table.seeded {
			return false, err
		}
	}
	settings, err := t.Settings()
	return settings.Name == "", err
}

// Restore replaces everything with what a backup holds, less its sign-ins and
// invitations, which may have been revoked since.
func (t *Tx) Restore(backup *Store) error {
	tables, err := tablesAt(t.ctx, latestVersion())
	if err != nil {
		return err
	}
	// What goes wrong in writing is this database's to explain, not the backup's.
	var copying error
	t.settings = nil
	err = backup.Read(t.ctx, func(from *Tx) error {
		copying = t.replace(tables, from)
		return nil
	})
	if err := errors.Join(err, copying); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM passes`); err != nil {
		return err
	}
	// The revision must pass both clubs': journals refer to the one, and caches to the other.
	t.revision, err = one(t, itself[int64], `UPDATE club SET revision = revision + $1 RETURNING revision`, t.revision)
	if err != nil {
		return err
	}
	// Or a longer copy of a journal, still in some process's memory, would pass for a later state of it.
	return t.exec(`UPDATE journals SET labels_revision = $1`, t.revision)
}
