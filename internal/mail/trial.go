package mail

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/clock"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// SetUpTime bounds a trial with all that leads to it: the search for a provider, or Microsoft's sign-in.
const SetUpTime = 19 * time.Second

const (
	// trialTime bounds a whole trial.
	trialTime = 15 * time.Second
	// plusLag is how long after the first test mail the one to a plus address may still come.
	plusLag   = 2 * time.Second
	trialPoll = 500 * time.Millisecond
)

// A Trial says how an account is to be tried.
type Trial struct {
	Printer  *locale.Printer
	FindPlus bool // find out whether plus addresses work, rather than believe the account
	NoWait   bool // do not wait for the mail to arrive
}

// A probe is one test mail.
type probe struct {
	token, to string
	arrived   bool
	refused   error // by the server, or by a bounce
}

func newProbe(to string) *probe { return &probe{token: strings.ToLower(rand.Text()), to: to} }

func (p *probe) settled() bool { return p.arrived || p.refused != nil }

// Try sends the account a mail of its own and waits for it to arrive. It returns
// the account with what was found out, what worked, and a refusal that says what did not.
func (a Account) Try(ctx context.Context, trial Trial) (_ Account, worked []locale.Message, err error) {
	if a.IsZero() {
		return a, nil, refusal.Conflict("mailbox.not_set_up")
	}
	ctx, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()
	a.Plus = a.Plus && !trial.FindPlus
	waits := a.IMAP.Host != "" && !trial.NoWait
	probes := []*probe{newProbe(a.Address)}
	if a.Plus {
		probes[0].to = a.plusAddress("test")
	} else if trial.FindPlus && waits {
		probes = append(probes, newProbe(a.plusAddress("test")))
	}
	// Both servers are reached before anything is sent.
	c, err := a.openCourier(ctx)
	if err != nil {
		return a, nil, blame(unreachable("mailbox.smtp_failed", a.SMTP, err), "smtp")
	}
	defer c.close(ctx)
	var watch *watch
	if a.IMAP.Host != "" {
		if watch, err = a.startWatch(ctx); err != nil {
			return a, nil, blame(unreachable("mailbox.imap_failed", a.IMAP, err), "imap")
		}
		defer watch.close()
		worked = append(worked, locale.M("mailbox.imap_works", locale.Text("folder", a.folder())))
	}
	for _, p := range probes {
		p.refused = a.sendProbe(ctx, c, trial.Printer, p)
		if probes[0].refused != nil {
			return a, worked, blame(unreachable("mailbox.smtp_failed", a.SMTP, probes[0].refused), "smtp")
		}
	}
	worked = append(worked, locale.M("mailbox.smtp_works", locale.Text("address", probes[0].to)))
	if !waits {
		return a, worked, nil
	}
	if err := a.outcome(probes[0], watch.await(ctx, probes)); err != nil {
		return a, worked, err
	}
	worked = append(worked, locale.M("mailbox.trial_arrived"))
	if trial.FindPlus {
		key := "mailbox.plus_fails"
		if a.Plus = probes[1].arrived; a.Plus {
			key = "mailbox.plus_works"
		}
		worked = append(worked, locale.M(key, locale.Text("address", probes[1].to)))
	}
	return a, worked, nil
}

func (a Account) sendProbe(ctx context.Context, c *courier, printer *locale.Printer, p *probe) error {
	raw, err := a.compose(notices.Mail{
		Token: p.token, To: p.to, Sender: "Arbitre", Language: printer.Language(),
		Subject: printer.T("mailbox.trial_subject") + " [" + p.token + "]", Body: printer.T("mailbox.trial_body"),
	}, time.Now())
	if err != nil {
		return err
	}
	return c.send(ctx, p.to, raw)
}

// outcome words what kept the test mail from arriving, if anything did.
func (a Account) outcome(p *probe, failure error) error {
	to, cure := locale.Text("address", p.to), locale.M("mailbox.trial_cure")
	if a.Plus {
		cure = locale.M("mailbox.trial_cure_plus")
	}
	switch {
	case p.arrived:
		return nil
	case p.refused != nil:
		return refusal.Invalid("mailbox.trial_bounced", to, locale.Text("words", p.refused.Error())).With(cure).In("address")
	case errors.Is(failure, context.DeadlineExceeded):
		return refusal.Invalid("mailbox.trial_lost", to).With(cure, locale.M("mailbox.trial_slow")).In("address")
	default:
		return blame(unreachable("mailbox.imap_failed", a.IMAP, failure), "imap")
	}
}

// A watch looks for what reaches the mailbox from now on.
type watch struct {
	*inbox
	watched []folder
	marks   []notices.Bookmark
}

func (a Account) startWatch(ctx context.Context) (*watch, error) {
	in, err := a.openInbox(ctx)
	if err != nil {
		return nil, err
	}
	w := &watch{inbox: in}
	if w.watched, err = in.folders(ctx); err == nil {
		w.watched = slices.DeleteFunc(w.watched, func(f folder) bool { return f.all }) // it would show the mail as sent
		err = w.news(ctx, nil)
	}
	if err != nil {
		in.close()
		return nil, err
	}
	return w, nil
}

// await returns once every probe's fate is known, or soon after the first's is.
func (w *watch) await(ctx context.Context, probes []*probe) error {
	for left := plusLag / trialPoll; ; {
		if err := w.news(ctx, probes); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
		if probes[0].settled() {
			if left--; left < 0 || probes[0].refused != nil || probes[len(probes)-1].settled() {
				return nil
			}
		}
		if !clock.Sleep(ctx, trialPoll) {
			return ctx.Err()
		}
	}
}

// news settles the probes that have arrived or come back since it was last called.
func (w *watch) news(ctx context.Context, probes []*probe) error {
	var ends []notices.Bookmark
	since := time.Time{} // once there is a bookmark, the server's clock need not agree with ours
	if w.marks == nil {
		since = time.Now()
	}
	for _, f := range w.watched {
		marks, end, err := w.unread(ctx, f.name, w.marks, since)
		if err != nil {
			return err
		}
		if ends = append(ends, end); len(probes) == 0 || len(marks) == 0 {
			continue
		}
		mails, err := w.fetch(ctx, headerPart, marks...)
		for _, mail := range mails {
			l := parse.Header(mail.raw)
			if l.Bounce != nil {
				whole, _ := w.fetch(ctx, wholePart, mail.mark) // without it, the trial runs out of time
				for _, bounce := range whole {
					settleByBounce(probes, bounce.raw)
				}
				continue
			}
			for _, p := range probes {
				p.arrived = p.arrived || strings.Contains(l.Subject, p.token)
			}
		}
		if err != nil {
			return err
		}
	}
	w.marks = ends
	return nil
}

func settleByBounce(probes []*probe, raw []byte) {
	b := parse.Parse(raw).Bounce
	for _, p := range probes {
		if b != nil && (strings.Contains(b.Returned, p.token) || bytes.Contains(raw, []byte(p.token)) || strings.EqualFold(b.Recipient, p.to)) {
			p.refused = errors.New(b.Reason)
		}
	}
}
