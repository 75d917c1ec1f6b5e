package web

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// A snapshot is the club's settings at one revision.
type snapshot struct {
	revision int64
	settings club.Settings
}

// A lookout tells each request how the club stands. Another process may have
// changed it, so the database is asked; but visitors who arrive together share
// one reading, which is most of the cost of a cached page.
type lookout struct {
	club  *club.Club
	turn  chan struct{} // held while reading
	begun atomic.Int64  // how many readings
	last  atomic.Pointer[reading]
}

type reading struct {
	number int64
	snapshot
}

func newLookout(c *club.Club) *lookout {
	l := &lookout{club: c, turn: make(chan struct{}, 1)}
	// These settings only ever word the error page of a club that cannot be read.
	l.last.Store(&reading{snapshot: snapshot{revision: -1, settings: club.Settings{Language: locale.French, Zone: time.UTC}}})
	return l
}

// look returns a reading that began after the call, so it misses no write that
// was acknowledged before. With an error, it returns the last good one.
func (l *lookout) look(ctx context.Context) (snapshot, error) {
	arrived, deadline := l.begun.Load(), time.Now().Add(maxRuntime)
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return l.last.Load().snapshot, ctx.Err()
	}
	last := l.last.Load()
	if last.number > arrived {
		return last.snapshot, nil
	}
	runtime.Gosched() // lets the requests that are ready join this reading
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	next := &reading{number: l.begun.Add(1), snapshot: last.snapshot}
	var err error
	if next.revision, err = l.club.Revision(ctx); err == nil && next.revision != last.revision {
		next.settings, err = l.club.Settings(ctx)
	}
	if err != nil {
		return last.snapshot, err
	}
	l.last.Store(next)
	return next.snapshot, nil
}
