package server

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/arbitre-club/arbitre/internal/safefile"
)

// startTime is how long a second start waits for the first to say where it is.
const startTime = time.Minute

// A Claim tells a second start of the program where the first serves the club.
// It rests on a lock, which the system releases however the program ends.
type Claim struct {
	lock *flock.Flock
	file string
}

// NewClaim returns the claim on a club's folder, not yet taken.
func NewClaim(dir string) *Claim {
	return &Claim{lock: flock.New(filepath.Join(dir, "serving.lock")), file: filepath.Join(dir, "serving.json")}
}

// Take takes the claim, or returns the address of the program that has it. Where
// nothing can be locked it does neither, and leaves the club to say what is wrong with its folder.
func (c *Claim) Take(ctx context.Context) (other string) {
	for end := time.Now().Add(startTime); ctx.Err() == nil && time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if err := os.MkdirAll(filepath.Dir(c.file), 0o700); err != nil {
			return ""
		}
		if taken, err := c.lock.TryLock(); taken || err != nil {
			_ = os.Remove(c.file) // left by a program that was killed
			return ""
		}
		if other, _ = safefile.ReadJSON[string](c.file); other != "" {
			return other
		}
	}
	return ""
}

// Announce says where the site is, if the claim was taken.
func (c *Claim) Announce(address string) {
	if c.lock.Locked() {
		_ = safefile.WriteJSON(c.file, address) // a full disk must not keep the pages from being served
	}
}

// Release gives the claim up.
func (c *Claim) Release() {
	if c.lock.Locked() {
		_ = os.Remove(c.file)
	}
	_ = c.lock.Close()
}
