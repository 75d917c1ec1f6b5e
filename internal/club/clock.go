package club

import (
	"context"

	"github.com/arbitre-club/arbitre/internal/clock"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// noteClock keeps up the club's memory of the time. Every write calls it.
func (txn *Txn) noteClock() error {
	watch := txn.Club.watch
	moved, jumped := watch.Look(txn.Now)
	if !moved {
		return nil
	}
	stored, err := txn.Store.Clock()
	if err != nil {
		return err
	}
	next := stored.After(txn.Now, jumped)
	if next == stored {
		// A clock that has fallen behind is no mark to go by: to set it right would pass for a jump.
		if stored.Seen.Sub(txn.Now) <= clock.Slack {
			watch.Set(txn.Club.Now())
		}
		return nil
	}
	txn.Store.OnCommit(func() { watch.Set(txn.Club.Now()) })
	return txn.Store.SaveClock(next)
}

// ClockDoubt says why the clock is not believed, or is zero if it is. Until a
// referee confirms the date, nothing may close, lapse or be deleted on its word.
func (txn *Txn) ClockDoubt() (locale.Message, error) {
	now := txn.Club.Now()
	stored, err := txn.Store.Clock()
	if _, jumped := txn.Club.watch.Look(now); err != nil || !jumped && !stored.Doubts(now) {
		return locale.Message{}, err
	}
	return locale.M("clock.doubt", locale.Time("now", now), locale.Time("seen", stored.Seen)), nil
}

// ClockDoubted reports whether there is a [Txn.ClockDoubt].
func (txn *Txn) ClockDoubted() (bool, error) {
	doubt, err := txn.ClockDoubt()
	return !doubt.IsZero(), err
}

// ClockDoubt is [Txn.ClockDoubt].
func (c *Club) ClockDoubt(ctx context.Context) (locale.Message, error) {
	return Query(ctx, c, (*Txn).ClockDoubt)
}

// deadlinesHeld says so if a tournament has a deadline that waits for the date to be confirmed. The end of a round at tables enforces nothing.
func (txn *Txn) deadlinesHeld(t *tournament.Tournament) ([]locale.Message, error) {
	if t.Game.Info().Tables && !t.Settings.Auto {
		return nil, nil
	}
	doubt, err := txn.ClockDoubt()
	if doubt.IsZero() || t.NextDeadline().IsZero() {
		return nil, err
	}
	return []locale.Message{doubt, locale.M("clock.held")}, nil
}

// DeadlinesHeld says so if a tournament has a deadline that waits for the date to be confirmed.
func (c *Club) DeadlinesHeld(ctx context.Context, t Tournament) ([]locale.Message, error) {
	return Query(ctx, c, func(txn *Txn) ([]locale.Message, error) { return txn.deadlinesHeld(t.Tournament) })
}

// WatchClock notes the time, as any write does, and reports whether it is in doubt. It is for whatever runs by itself.
func (c *Club) WatchClock(ctx context.Context) (doubted bool, err error) {
	err = Write(ctx, c, Clock(), func(txn *Txn) (err error) {
		doubted, err = txn.ClockDoubted()
		return err
	})
	return doubted, err
}

// ConfirmDate has the club believe the clock as it now is.
func (c *Club) ConfirmDate(ctx context.Context, by Actor) error {
	return RefereeWrite(ctx, c, by, func(txn *Txn) error {
		if doubted, err := txn.ClockDoubted(); !doubted {
			return err
		}
		txn.Store.OnCommit(func() { c.watch.Set(c.Now()) })
		if err := txn.Store.SaveClock(clock.Memory{Seen: txn.Now}); err != nil {
			return err
		}
		return txn.Log("date", 0)
	})
}
