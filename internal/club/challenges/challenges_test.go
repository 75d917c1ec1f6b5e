package challenges_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
	"github.com/arbitre-club/arbitre/internal/club/ratings"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/battles"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// The orders of the rules' worked example.
const losing, winning = "5 6 3 4 3 / 3 4 5 1 5", "4 5 5 5 2 / 6 3 3 3 3"

var (
	referee = club.Terminal()
	english = locale.NewPrinter(locale.English, time.UTC)
)

type fixture struct {
	*clubtest.Club
	t *testing.T
}

func newClub(t *testing.T, names ...string) fixture {
	f := fixture{clubtest.New(t), t}
	f.set(club.PlayerSettingsChange{Challenges: new(true)})
	for _, name := range names {
		_, err := contacts.AddPlayer(t.Context(), f.Club.Club, referee, club.Entry{Name: name})
		f.check(err)
	}
	return f
}

func (f fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f fixture) refused(err error, key string) {
	f.t.Helper()
	if refused, ok := refusal.As(err); !ok || refused.Message.Key != key {
		f.t.Errorf("got %v, want the refusal %s", err, key)
	}
}

func (f fixture) set(change club.PlayerSettingsChange) {
	f.check(f.ChangeSettings(f.t.Context(), referee, club.SettingsChange{Players: change}))
}

func (f fixture) as(name string) club.Actor {
	p, err := f.PlayerNamed(f.t.Context(), name)
	f.check(err)
	return club.AsPlayer(p.ID)
}

func (f fixture) try(from string, n challenges.New) error {
	_, err := challenges.Issue(f.t.Context(), f.Club.Club, f.as(from), n)
	return err
}

func (f fixture) issue(from string, n challenges.New) challenges.Challenge {
	f.t.Helper()
	ch, err := challenges.Issue(f.t.Context(), f.Club.Club, f.as(from), n)
	f.check(err)
	return ch
}

func (f fixture) arrange(from string, n challenges.New) challenges.Challenge {
	f.t.Helper()
	ch, err := challenges.Accept(f.t.Context(), f.Club.Club, f.as(n.Opponent), f.issue(from, n).ID)
	f.check(err)
	return ch
}

func (f fixture) play(ch challenges.Challenge, by string, move game.Move) club.Tournament {
	f.t.Helper()
	return f.Must(playing.Play(f.t.Context(), f.Club.Club, f.as(by), ch.Tournament, false, club.Move{Match: 1, Move: move}))
}

func (f fixture) duel(ch challenges.Challenge, a, b string) club.Tournament {
	f.t.Helper()
	f.play(ch, ch.Challenger.Name, f.seal(rules.A, a))
	return f.play(ch, ch.Opponent.Name, f.seal(rules.B, b))
}

func (f fixture) seal(side rules.Side, text string) duels.Seal {
	orders, err := duel.ParseOrders(text)
	f.check(err)
	return duels.Seal{Side: side, Orders: orders, Final: true}
}

func (f fixture) wait(days int) {
	f.SetTime(f.Now().AddDate(0, 0, days))
	f.check(club.Write(f.t.Context(), f.Club.Club, club.Clock(), func(txn *club.Txn) error { return challenges.Lapse(txn, txn.Now, notices.ChallengeAstray) }))
}

func (f fixture) sound() {
	f.t.Helper()
	if found, err := f.CheckJournals(f.t.Context(), referee); err != nil || found.Faults != nil || found.Stale != nil {
		f.t.Errorf("the club is unsound: %+v, %v", found, err)
	}
}

func duelWith(name string) challenges.New { return challenges.New{Game: "duel", Opponent: name} }

