package notices_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/holds"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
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
		mail, claimed, err := notices.ClaimMail(o.t.Context(), o.Club.Club, referee)
		if must(0, err); !claimed {
			break
		}
		if must(0, notices.SettleMail(o.t.Context(), o.Club.Club, referee, mail.ID, nil, false)); mail.Hero == name {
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
func (o office) reply(to notices.Mail, text string) {
	o.SetTime(o.Now().Add(time.Second))
	raw := fmt.Sprintf("From: %s\nMessage-ID: <%d@players.example>\nContent-Type: text/plain; charset=utf-8\nSubject: Re: [%s]\n\n%s\n\n> %s",
		to.To, o.Now().Unix(), to.Token, text, strings.ReplaceAll(to.Body, "\n", "\n> "))
	must(notices.ReceiveMail(o.t.Context(), o.Club.Club, referee, []byte(raw), o.Now()))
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

func TestAPlayersQuestionReachesTheRefereeAndHoldsNothing(t *testing.T) {
	t.Parallel()
	o, ctx := newOffice(t, "duel", "ann", "bob"), t.Context()
	cup := o.Must(refereeing.Draw(ctx, o.Club.Club, referee, "cup", time.Time{}))
	unread := func(want ...string) (mails []notices.Arrival) {
		t.Helper()
		var got []string
		mails = must(notices.Unread(ctx, o.Club.Club, referee, club.Page{}))
		for _, mail := range mails {
			got = append(got, mail.Words)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the referee has %q to read, want %q", got, want)
		}
		return mails
	}
	o.reply(o.last("ann"), "I am away,\nlike bob.")
	o.reply(o.last("ann", "orders still awaited", "passed on to the referee", "moves no deadline", "Attack: _"), "Is it 21, 18, 5 or 6?")
	told := o.last("ann", "passed on to the referee")
	must(0, notices.MarkRead(ctx, o.Club.Club, referee, unread("I am away, like bob.", "Is it […]?")[1].ID))
	if held := must(holds.List(ctx, o.Club.Club, referee, cup)); len(held) != 0 {
		t.Errorf("held: %v", held)
	}

	o.reply(told, "Attack: 5 6 3 4 3\nDefence: 3 4 5 1 5\nIs that right?")
	receipt := o.last("ann", "orders sealed")
	o.reply(receipt, "Thanks! https://ann.example/?from=mail")
	o.reply(receipt, "When is the final?")
	o.last("ann", ": message passed on to the referee")
	must(notices.Circulate(ctx, o.Club.Club, referee, notices.Circular{Tournament: "cup", To: notices.Everyone, Text: "Dinner at eight."}, true))
	o.reply(o.last("ann"), "Where?")
	o.last("ann", ": message passed on to the referee")
	receipt.To = "someone@elsewhere.example"
	o.reply(receipt, "Who am I?")

	ann := must(o.PlayerNamed(ctx, "ann")).ID
	if data := fmt.Sprint(must(privacy.Export(ctx, o.Club.Club, referee, ann))); !strings.Contains(data, "Where?") {
		t.Errorf("her export lacks her words: %s", data)
	}
	must(privacy.Erase(ctx, o.Club.Club, referee, must(o.PlayerNamed(ctx, "bob")).ID, true))
	unread("I am away, like "+must(o.Tournament(ctx, "cup")).Name(2)+".", "When is the final?", "Where?")
	must(privacy.Erase(ctx, o.Club.Club, referee, ann, true))
	unread()
}

func TestAnErasureIsToldToWhoeverHadAnOpenChallenge(t *testing.T) {
	t.Parallel()
	o, ctx := newOffice(t, "duel", "ann", "bob"), t.Context()
	must(0, o.ChangeSettings(ctx, referee, club.SettingsChange{Players: club.PlayerSettingsChange{Challenges: new(true), Notices: new(true)}}))
	ann, bob := must(o.PlayerNamed(ctx, "ann")).ID, must(o.PlayerNamed(ctx, "bob")).ID
	must(challenges.Issue(ctx, o.Club.Club, club.AsPlayer(ann), challenges.New{Game: "duel", Opponent: "bob"}))
	must(privacy.Erase(ctx, o.Club.Club, referee, bob, true))
	if mail := o.last("ann", "has left the club"); strings.Contains(mail.Subject+mail.Body, "bob") {
		t.Errorf("it names him: %s\n%s", mail.Subject, mail.Body)
	}
}
