package notices_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules"
)

var referee = club.Terminal()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An office is a club whose mail is handed in and passed on with no server.
type office struct {
	*clubtest.Club
	t *testing.T
}

// newOffice has the knockout "cup", between players who read English and have an address.
func newOffice(t *testing.T, game string, players ...string) office {
	o := office{clubtest.New(t), t}
	plan := o.Plan("cup", game, terms.Knockout, players...)
	for i, name := range players {
		plan.Entries[i].Addresses, plan.Entries[i].Language = []string{name + "@players.example"}, "en"
	}
	o.Create(plan)
	return o
}

// last empties the outbox, and returns the last mail to a player, which must say some things.
func (o office) last(name string, says ...string) (last notices.Mail) {
	o.t.Helper()
	for {
		mail, claimed, err := notices.ClaimMail(o.t.Context(), o.Club.Club)
		if must(0, err); !claimed {
			break
		}
		if must(0, notices.SettleMail(o.t.Context(), o.Club.Club, mail.ID, nil, false)); mail.Hero == name {
			last = mail
		}
	}
	for _, text := range says {
		if !strings.Contains(strings.Join(strings.Fields(last.Subject+" "+last.Body), " "), text) {
			o.t.Errorf("the last mail to %s lacks %q: %s\n%s", name, text, last.Subject, last.Body)
		}
	}
	return last
}

// reply answers a mail above its quotation, a second later.
func (o office) reply(to notices.Mail, text string) notices.Intake {
	o.SetTime(o.Now().Add(time.Second))
	raw := fmt.Sprintf("From: %s\nMessage-ID: <%d@players.example>\nContent-Type: text/plain; charset=utf-8\nSubject: Re: [%s]\n\n%s\n\n> %s",
		to.To, o.Now().Unix(), to.Token, text, strings.ReplaceAll(to.Body, "\n", "\n> "))
	return must(notices.ReceiveMail(o.t.Context(), o.Club.Club, referee, []byte(raw), o.Now()))
}

func TestAWaitingListIsLeftByMail(t *testing.T) {
	t.Parallel()
	o, ctx := newOffice(t, "duel", "ann", "bob"), t.Context()
	open := o.Create(o.Plan("open", "score", terms.Swiss, "Cy", "Di"))
	state := func() signups.State { return must(signups.Of(ctx, o.Club.Club, referee, open)) }
	must(0, signups.Open(ctx, o.Club.Club, referee, "open", 2))
	must(0, signups.Close(ctx, o.Club.Club, referee, "open"))
	must(notices.Circulate(ctx, o.Club.Club, referee, notices.Circular{Tournament: "open", To: notices.NotEntered}, true))
	o.reply(o.last("ann"), "JOIN")
	waits := o.last("ann", "you are on the waiting list") // the call kept its two places
	must(signups.SignUp(ctx, o.Club.Club, state().Token, signups.Applicant{Name: "Ann"}))
	must(0, signups.Close(ctx, o.Club.Club, referee, "open"))

	o.reply(waits, "WITHDRAW")
	if o.last("ann", "You have left the waiting list"); len(state().Waiting) != 0 {
		t.Errorf("still waiting: %v", state().Waiting)
	}
}

func TestNewsOfAVoidedMatchIsNoResult(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"duel", "battle"} {
		o, ctx := newOffice(t, game, "ann", "bob", "cy", "di"), t.Context()
		award := func(match int, winner rules.Side) {
			o.Must(refereeing.Award(ctx, o.Club.Club, referee, "cup", match, tournament.Decision{Winner: winner, Reason: "Dispute"}, true))
		}
		o.Must(refereeing.Draw(ctx, o.Club.Club, referee, "cup", time.Time{}))
		award(1, rules.A)
		award(2, rules.A)
		o.last("bob", ": result [")
		o.Must(refereeing.Draw(ctx, o.Club.Club, referee, "cup", time.Time{}))
		award(1, rules.B)
		o.last("bob", ": match voided [")
	}
}