func TestADuelResolvesOnceBothAreFinal(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	ch := f.arrange("Alix", duelWith("Basile"))
	if m := f.duel(ch, losing, losing).Match(1); !m.Open() || len(m.Attempts) != 2 {
		t.Fatalf("a level duel is not replayed: %+v", m)
	}
	played := f.duel(ch, losing, winning)
	if played.ID != "duel-1" || played.Name(played.Match(1).Winner()) != "Basile" || played.Standings()[0].Award != (terms.Award{}) {
		t.Errorf("%s ended as %+v", played.ID, played.Standings())
	}
	events, err := f.Events(t.Context(), 0, club.Page{})
	f.check(err)
	var got []string
	for _, e := range events {
		if e.Challenge != 0 || e.Type == club.MatchDecided {
			got = append(got, fmt.Sprint(e.Type, " ", e.Challenge, " ", e.Tournament))
		}
	}
	if want := []string{"challenge.opened 1 ", "challenge.accepted 1 ", "match.decided 0 duel-1"}; !slices.Equal(got, want) {
		t.Errorf("events: %q", got)
	}
	f.sound()
}

func TestBothSidesHaveTheClubsBudget(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	f.set(club.PlayerSettingsChange{ChallengeBudget: new("25 / 20")})
	friendly, err := f.Tournament(t.Context(), f.arrange("Alix", duelWith("Basile")).Tournament)
	f.check(err)
	if a, b := friendly.Entrant(1).Budget, friendly.Entrant(2).Budget; a != b || a.String() != "25/20" {
		t.Errorf("budgets %v and %v", a, b)
	}
}

func TestABoutHasTheClubsNumberOfPasses(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile", "Céleste")
	for _, step := range []struct{ opponent, typed, want string }{{"Basile", "", "3"}, {"Céleste", "5", "5"}} {
		f.set(club.PlayerSettingsChange{ChallengePasses: &step.typed})
		friendly, err := f.Tournament(t.Context(), f.arrange("Alix", challenges.New{Game: bouts.ID, Opponent: step.opponent}).Tournament)
		if f.check(err); friendly.Settings.Options["passes"] != step.want {
			t.Errorf("after %q, the bout has %v", step.typed, friendly.Settings.Options)
		}
	}
	if err := f.ChangeSettings(t.Context(), referee, club.SettingsChange{Players: club.PlayerSettingsChange{ChallengePasses: new("0")}}); !refusal.Is(err, refusal.KindInvalid) {
		t.Errorf("no pass at all: %v", err)
	}
}

func TestOnlyTheRightPlayerAnswersAndOnlyOnce(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile", "Céleste")
	ctx, c := t.Context(), f.Club.Club
	id := f.issue("Alix", duelWith("Basile")).ID
	for _, by := range []club.Actor{f.as("Alix"), f.as("Céleste"), referee, {}} {
		_, err := challenges.Accept(ctx, c, by, id)
		f.refused(err, "challenge.not_yours")
		_, err = challenges.Decline(ctx, c, by, id, true)
		f.refused(err, "challenge.not_yours")
	}
	_, err := challenges.Withdraw(ctx, c, f.as("Basile"), id)
	f.refused(err, "challenge.not_yours")
	for range 2 {
		if ch, err := challenges.Accept(ctx, c, f.as("Basile"), id); err != nil || ch.Tournament != "duel-1" {
			t.Errorf("accepted as %+v, %v", ch, err)
		}
	}
	_, err = challenges.Withdraw(ctx, c, f.as("Alix"), id)
	f.refused(err, "challenge.closed")

	late := f.issue("Céleste", duelWith("Basile"))
	f.SetTime(late.Expires)
	_, err = challenges.Accept(ctx, c, f.as("Basile"), late.ID)
	f.refused(err, "challenge.closed")

	f.set(club.PlayerSettingsChange{Challenges: new(false)})
	f.refused(f.try("Alix", duelWith("Céleste")), "challenge.off")
}

func TestCrossedChallengesMakeOneMatch(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	first, second := f.issue("Alix", duelWith("Basile")), f.issue("Basile", duelWith("Alix"))
	if second.ID != first.ID || second.State != challenges.Accepted {
		t.Errorf("the second is %+v", second)
	}
	f.refused(f.try("Alix", duelWith("Basile")), "challenge.twice")
	f.refused(f.try("Alix", duelWith("alix")), "challenge.oneself")
}

