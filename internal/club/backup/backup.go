// Package backup takes, keeps and restores copies of a whole club.
package backup

import (
	"context"
	"errors"
	"io"

	"github.com/arbitre-club/arbitre/internal/clock"
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// Extension ends the name of the backups that Arbitre names itself.
const Extension = store.BackupExtension

// IsBackup reports whether r starts as a backup does.
func IsBackup(r io.Reader) bool { return store.IsBackup(r) }

// Write writes the whole club as it was at one instant. A backup holds sealed
// orders, so none of it leaves before it is noted who took it.
func Write(ctx context.Context, c *club.Club, by club.Actor, w io.Writer) error {
	if err := by.MustReferee(); err != nil {
		return err
	}
	snapshot, err := c.Database().Snapshot(ctx)
	if err != nil {
		return err
	}
	defer snapshot.Close()
	if err := logBackup(ctx, c, by); err != nil {
		return err
	}
	return snapshot.Pack(w)
}

// Restore fills an empty club from a backup, which is called name in messages,
// and leaves it paused. The club is not even opened until the backup has passed
// every check.
func Restore(ctx context.Context, config club.Config, by club.Actor, name string, r io.Reader) (club.Contents, error) {
	if err := by.MustReferee(); err != nil {
		return club.Contents{}, err
	}
	backup, contents, err := open(ctx, config, name, r)
	if err != nil {
		return club.Contents{}, err
	}
	defer backup.Close()
	c, err := club.Open(ctx, config)
	if err != nil {
		return club.Contents{}, err
	}
	defer c.Close()
	return contents, club.Write(ctx, c, by, func(txn *club.Txn) error { return restore(txn, backup) })
}

// open unpacks a backup and checks all of it.
func open(ctx context.Context, config club.Config, name string, r io.Reader) (*store.Store, club.Contents, error) {
	backup, err := store.Unpack(ctx, name, r)
	if err != nil {
		return nil, club.Contents{}, badBackup(name, err)
	}
	contents, err := club.Inspect(ctx, config, backup)
	if err != nil {
		_ = backup.Close()
		return nil, club.Contents{}, badBackup(name, err)
	}
	return backup, contents, nil
}

func restore(txn *club.Txn, backup *store.Store) error {
	unused, err := txn.Store.Unused()
	if err != nil {
		return err
	}
	if !unused {
		return refusal.Conflict("backup.not_empty", locale.Text("where", txn.Club.Where()))
	}
	if err := fill(txn, backup); err != nil {
		return err
	}
	return txn.Log("restore", 0)
}

// fill puts what a backup holds in place of everything, and pauses the club.
func fill(txn *club.Txn, backup *store.Store) error {
	if err := txn.Store.Restore(backup); err != nil {
		return err
	}
	settings, err := txn.Store.Settings()
	if err != nil {
		return err
	}
	settings.Paused = true
	if err := txn.Store.SaveSettings(settings); err != nil {
		return err
	}
	// However old the backup, resuming is when the referee looks at the date.
	return txn.Store.SaveClock(clock.Memory{Seen: txn.Now})
}

// badBackup says what is wrong with a backup, if the fault is the file's.
func badBackup(name string, err error) error {
	file := locale.Text("name", name)
	switch {
	case errors.Is(err, store.ErrNotABackup):
		return refusal.Invalid("backup.not_one", file)
	case errors.Is(err, store.ErrTooLarge):
		return refusal.TooLarge("backup.too_large", file, locale.Int("limit", store.MaxBackupBytes>>30))
	case errors.Is(err, journal.ErrNewer):
		return refusal.Invalid("backup.newer", file).Because(err)
	case store.Damaged(err):
		return refusal.Invalid("backup.damaged", file, locale.Text("cause", store.Cause(err))).Because(err)
	default:
		return err
	}
}
