package mail

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// A Door moves one club's mail and keeps its deadlines. It serves one goroutine,
// but several doors may serve one club.
type Door struct {
	Settings
	Log *slog.Logger

	every   time.Duration // between passes when nothing happens; poll if zero
	account Account
	inbox   *inbox // kept open between passes; nil after a failure
}

// A Pass is what one round of the door did.
type Pass struct {
	Paused bool `json:"paused"` // the club is paused, so nothing was done
	Read   int  `json:"read"`   // mails that concerned the club
	club.Tick
	Sent   int `json:"sent"`
	Unsent int `json:"unsent"`
}

// Pass reads the mailbox, keeps the deadlines, and sends what is due. A step
// that fails does not stop the others.
func (d *Door) Pass(ctx context.Context) (Pass, error) { return d.pass(ctx, true) }

// Read is the first step of a pass alone. It does nothing if the club has no mailbox.
func (d *Door) Read(ctx context.Context) error {
	paused, _, err := d.prepare(ctx)
	if err == nil && !paused && d.account.IMAP.Host != "" {
		_, err = d.read(ctx, new(Pass))
	}
	return err
}

// prepare loads the account, which may have changed since the last pass.
func (d *Door) prepare(ctx context.Context) (paused, changed bool, err error) {
	settings, err := d.Club.Settings(ctx)
	if err != nil || settings.Paused {
		d.Close()
		return settings.Paused, false, err
	}
	account, err := d.Load()
	if err != nil {
		return false, false, err
	}
	if changed = account != d.account; changed {
		d.Close()
		d.account = account
	}
	if account.IsZero() { // it says nothing to the club, since another instance may have one
		return false, changed, nil
	}
	return false, changed, account.declare(ctx, d.Club, club.Clock())
}

func (d *Door) pass(ctx context.Context, connect bool) (done Pass, err error) {
	paused, changed, err := d.prepare(ctx)
	if done.Paused = paused; err != nil || paused {
		return done, err
	}
	var read time.Time
	var errRead, errSend error
	if d.account.IMAP.Host != "" && (connect || changed || d.inbox != nil) {
		read, errRead = d.read(ctx, &done)
	}
	done.Tick, err = d.Club.Tick(ctx, club.Clock(), read)
	if !d.account.IsZero() {
		errSend = d.send(ctx, &done)
	}
	return done, errors.Join(errRead, err, errSend)
}

// Close drops the connection to the mailbox. The door can still be used.
func (d *Door) Close() {
	if d.inbox != nil {
		d.inbox.close()
		d.inbox = nil
	}
}

// read hands the club every new mail. It returns when it began, if it got to the end.
func (d *Door) read(ctx context.Context, done *Pass) (time.Time, error) {
	began := d.Club.Now()
	state, err := d.Club.Mailbox(ctx, club.Clock())
	if err != nil {
		return time.Time{}, err
	}
	kept := d.inbox != nil
	failure := d.readFrom(ctx, &state, done)
	if failure != nil && kept { // the connection may just have died in the laptop's sleep
		d.Close()
		failure = d.readFrom(ctx, &state, done)
	}
	if ctx.Err() != nil {
		return time.Time{}, ctx.Err()
	}
	err = d.Club.MarkMailbox(ctx, club.Clock(), state.Bookmark, failure)
	if failure != nil {
		d.Close()
		return time.Time{}, errors.Join(unreachable("mailbox.imap_failed", d.account.IMAP, failure), err)
	}
	return began, err
}

// readFrom moves the state's bookmark past each mail once the club has it.
func (d *Door) readFrom(ctx context.Context, state *club.Mailbox, done *Pass) (err error) {
	if d.inbox == nil {
		if d.inbox, err = d.account.openInbox(ctx); err != nil {
			return err
		}
	}
	marks, err := d.inbox.unread(ctx, state.Bookmark, state.Since)
	if err != nil {
		return err
	}
	for _, mark := range marks {
		mail, err := d.inbox.fetch(ctx, mark)
		if err != nil {
			return err
		}
		outcome, err := d.Club.ReceiveMail(ctx, club.Clock(), mail.raw, mail.received)
		if err != nil {
			return err
		}
		if state.Bookmark = mail.mark; outcome != club.IntakeUnrelated && outcome != club.IntakeDuplicate {
			done.Read++
			d.Log.InfoContext(ctx, "mail received", "outcome", outcome, "uid", mark.UID)
		}
	}
	return nil
}

// send tries every mail that is due. Once the server is found down, the rest are put off untried.
func (d *Door) send(ctx context.Context, done *Pass) error {
	var c *courier
	var down, last error
	defer func() {
		if c != nil {
			c.close(ctx)
		}
	}()
	for {
		mail, claimed, err := d.Club.ClaimMail(ctx, club.Clock())
		if !claimed {
			return errors.Join(unreachable("mailbox.smtp_failed", d.account.SMTP, last), err)
		}
		if c == nil && down == nil {
			c, down = d.account.openCourier(ctx)
		}
		failure, permanent := down, false
		if c != nil {
			if failure = d.post(ctx, c, mail); failure != nil {
				c.close(ctx)
				c, permanent = nil, isPermanent(failure)
			}
		}
		if failure == nil {
			done.Sent++
		} else {
			done.Unsent, last = done.Unsent+1, failure
		}
		// Even when told to stop, record what went, or it would go again.
		if err := d.Club.SettleMail(context.WithoutCancel(ctx), club.Clock(), mail.ID, failure, permanent); err != nil {
			return err
		}
	}
}

func (d *Door) post(ctx context.Context, c *courier, mail club.Mail) error {
	raw, err := d.account.compose(mail, d.Club.Now())
	if err != nil {
		return err
	}
	return c.send(ctx, mail.To, raw)
}

// unreachable words a server's failure, and returns nil for none.
func unreachable(key string, s Server, failure error) error {
	if failure == nil {
		return nil
	}
	refused := refusal.Unavailable(key, locale.Text("server", s.String()), locale.Text("cause", failure.Error())).Because(failure)
	if errors.Is(failure, errSignIn) {
		return refused.With(locale.M("mailbox.app_password"))
	}
	return refused
}
