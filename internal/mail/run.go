package mail

import (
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
		d.wait(ctx)
	}
	return nil
}

// wait returns when a pass may have something to do.
func (d *Door) wait(ctx context.Context) {
	waiting, stop := context.WithTimeout(ctx, poll)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		d.watch(waiting)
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

// watch returns when the club or the account changes, or ctx ends.
func (d *Door) watch(ctx context.Context) {
	type state struct {
		revision int64
		account  Account
	}
	look := func() (s state) { // what fails here is for the next pass to report
		s.revision, _ = d.Club.Revision(ctx)
		s.account, _ = d.Load()
		return s
	}
	ticker := time.NewTicker(glance)
	defer ticker.Stop()
	for first := look(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if look() != first {
				return
			}
		}
	}
}
