package club

import (
	"context"
	"errors"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

const (
	// lease is how long a mail is left to whoever claimed it. It outlasts any exchange with a server.
	lease = 10 * time.Minute
	// longestWait caps the wait between tries, which starts at a minute and doubles.
	longestWait = time.Hour
	// shelfLife is how long news stays worth sending. A call lasts as long as its duel.
	shelfLife = 7 * 24 * time.Hour
	// leastNotice is the time left to answer a call that the outbox held up.
	leastNotice = 24 * time.Hour
	maxFault    = 300 // characters
)

// A Mail is a notice from the outbox, in words.
type Mail struct {
	ID       int
	Token    string // an answer that bears it is about the same player and duel
	Hero     string
	To       string // "" if the player has no address
	Sender   string // the club's name
	Language locale.Language
	Subject  string
	Body     string
	Answers  string // the Message-ID of the mail that it answers, if any

	Queued time.Time
	State  store.NoticeState
	Due    time.Time // of the next try
	Fault  string    // in the server's words
}

// Waiting reports whether the mail has yet to go.
func (m Mail) Waiting() bool { return m.State == store.NoticeWaiting }

// Status says how far the mail has got, and what went wrong.
func (m Mail) Status() locale.Message {
	key := "mail_state." + string(m.State)
	switch {
	case m.Waiting() && m.To == "":
		key = "mail_state.no_address"
	case m.Waiting() && m.Fault != "":
		key = "mail_state.retrying"
	}
	return locale.M(key, locale.Text("fault", m.Fault), locale.Time("due", m.Due))
}

// dropStaleMail gives up the news that nobody has sent or copied in time.
func (w *work) dropStaleMail() error {
	if w.settings.Paused {
		return nil
	}
	return w.tx.DropNoticesBefore(w.now.Add(-shelfLife))
}

// ClaimMail returns the next mail to send, if one is due. Nobody else is given
// it until [Club.SettleMail] says how that went, or the claim has lapsed.
func (c *Club) ClaimMail(ctx context.Context, by Actor) (mail Mail, claimed bool, err error) {
	err = c.referee(ctx, by, func(w *work) error {
		n, err := w.tx.NextNotice(w.now)
		if err != nil || w.settings.Paused {
			return ignoreMissing(err)
		}
		if mail, err = w.word(n, true); err != nil {
			return err
		}
		claimed, n.Tries, n.Due = true, n.Tries+1, w.now.Add(lease)
		return w.tx.SaveNotice(n)
	})
	return mail, claimed && err == nil, err
}

func ignoreMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// SettleMail records a try at sending a claimed mail. After a failure it is
// tried again later, unless that is permanent.
func (c *Club) SettleMail(ctx context.Context, by Actor, id int, failure error, permanent bool) error {
	return c.referee(ctx, by, func(w *work) error {
		n, err := w.tx.Notice(id)
		if err != nil {
			return err
		}
		switch {
		case n.State == store.NoticeBounced: // it came back faster than we could write
			return nil
		case failure == nil:
			n.State, n.Fault = store.NoticeSent, ""
		case permanent:
			n.State, n.Fault = store.NoticeFailed, faultText(failure.Error())
		default:
			n.Due, n.Fault = w.now.Add(min(time.Minute<<min(max(n.Tries-1, 0), 8), longestWait)), faultText(failure.Error())
		}
		if err := w.tx.SaveNotice(n); err != nil || failure != nil {
			return err
		}
		return w.makeUpForDelay(n)
	})
}

func faultText(text string) string {
	runes := []rune(names.Clean(text))
	return string(runes[:min(len(runes), maxFault)])
}

// makeUpForDelay extends a deadline that closes by itself, when the call for it went out late.
func (w *work) makeUpForDelay(n store.Notice) error {
	if n.Kind != store.NoticeCall || w.now.Sub(n.Queued) < longestWait && n.Tries == 1 {
		return nil
	}
	_, err := w.sit(n.Tournament, func(s *sitting) error {
		is := stanceIn(s.tournament, n.Match, n.Number)
		due := w.now.Add(min(leastNotice, is.deadline.Sub(n.Queued)))
		if !s.edit.Settings.Auto || !is.awaited() || is.deadline.IsZero() || !due.After(is.deadline) || !due.After(w.now) {
			return nil
		}
		return s.edit.Reschedule(due, n.Match)
	})
	return err
}

// Outbox lists the mails that are waiting or have failed, or else all the
// others. Their text leaves out whatever would give sealed orders away.
func (c *Club) Outbox(ctx context.Context, by Actor, pending bool, page Page) ([]Mail, error) {
	return refereeQuery(ctx, c, by, func(w *work) (mails []Mail, err error) {
		if w.settings, err = w.readSettings(); err != nil {
			return nil, err
		}
		notices, err := w.tx.Notices(pending, page)
		for _, n := range notices {
			mail, err := w.word(n, false)
			if err != nil {
				return nil, err
			}
			mails = append(mails, mail)
		}
		return mails, err
	})
}

// RetryMail has a mail sent again at once, to its player's main address as it now is.
func (c *Club) RetryMail(ctx context.Context, by Actor, id int) error {
	return c.changeMail(ctx, by, id, func(w *work, n *store.Notice) {
		n.State, n.Tries, n.Due, n.Position, n.Fault = store.NoticeWaiting, 0, w.now, 0, ""
		if n.Kind != store.NoticeCall { // a call's time is when its duel began to take orders
			n.Queued = w.now
		}
	})
}

// DismissMail records that the referee has dealt with a mail by hand.
func (c *Club) DismissMail(ctx context.Context, by Actor, id int) error {
	return c.changeMail(ctx, by, id, func(_ *work, n *store.Notice) { n.State = store.NoticeCopied })
}

func (c *Club) changeMail(ctx context.Context, by Actor, id int, change func(*work, *store.Notice)) error {
	return c.referee(ctx, by, func(w *work) error {
		n, err := w.tx.Notice(id)
		if err != nil {
			return orElse(err, refusal.NotFound("mailbox.no_mail", locale.Int("id", id)))
		}
		change(w, &n)
		return w.tx.SaveNotice(n)
	})
}
