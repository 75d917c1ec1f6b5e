package mail

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/arbitre-club/arbitre/internal/clock"
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
)

// The rest before a failing mailbox is tried again doubles between these two.
// Providers lock an account that keeps sending a wrong password.
const (
	shortestRest = 30 * time.Second
	longestRest  = 10 * time.Minute
)

// reconnectDelay keeps a connection that drops from being opened again in a tight loop.
const reconnectDelay = 2 * time.Second

// A Door moves one club's mail, as a [schedule.Post]. It serves one goroutine,
// but several doors may serve one club.
type Door struct {
	Settings
	Log *slog.Logger

	loaded  Account // as last read, even if it was refused
	account Account
	inbox   *inbox // kept open between ticks; nil after a failure

	failures int       // to read, in a row
	resume   time.Time // when to try again
	resting  bool      // the last wait ended before resume
}

// Read hands the club whatever waits in its mailbox, unless it has none or is paused.
func (d *Door) Read(ctx context.Context) error {
	if settings, err := d.Club.Settings(ctx); err != nil || settings.Paused {
		return err
	}
	if err := d.Prepare(ctx); err != nil {
		return err
	}
	_, _, err := d.Collect(ctx)
	return err
}

// Prepare implements [schedule.Post].
func (d *Door) Prepare(ctx context.Context) (err error) {
	if d.loaded, err = d.Load(); err != nil {
		return err
	}
	if d.loaded != d.account {
		d.Close()
		d.account, d.resting = d.loaded, false
	}
	if d.account.IsZero() { // it says nothing to the club, since another instance may have one
		return nil
	}
	return d.account.declare(ctx, d.Club, club.Clock())
}

// Changed implements [schedule.Post].
func (d *Door) Changed() bool {
	account, _ := d.Load() // the next tick reports a failure
	return account != d.loaded
}

// Collect implements [schedule.Post].
func (d *Door) Collect(ctx context.Context) (count int, began time.Time, err error) {
	if d.account.IMAP.Host == "" || d.resting {
		return 0, time.Time{}, nil
	}
	if count, began, err = d.read(ctx); d.inbox != nil {
		d.failures, d.resume = 0, time.Time{}
	} else {
		d.resume = time.Now().Add(clock.BackOff(shortestRest, longestRest, d.failures))
		d.failures++
	}
	return count, began, err
}

// Wait implements [schedule.Post].
func (d *Door) Wait(ctx context.Context, stop <-chan struct{}) {
	if d.inbox == nil {
		<-stop
	} else if err := d.inbox.wait(ctx, stop); err != nil {
		d.Close()
		select {
		case <-stop:
		case <-time.After(reconnectDelay):
		}
	}
	d.resting = time.Now().Before(d.resume)
}

// Close drops the connection to the mailbox. The door can still be used.
func (d *Door) Close() {
	if d.inbox != nil {
		d.inbox.close()
		d.inbox = nil
	}
}

// renew keeps the account's access token alive. It is called before each sign-in.
func (d *Door) renew(ctx context.Context) (err error) {
	d.account, err = d.Renew(ctx, d.account)
	d.loaded = d.account
	return err
}

func (d *Door) connect(ctx context.Context) (err error) {
	if d.inbox != nil {
		return nil
	}
	if err := d.renew(ctx); err != nil {
		return err
	}
	d.inbox, err = d.account.openInbox(ctx)
	return err
}

// read hands the club every new mail, and counts those that concerned it. It returns when it
// began, if it got to the end: a mail that could not be fetched is an error, but is gone past.
func (d *Door) read(ctx context.Context) (count int, began time.Time, err error) {
	began = d.Club.Now()
	r := reading{Door: d}
	if r.state, err = notices.ReadMailbox(ctx, d.Club, club.Clock()); err != nil {
		return 0, time.Time{}, err
	}
	kept := d.inbox != nil
	complete, failure := r.run(ctx)
	if failure != nil && kept { // the connection may just have died in the laptop's sleep
		d.Close()
		complete, failure = r.run(ctx)
	}
	if ctx.Err() != nil {
		return r.count, time.Time{}, ctx.Err()
	}
	if !complete {
		began = time.Time{}
	}
	if failure != nil {
		d.Close()
		failure = diagnose(d.account.IMAP, failure)
	}
	err = notices.MarkMailbox(ctx, d.Club, club.Clock(), r.moved, failure)
	return r.count, began, errors.Join(unreachable("mailbox.imap_failed", d.account.IMAP, failure), r.missed(), err)
}

// Deliver sends every mail that is due. It stops at the first failure that is not about one recipient.
func (d *Door) Deliver(ctx context.Context) (sent, unsent int, _ error) {
	if d.account.IsZero() {
		return 0, 0, nil
	}
	var c *courier
	var last error
	defer func() {
		if c != nil {
			c.close(ctx)
		}
	}()
	lasting := context.WithoutCancel(ctx) // even when told to stop, record what went, or it would go again
	for {
		mail, claimed, err := notices.ClaimMail(ctx, d.Club, club.Clock())
		if !claimed {
			return sent, unsent, errors.Join(unreachable("mailbox.smtp_failed", d.account.SMTP, last), err)
		}
		var failure error
		if c == nil {
			if failure = d.renew(ctx); failure == nil {
				c, failure = d.account.openCourier(ctx)
			}
		}
		if failure == nil {
			failure = d.post(ctx, c, mail)
		}
		switch refused, aboutRecipient := errors.AsType[recipientError](failure); {
		case failure == nil:
			sent++
			err = notices.SettleMail(lasting, d.Club, club.Clock(), mail.ID, nil, false)
		case aboutRecipient:
			unsent, last = unsent+1, refused.error
			err = notices.SettleMail(lasting, d.Club, club.Clock(), mail.ID, last, refused.permanent)
		default:
			waiting, err := notices.HaltMail(lasting, d.Club, club.Clock(), mail.ID, diagnose(d.account.SMTP, failure))
			return sent, unsent + waiting, errors.Join(unreachable("mailbox.smtp_failed", d.account.SMTP, failure), err)
		}
		if err != nil {
			return sent, unsent, err
		}
	}
}

func (d *Door) post(ctx context.Context, c *courier, mail notices.Mail) error {
	raw, err := d.account.compose(mail, d.Club.Now())
	if err != nil {
		return err
	}
	return c.send(ctx, mail.To, raw)
}
