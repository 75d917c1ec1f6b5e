package notices

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// An Audience is who the referee writes to about a tournament.
type Audience string

// The audiences.
const (
	Everyone    Audience = "all"
	Late        Audience = "late" // a match awaits them
	Unpaid      Audience = "unpaid"
	WithoutList Audience = "no-list"
	NotEntered  Audience = "not-entered" // the club's other players, who are sent a call for entries
)

// Audiences lists the audiences.
func Audiences() []Audience { return []Audience{Everyone, Late, Unpaid, WithoutList, NotEntered} }

// Name says who they are.
func (a Audience) Name() locale.Message { return locale.M("audience." + string(a)) }

// The longest subject and text of a circular, in characters.
const (
	MaxSubject = 120
	MaxText    = 4000
)

// A Circular is the referee's message about a tournament. A call for entries needs no text.
type Circular struct {
	Tournament    string
	To            Audience
	Subject, Text string
}

func (c Circular) detail() (string, error) {
	var lines []string
	for line := range strings.Lines(c.Text) {
		lines = append(lines, names.Clean(line))
	}
	subject, text := names.Clean(c.Subject), strings.TrimSpace(strings.Join(lines, "\n"))
	switch {
	case !slices.Contains(Audiences(), c.To):
		return "", refusal.Invalid("circular.bad_audience", locale.Excerpt("value", string(c.To))).In("to")
	case utf8.RuneCountInString(subject) > MaxSubject:
		return "", refusal.Invalid("circular.too_long", locale.Int("max", MaxSubject)).In("subject")
	case utf8.RuneCountInString(text) > MaxText:
		return "", refusal.Invalid("circular.too_long", locale.Int("max", MaxText)).In("text")
	case text == "" && c.To != NotEntered:
		return "", refusal.Invalid("circular.no_text").In("text")
	default:
		return subject + "\n" + text, nil
	}
}

// Circulate queues a circular, once confirmed, and says who is left out of it. A
// call for entries opens the tournament's sign-ups, if they are closed.
func Circulate(ctx context.Context, c *club.Club, by club.Actor, circular Circular, confirmed bool) (done []locale.Message, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		detail, err := circular.detail()
		if err != nil {
			return err
		}
		t, err := txn.Tournament(circular.Tournament)
		if err != nil {
			return err
		}
		letter := store.Notice{Kind: store.LetterCircular, JournalID: t.JournalID(), Detail: detail}
		if circular.To == NotEntered {
			letter.Kind = store.LetterInvitation
			if t, err = signups.OpenIn(txn, t, 0); err != nil {
				return err
			}
		}
		players, err := audienceOf(txn, t, circular.To)
		if err != nil {
			return err
		}
		readers, left, err := sift(txn, players)
		switch {
		case err != nil:
			return err
		case len(readers) == 0:
			return refusal.Conflict("circular.nobody").With(left...)
		case !confirmed:
			return refusal.Unconfirmed("circular.ask", locale.Count(len(readers))).With(left...)
		}
		done = append([]locale.Message{locale.M("circular.queued", locale.Count(len(readers)))}, left...)
		for i := 0; err == nil && i < len(readers); i++ {
			err = offer(txn, readers[i], letter)
		}
		return err
	})
	return done, err
}

func audienceOf(txn *club.Txn, t club.Tournament, to Audience) (players []store.Player, err error) {
	in := func(p store.Player) bool {
		e := t.Entrant(t.EntrantOf(p.ID))
		return e != nil && !e.Withdrawn && !t.House(t.EntrantOf(p.ID))
	}
	var entrants []int
	switch to {
	case NotEntered:
		players, err = txn.Store.Players("", club.Page{})
		return slices.DeleteFunc(players, func(p store.Player) bool { return t.EntrantOf(p.ID) != 0 }), err
	case Late:
		for _, m := range t.OpenMatches() {
			entrants = append(entrants, m.Awaited()...)
		}
	case Unpaid:
		entrants, err = registration.Unpaid(txn, t)
	case WithoutList:
		entrants, err = registration.WithoutList(txn, t)
	case Everyone:
	}
	if err != nil {
		return nil, err
	}
	players, err = txn.Store.PlayersIn(t.JournalID())
	return slices.DeleteFunc(players, func(p store.Player) bool {
		return !in(p) || to != Everyone && !slices.Contains(entrants, t.EntrantOf(p.ID))
	}), err
}

// sift returns those of some players who will read a circular, and names the others.
func sift(txn *club.Txn, players []store.Player) (readers []store.Listener, left []locale.Message, err error) {
	var unreached, quiet []string
	for _, p := range players {
		switch to, err := txn.Store.Listener(p.ID); {
		case err != nil:
			return nil, nil, err
		case !to.Reached:
			unreached = append(unreached, p.Name)
		case to.Quiet:
			quiet = append(quiet, p.Name)
		default:
			readers = append(readers, to)
		}
	}
	name := func(key string, who []string) {
		const named = 20
		if count := len(who); count > 0 {
			if count > named {
				who = append(who[:named], "…")
			}
			left = append(left, locale.M(key, locale.Count(count), locale.Text("names", strings.Join(who, ", "))))
		}
	}
	name("circular.unreached", unreached)
	name("circular.quiet", quiet)
	return readers, left, nil
}
