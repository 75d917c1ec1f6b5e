package club

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/safefile"
	"github.com/arbitre-club/arbitre/internal/store"
)

// An automatic backup is taken once an hour if anything has changed. The
// latest ones are kept, and so is the last of each recent day.
const (
	BackupEvery    = time.Hour
	BackupsKept    = 12
	BackupDaysKept = 30

	autoName  = "auto-%s-r%d" + BackupExtension
	autoStamp = "20060102T150405Z"
)

// A KeptBackup is a backup in the club's folder.
type KeptBackup struct {
	Name      string
	At        time.Time
	Bytes     int64
	Automatic bool // else it was taken before an upgrade, or put there by hand
	revision  int64
}

// BackupFolder returns where automatic backups go.
func (c *Club) BackupFolder() string { return filepath.Join(c.dir, store.BackupFolder) }

// KeptBackups lists the backups in the club's folder, newest first.
func (c *Club) KeptBackups(by Actor) (kept []KeptBackup, err error) {
	if err := by.mustReferee(); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(c.BackupFolder())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		if info, err := file.Info(); err == nil && info.Mode().IsRegular() && strings.HasSuffix(file.Name(), BackupExtension) {
			kept = append(kept, keptBackup(info))
		}
	}
	slices.SortFunc(kept, func(a, b KeptBackup) int { return b.At.Compare(a.At) })
	return kept, err
}

func keptBackup(info fs.FileInfo) KeptBackup {
	b := KeptBackup{Name: info.Name(), At: info.ModTime(), Bytes: info.Size()}
	var stamp string
	if _, err := fmt.Sscanf(b.Name, "auto-%16s-r%d", &stamp, &b.revision); err == nil {
		if at, err := time.Parse(autoStamp, stamp); err == nil && b.Name == fmt.Sprintf(autoName, stamp, b.revision) {
			b.At, b.Automatic = at, true
		}
	}
	return b
}

// ReadKeptBackup hands over a kept backup, which shows in the club's history as taking one does.
func (c *Club) ReadKeptBackup(ctx context.Context, by Actor, name string) ([]byte, error) {
	kept, err := c.KeptBackups(by)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(kept, func(b KeptBackup) bool { return b.Name == name }) {
		return nil, refusal.NotFound("backup.not_kept", locale.Excerpt("name", name))
	}
	if err := c.logBackup(ctx, by); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(c.BackupFolder(), name))
}

// KeepBackup takes an automatic backup if one is due, and then drops those
// that have served. It returns the new file's path, or "".
func (c *Club) KeepBackup(ctx context.Context) (string, error) {
	kept, err := c.KeptBackups(Clock())
	if err != nil {
		return "", err
	}
	kept = slices.DeleteFunc(kept, func(b KeptBackup) bool { return !b.Automatic })
	now := c.now().UTC()
	if due, err := c.backupDue(ctx, kept, now); !due || err != nil {
		return "", err
	}
	snapshot, err := c.store.Snapshot(ctx)
	if err != nil {
		return "", err
	}
	defer snapshot.Close()
	if err := os.MkdirAll(c.BackupFolder(), 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(c.BackupFolder(), fmt.Sprintf(autoName, now.Format(autoStamp), snapshot.Revision))
	if err := safefile.Write(path, snapshot.Pack); err != nil {
		return "", err
	}
	return path, c.dropOldBackups(slices.Insert(kept, 0, KeptBackup{At: now}), now)
}

func (c *Club) backupDue(ctx context.Context, kept []KeptBackup, now time.Time) (bool, error) {
	// One dated in the future, by a clock that was wrong, must not stop the others.
	if i := slices.IndexFunc(kept, func(b KeptBackup) bool { return !b.At.After(now) }); i >= 0 {
		if now.Sub(kept[i].At) < BackupEvery {
			return false, nil
		}
		if revision, err := c.Revision(ctx); err != nil || revision == kept[i].revision {
			return false, err
		}
	}
	// A club that has been emptied must not push out the backups of what it held.
	empty, err := query(ctx, c, func(w *work) (bool, error) { return w.tx.Empty() })
	return !empty, err
}

func (c *Club) dropOldBackups(newestFirst []KeptBackup, now time.Time) (err error) {
	const day = 24 * time.Hour
	for i := BackupsKept; i < len(newestFirst); i++ {
		b := newestFirst[i]
		lastOfItsDay := !b.At.Truncate(day).Equal(newestFirst[i-1].At.Truncate(day))
		if lastOfItsDay && now.Sub(b.At) <= BackupDaysKept*day {
			continue
		}
		if failure := os.Remove(filepath.Join(c.BackupFolder(), b.Name)); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
