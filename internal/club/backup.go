package club

import (
	"context"
	"errors"
	"io"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// BackupExtension ends the name of the backups that Arbitre names itself.
const BackupExtension = store.BackupExtension

// IsBackup reports whether r starts as a backup does.
func IsBackup(r io.Reader) bool { return store.IsBackup(r) }

// Backup writes the whole club as it was at one instant. A backup holds sealed
// orders, so none of it leaves before the club's history says who took it.
func (c *Club) Backup(ctx context.Context, by Actor, w io.Writer) error {
	if err := by.mustReferee(); err != nil {
		return err
	}
	snapshot, err := c.store.Snapshot(ctx)
	if err != nil {
		return err
	}
	defer snapshot.Close()
	if err := c.logBackup(ctx, by); err != nil {
		return err
	}
	return snapshot.Pack(w)
}

func (c *Club) logBackup(ctx context.Context, by Actor) error {
	return c.referee(ctx, by, func(w *work) error { return w.log("backup", 0) })
}

// Restore fills an empty club from a backup, which is called name in messages,
// and leaves it paused. The club is not even opened until the backup has passed
// every check.
func Restore(ctx context.Context, config Config, by Actor, name string, r io.Reader) (Contents, error) {
	if err := by.mustReferee(); err != nil {
		return Contents{}, err
	}
	backup, err := store.Unpack(ctx, name, r)
	if err != nil {
		return Contents{}, badBackup(name, err)
	}
	defer backup.Close()
	contents, err := newClub(config, backup).readAll(ctx)
	if err != nil {
		return Contents{}, badBackup(name, err)
	}
	c, err := Open(ctx, config)
	if err != nil {
		return Contents{}, err
	}
	defer c.Close()
	return contents, c.write(ctx, by, func(w *work) error { return w.restore(backup) })
}

// Contents counts what a club holds.
type Contents struct{ Tournaments, Seasons int }

// Tell words the counts.
func (c Contents) Tell() locale.Message {
	return locale.M("backup.contents", locale.Sub("tournaments", locale.M("backup.tournaments", locale.Count(c.Tournaments))),
		locale.Sub("seasons", locale.M("backup.seasons", locale.Count(c.Seasons))))
}

// readAll checks the database, then reads every journal, which checks its chain.
func (c *Club) readAll(ctx context.Context) (Contents, error) {
	if err := c.store.Check(ctx); err != nil {
		return Contents{}, err
	}
	return query(ctx, c, func(w *work) (Contents, error) {
		if _, err := w.readSettings(); err != nil {
			return Contents{}, err
		}
		return w.eachJournal(func(j store.Journal) error {
			_, err := w.catchUp(j, nil)
			return err
		})
	})
}

// eachJournal visits every season, then every tournament and friendly.
func (w *work) eachJournal(visit func(store.Journal) error) (Contents, error) {
	seasons, err := w.tx.Journals(store.OfSeason)
	if err != nil {
		return Contents{}, err
	}
	tournaments, err := w.tx.Journals(store.OfTournament)
	if err != nil {
		return Contents{}, err
	}
	for _, j := range append(seasons, tournaments...) {
		if err := visit(j); err != nil {
			return Contents{}, err
		}
	}
	return Contents{Tournaments: len(tournaments), Seasons: len(seasons)}, nil
}

func (w *work) restore(backup *store.Store) error {
	unused, err := w.tx.Unused()
	if err != nil {
		return err
	}
	if !unused {
		return refusal.Conflict("backup.not_empty", locale.Text("where", w.club.store.Where()))
	}
	if err := w.tx.Restore(backup); err != nil {
		return err
	}
	settings, err := w.tx.Settings()
	if err != nil {
		return err
	}
	settings.Paused = true
	if err := w.tx.SaveSettings(settings); err != nil {
		return err
	}
	return w.log("restore", 0)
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
