package mail

import (
	"cmp"
	"context"
	"time"
)

const (
	// poll is the longest time between two passes, which is all that a server without IDLE gets.
	poll = 30 * time.Second
	// glance is how often the club and the account are checked for a change.
	glance = 2 * time.Second
	// longestRest caps the wait before a failing mailbox is tried again. Providers
	// lock an account that keeps sending a wrong password.
	longestRest = 10 * time.Minute
)

// Run makes a pass whenever mail arrives or the club changes, and at least twice
// a minute, until ctx ends. It logs failures and carries on, so it returns nil.
func (d *Door) Run(ctx context.Context) error {
	defer d.Close()
	var rest time.Duration
	var resume time.Time
	for ctx.Err() == nil {
		connect := !time.Now().Before(resume)
		seen := d.look(ctx) // before the pass, or a change made during it would wait for the next poll
		done, err := d.pass(ctx, connect)
		switch {
		case ctx.Err() != nil:
			return nil
		case d.inbox != nil:
			rest, resume = 0, time.Time{}
		case connect && err != nil:
			rest = min(max(2*rest, poll), longestRest)
			resume = time.Now().Add(rest)
		}
		if err != nil {
			d.Log.WarnContext(ctx, "mail", "error", err)
		}
		if done.Sent+done.Closed+done.Opened > 0 {
			d.Log.InfoContext(ctx, "mail", "sent", done.Sent, "closed", done.Closed, "opened", done.Opened)
		}
		d.wait(ctx, seen)
	}
	return nil
}

// wait returns when a pass may have something to do.
func (d *Door) wait(ctx context.Context, seen sight) {
	waiting, stop := context.WithTimeout(ctx, cmp.Or(d.every, poll))
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		d.watch(waiting, seen)
		stop()
	}()
	if d.inbox != nil {
		if err := d.inbox.wait(ctx, waiting.Done()); err == nil {
			stop()
		} else {
			d.Close()
			time.AfterFunc(glance, stop) // reconnect soon, but never in a tight loop
		}
	}
	<-watched
}

// A sight is enough of the club and its account to tell that either has changed.
type sight struct {
	revision int64
	account  Account
}

// look leaves what fails for the next pass to report.
func (d *Door) look(ctx context.Context) (s sight) {
	s.revision, _ = d.Club.Revision(ctx)
	s.account, _ = d.Load()
	return s
}

// watch returns when the club or the account is no longer as seen, or ctx ends.
func (d *Door) watch(ctx context.Context, seen sight) {
	ticker := time.NewTicker(glance)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if d.look(ctx) != seen {
				return
			}
		}
	}
}