func TestLimits(t *testing.T) {
	t.Parallel()
	names := strings.Fields("A B C D E F G H I J K L")
	f := newClub(t, names...)
	for range challenges.DailyFromAnyOne {
		_, err := challenges.Withdraw(t.Context(), f.Club.Club, f.as("A"), f.issue("A", duelWith("B")).ID)
		f.check(err)
	}
	f.refused(f.try("A", duelWith("B")), "challenge.too_often")
	f.wait(1)
	for _, name := range names[1 : 1+challenges.MaxOpen] {
		f.issue("A", duelWith(name))
	}
	f.refused(f.try("A", duelWith("L")), "challenge.too_many")
	f.wait(14)
	for _, name := range names[:challenges.DailyToAPlayer] {
		f.issue(name, duelWith("L"))
	}
	f.refused(f.try("K", duelWith("L")), "challenge.too_sought")
}

func TestFightersRollTheirOwnPasses(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile", "Céleste")
	ctx, c := t.Context(), f.Club.Club
	ch := f.arrange("Alix", challenges.New{Game: "bout", Opponent: "Basile"})
	post := func() string {
		b, err := fighters.FindBout(ctx, c, fighters.BoutRef{Friendly: 1})
		f.check(err)
		return b.Post(english).Render(document.Text)
	}
	f.play(ch, "Alix", bouts.Engage{Pass: 1, Text: "En garde, faquin !"})
	if m := f.play(ch, "Alix", bouts.Engage{Pass: 1}).Match(1); m.Play().Progress() != (game.Progress{Awaited: [2]bool{false, true}}) {
		t.Fatalf("one fighter alone leads to %+v", m.Play().Progress())
	}
	_, err := playing.Play(ctx, f.Club.Club, f.as("Basile"), ch.Tournament, false, club.Move{Match: 1, Move: bouts.Roll{}})
	f.refused(err, "bout_refusal.referee_only")
	friendly := f.play(ch, "Basile", bouts.Engage{Pass: 1, Text: "Après vous."})
	for pass := 2; !friendly.Finished(); pass++ {
		f.play(ch, "Basile", bouts.Engage{Pass: pass})
		friendly = f.play(ch, "Alix", bouts.Engage{Pass: pass})
	}
	if text := post(); !strings.Contains(text, "Alix: En garde, faquin !") {
		t.Errorf("the post lacks the role-play:\n%s", text)
	}
	f.refused(challenges.RemoveRemark(ctx, c, f.as("Basile"), ch.ID, 1, true), "club.referee_only")
	f.check(challenges.RemoveRemark(ctx, c, referee, ch.ID, 1, true))
	if text := post(); strings.Contains(text, "faquin") || !strings.Contains(text, "Après vous") {
		t.Errorf("after a removal:\n%s", text)
	}
	_, err = privacy.Erase(ctx, c, referee, ch.Opponent.ID, true)
	f.check(err)
	if text := post(); strings.Contains(text, "Après vous") {
		t.Errorf("an erased player's text stays:\n%s", text)
	}
	f.sound()

	_, err = fighters.AddWound(ctx, c, referee, f.as("Céleste").Player(), game.Values{"wound": "grave", "date": "2026-03-01"})
	f.check(err)
	f.refused(f.try("Alix", challenges.New{Game: "bout", Opponent: "Céleste"}), "bout_refusal.unfit_friendly")
}

func TestAFighterWoundedMeanwhileForfeitsAtTheDeadline(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	ch := f.arrange("Alix", challenges.New{Game: "bout", Opponent: "Basile"})
	_, err := fighters.AddWound(t.Context(), f.Club.Club, referee, ch.Opponent.ID, game.Values{"wound": "grave", "date": "2026-03-02"})
	f.check(err)
	if o := f.Must(refereeing.CloseMatches(t.Context(), f.Club.Club, club.Clock(), ch.Tournament)).Match(1).Outcome; o.How != facts.Forfeit || o.Winner != rules.A {
		t.Errorf("the outcome is %+v", o)
	}
}

func TestATableGameIsReportedAndConfirmed(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	ch := f.arrange("Alix", challenges.New{Game: "battle", Opponent: "Basile"})
	var slip battles.ReportSlip
	for i, lost := range []string{"3.5", "4.5"} {
		var err error
		slip[i], err = battles.ReadHalf(game.Values{"total": "50", "lost": lost})
		f.check(err)
	}
	if f.play(ch, "Alix", slip).Finished() || !f.play(ch, "Basile", battles.ConfirmSlip{Of: rules.A}).Finished() {
		t.Error("it should count once confirmed, and not before")
	}
}

func TestALadderFollowsItsChallenges(t *testing.T) {
	t.Parallel()
	names := strings.Fields("A B C D E")
	f := newClub(t, names...)
	ctx, c := t.Context(), f.Club.Club
	f.check(ladders.Open(ctx, c, referee, "duel", ""))
	for _, name := range append(names, "A") {
		f.check(ladders.Join(ctx, c, f.as(name), "duel", f.as(name).Player()))
	}
	order := func(want string) {
		t.Helper()
		l, err := ladders.Find(ctx, c, "duel")
		f.check(err)
		got := ""
		for _, rung := range l.Rungs {
			got += rung.Name[:1]
		}
		if got != want {
			t.Fatalf("the order is %s, want %s", got, want)
		}
	}
	above := func(name string) challenges.New { return challenges.New{Game: "duel", Opponent: name, Ladder: true} }
	f.refused(f.try("E", above("A")), "ladder.out_of_reach")
	f.refused(f.try("B", above("C")), "ladder.out_of_reach")
	f.refused(ladders.Leave(ctx, c, f.as("A"), "duel", f.as("B").Player(), true), "club.referee_only")

	won := f.arrange("E", above("B"))
	f.refused(f.try("E", above("C")), "challenge.one_on_ladder")
	f.duel(won, winning, losing)
	order("AEBCD")
	f.duel(f.arrange("D", above("C")), losing, winning)
	f.duel(f.arrange("D", duelWith("A")), winning, losing) // not for a place
	order("AEBCD")

	declined := f.issue("C", above("B"))
	_, err := challenges.Decline(ctx, c, f.as("B"), declined.ID, false)
	f.refused(err, "challenge.decline_loses")
	_, err = challenges.Decline(ctx, c, f.as("B"), declined.ID, true)
	f.check(err)
	order("AECBD")

	ignored := f.issue("D", above("E"))
	f.wait(13)
	order("AECBD")
	f.wait(1)
	order("ADECB")
	_, _, err = challenges.Void(ctx, c, referee, ignored.ID, "")
	f.check(err)
	order("AECBD")

	_, _, err = challenges.Void(ctx, c, referee, won.ID, "Arranged")
	f.check(err)
	order("ACBDE")
	f.Must(refereeing.Undo(ctx, f.Club.Club, referee, won.Tournament, 0))
	order("AECBD")
	f.Must(refereeing.Award(ctx, f.Club.Club, referee, won.Tournament, 1, tournament.Decision{Winner: rules.B, Reason: "Cheated"}, true))
	order("ACBDE")

	_, err = privacy.Erase(ctx, c, referee, f.as("B").Player(), true)
	f.check(err)
	order("ACDE")
	if _, err := contacts.MergePlayers(ctx, f.Club.Club, referee, f.as("A").Player(), f.as("E").Player()); err != nil {
		t.Fatal(err)
	}
	order("ECD")
}

func TestAMergeMovesNobodyElseOnALadder(t *testing.T) {
	t.Parallel()
	names := strings.Fields("A B C Twin D Gone")
	f := newClub(t, append(names, "New")...)
	ctx, c := t.Context(), f.Club.Club
	f.check(ladders.Open(ctx, c, referee, "duel", ""))
	for _, name := range names {
		f.check(ladders.Join(ctx, c, f.as(name), "duel", f.as(name).Player()))
	}
	merge := func(from, into, want string) {
		t.Helper()
		if _, err := contacts.MergePlayers(ctx, f.Club.Club, referee, f.as(from).Player(), f.as(into).Player()); err != nil {
			t.Fatal(err)
		}
		l, err := ladders.Find(ctx, c, "duel")
		f.check(err)
		var got []string
		for _, rung := range l.Rungs {
			got = append(got, fmt.Sprintf("%s %d-%d", rung.Name, rung.Wins, rung.Losses))
		}
		if strings.Join(got, ", ") != want || l.RankOf(f.as(into).Player()) == 0 {
			t.Errorf("with %s merged into %s, the ladder is %q, want %s", from, into, got, want)
		}
	}
	f.duel(f.arrange("D", challenges.New{Game: "duel", Opponent: "Twin", Ladder: true}), winning, losing)
	f.check(ladders.Leave(ctx, c, referee, "duel", f.as("Gone").Player(), true))
	merge("Gone", "B", "A 0-0, B 0-0, C 0-0, D 1-0, Twin 0-1")
	merge("Twin", "A", "A 0-1, B 0-0, C 0-0, D 1-0")
	merge("A", "New", "New 0-1, B 0-0, C 0-0, D 1-0")
}

func TestAScoreIsReportedConfirmedAndRated(t *testing.T) {
	t.Parallel()
	f := newClub(t, "A", "B")
	ch := f.arrange("A", challenges.New{Game: "score", Opponent: "B"})
	for _, name := range []string{"A", "B"} {
		_, err := playing.Submit(t.Context(), f.Club.Club, f.as(name), ch.Tournament, english, playing.Submission{
			Match: 1, Form: "report", Values: game.Values{"a_points": "3.5", "b_points": "10"},
		})
		f.check(err)
	}
	rows, err := ratings.Table(t.Context(), f.Club.Club, "score")
	if err != nil || len(rows) != 2 || rows[0].Name != "B" || rows[0].Points() != 1662 {
		t.Errorf("the ratings are %+v, %v", rows, err)
	}
	f.sound()
}

func TestAnErasedPlayerStartsNothingNew(t *testing.T) {
	f := newClub(t, "Alix")
	ctx, c := t.Context(), f.Club.Club
	f.check(ladders.Open(ctx, c, referee, "duel", ""))
	f.Create(f.Plan("heat", "duel", terms.Knockout, "Basile", "Cyr"))
	f.Must(refereeing.Draw(ctx, c, referee, "heat", time.Time{}))
	f.Must(refereeing.Award(ctx, c, referee, "heat", 1, tournament.Decision{Winner: rules.A, Reason: "Gave up"}, true))
	ch, gone := f.issue("Alix", duelWith("Basile")), f.as("Basile").Player()
	_, err := privacy.Erase(ctx, c, referee, gone, true)
	f.check(err)
	ch, err = challenges.Find(ctx, c, ch.ID)
	if told := english.Say(challenges.Tell(ch)); err != nil || !strings.Contains(told, "has left the club") {
		t.Errorf("got %q, %v", told, err)
	}

	alias := ch.Opponent.Name
	f.Create(f.Plan("cup", "duel", terms.Knockout))
	enter := func(e club.Entry) error { _, err := refereeing.Enter(ctx, c, referee, "cup", e); return err }
	_, merged := contacts.MergePlayers(ctx, c, referee, f.as("Alix").Player(), gone)
	for _, err := range []error{
		f.try("Alix", duelWith(alias)), f.try(alias, duelWith("Alix")), ladders.Join(ctx, c, referee, "duel", gone),
		enter(club.Entry{Name: alias}), enter(club.Entry{Name: "Pair", Members: []string{"Alix", alias}}),
		merged,
		contacts.EditPlayer(ctx, c, referee, gone, func(p *club.Contact) { p.Addresses = []string{"b@club.example"} }),
	} {
		f.refused(err, "erase.is_alias")
	}

	final := f.Plan("final", "duel", terms.Knockout)
	if final.From, final.Top = []string{"heat"}, 2; !f.Create(final).Holds(alias) {
		t.Error("a place in a final was not kept")
	}
	f.check(contacts.EditPlayer(ctx, c, referee, gone, func(p *club.Contact) { p.Name = "Basile" }))
	f.check(enter(club.Entry{Name: "Basile"}))
}

func TestAMergeNamesTheChallengesThatItDrops(t *testing.T) {
	f := newClub(t, "Alix", "Twin", "Cyr")
	f.issue("Alix", duelWith("Twin"))
	f.issue("Twin", challenges.New{Game: "bout", Opponent: "Alix"})
	kept := f.issue("Twin", duelWith("Cyr"))
	losses, err := contacts.MergePlayers(t.Context(), f.Club.Club, referee, kept.Challenger.ID, f.as("Alix").Player())
	if err != nil || len(losses) != 2 || english.Say(losses[1]) != "The 2 challenges between Twin and Alix are deleted." {
		t.Errorf("got %v, %v", losses, err)
	}
	if left, err := challenges.List(t.Context(), f.Club.Club, club.Page{}); err != nil || len(left) != 1 || left[0].ID != kept.ID {
		t.Errorf("%v are left, %v", left, err)
	}
}

func TestErasingAPlayerVoidsTheirChallengeUnderWay(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	ctx, c := t.Context(), f.Club.Club
	ch := f.arrange("Alix", challenges.New{Game: "bout", Opponent: "Basile"})
	f.play(ch, "Basile", bouts.Engage{Pass: 1, Text: "Après vous."})
	_, err := privacy.Erase(ctx, c, referee, ch.Opponent.ID, false)
	if text := fmt.Sprint(err); !strings.Contains(text, "challenge with Alix, which is not over, will be voided") || strings.Contains(text, ch.Tournament) {
		t.Errorf("the question is %q", text)
	}
	_, err = privacy.Erase(ctx, c, referee, ch.Opponent.ID, true)
	f.check(err)
	ch, err = challenges.Find(ctx, c, ch.ID)
	if f.check(err); challenges.WhyVoid(ch).Key != "challenge.void_erased" {
		t.Errorf("it stands as %+v", ch)
	}
	f.sound()
}

func TestAChallengeDoesNotChooseTheClubsGame(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	f.arrange("Alix", challenges.New{Game: "bout", Opponent: "Basile"})
	games, err := played.By(t.Context(), f.Club.Club)
	if f.check(err); !slices.Equal(games.IDs, f.Games().IDs()) {
		t.Errorf("the club is left with %v", games.IDs)
	}
}

func TestAChallengeThatWasNeverAcceptedKeepsWhyItIsVoid(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile", "Céleste")
	ch, _, err := challenges.Void(t.Context(), f.Club.Club, referee, f.issue("Alix", duelWith("Basile")).ID, " Meant for Céleste ")
	if f.check(err); !strings.HasSuffix(english.Say(challenges.Tell(ch)), "The referee’s reason: “Meant for Céleste”.") {
		t.Errorf("it reads: %s", english.Say(challenges.Tell(ch)))
	}
	_, err = privacy.Erase(t.Context(), f.Club.Club, referee, f.as("Céleste").Player(), true)
	f.check(err)
	ch, err = challenges.Find(t.Context(), f.Club.Club, ch.ID)
	if f.check(err); !strings.HasPrefix(ch.VoidNote, "Meant for ") || strings.Contains(ch.VoidNote, "Céleste") {
		t.Errorf("once she is erased, it reads %q", ch.VoidNote)
	}
}

func TestVoidingAChallengeNamesTheBoutsThatCountedItsWounds(t *testing.T) {
	t.Parallel()
	f := newClub(t, "Alix", "Basile")
	ctx, c := t.Context(), f.Club.Club
	fight := func(typed string) challenges.Challenge {
		ch := f.arrange("Alix", challenges.New{Game: "bout", Opponent: "Basile"})
		dice, err := bouts.ParseDice(typed)
		f.check(err)
		f.Must(playing.Play(ctx, c, referee, ch.Tournament, false, club.Move{Match: 1, Move: bouts.Type{Dice: dice}}))
		return ch
	}
	wounding := fight("7 / 7; 7 / 7; 12 4 10 / 1 4 1 / 20") // by a margin of 9
	fight("12 4 1 / 2 4 12; 12 4 1 / 2 4 12; 12 4 1 / 2 4 12")
	_, warnings, err := challenges.Void(ctx, c, referee, wounding.ID, "Wrong sheet")
	if err != nil || len(warnings) != 1 || !strings.Contains(english.Say(warnings[0]), "To review: Basile v Alix") {
		t.Errorf("got %v, %v", warnings, err)
	}
}
