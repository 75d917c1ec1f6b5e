package ratings_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/ratings"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/battles"
	"github.com/arbitre-club/arbitre/internal/glicko"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules"
)

var referee = club.Terminal()

type fixture struct {
	*clubtest.Club
	t testing.TB
}

func (f fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// draw opens the first round of a battle tournament, in which everyone fields their own initial.
func (f fixture) draw(id string, names ...string) {
	n := f.Plan(id, "battle", terms.Knockout, names...)
	for i := range n.Entries {
		n.Entries[i].Sheet = game.Values{"total": "50", "army": "Army " + id[:1]}
	}
	f.Create(n)
	f.Must(refereeing.Draw(f.t.Context(), f.Club.Club, referee, id, time.Time{}))
}

func (f fixture) win(id string, winner rules.Side) {
	const match = 1
	var slip battles.RecordSlip
	for i := range slip {
		var err error
		slip[i], err = battles.ReadHalf(game.Values{"lost": "10", "routed": strconv.FormatBool(i != winner.Index())})
		f.check(err)
	}
	f.Must(playing.Play(f.t.Context(), f.Club.Club, referee, id, true, club.Move{Match: match, Move: slip}))
}

func (f fixture) beat(id, winner, loser string) {
	f.draw(id, winner, loser)
	f.win(id, rules.A)
}

func (f fixture) table() string {
	rows, err := ratings.Table(f.t.Context(), f.Club.Club, "battle")
	f.check(err)
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf("%s %.1f %.1f %d", row.Name, row.Value, row.Deviation, row.Games))
	}
	return strings.Join(lines, "; ")
}

func (f fixture) shows(want string) {
	f.t.Helper()
	if got := f.table(); got != want {
		f.t.Errorf("the table is %q, want %q", got, want)
	}
}

func (f fixture) id(name string) int {
	p, err := f.PlayerNamed(f.t.Context(), name)
	f.check(err)
	return p.ID
}

const oneWin = "A 1662.3 290.3 1; B 1337.7 290.3 1"

func TestOnlyMatchesPlayedOutCount(t *testing.T) {
	f, ctx := fixture{clubtest.New(t), t}, t.Context()
	f.draw("bye", "C", "A", "B")
	f.draw("awarded", "C", "D")
	f.Must(refereeing.Award(ctx, f.Club.Club, referee, "awarded", 1, tournament.Decision{Winner: rules.A, Reason: "Late"}, false))
	f.draw("forfeit", "C", "D")
	f.Must(refereeing.Withdraw(ctx, f.Club.Club, referee, "forfeit", 2))
	f.shows("")
	f.beat("played", "A", "B")
	f.shows(oneWin)

	f.Must(refereeing.Cancel(ctx, f.Club.Club, referee, "played", "Rain"))
	f.shows("")
	f.Must(refereeing.Undo(ctx, f.Club.Club, referee, "played", 0))
	f.shows(oneWin)
	f.Must(refereeing.Award(ctx, f.Club.Club, referee, "played", 1, tournament.Decision{Winner: rules.B, Reason: "Illegal list"}, true))
	f.shows("B 1662.3 290.3 1; A 1337.7 290.3 1")
	for range 3 { // the award, the slip, the draw
		f.Must(refereeing.Undo(ctx, f.Club.Club, referee, "played", 0))
	}
	f.shows("")
}

func TestACorrectionFlowsThroughInTheOrderFirstDecided(t *testing.T) {
	play := func(first rules.Side) fixture {
		f := fixture{clubtest.New(t), t}
		f.draw("later", "B", "C")
		f.draw("first", "A", "B")
		f.win("first", first)
		f.win("later", rules.A)
		f.beat("last", "C", "D")
		return f
	}
	corrected, right := play(rules.A), play(rules.B)
	wrong := corrected.table()
	corrected.win("first", rules.B)
	corrected.shows(right.table())
	if wrong == right.table() {
		t.Error("the first result makes no difference")
	}
}

func TestDeviationGrowsWithIdleDays(t *testing.T) {
	f := fixture{clubtest.New(t), t}
	f.beat("one", "A", "B")
	f.SetTime(f.Now().Add(29 * 24 * time.Hour))
	f.shows(oneWin)
	f.SetTime(f.Now().Add(62 * 24 * time.Hour))
	f.shows("A 1662.3 290.9 1; B 1337.7 290.9 1")
	f.beat("two", "B", "A")
	a := glicko.Start().After(glicko.Game{Opponent: glicko.Start(), Score: 1}).Idle(3)
	b := glicko.Start().After(glicko.Game{Opponent: glicko.Start()}).Idle(3)
	a, b = a.After(glicko.Game{Opponent: b}), b.After(glicko.Game{Opponent: a, Score: 1})
	f.shows(fmt.Sprintf("B %.1f %.1f 2; A %.1f %.1f 2", b.Value, b.Deviation, a.Value, a.Deviation))
}

func TestMergedPlayersShareOneRating(t *testing.T) {
	play := func(alias string) fixture {
		f := fixture{clubtest.New(t), t}
		f.beat("one", "A", "B")
		f.beat("two", alias, "C")
		return f
	}
	split := play("Alias")
	if _, err := contacts.MergePlayers(t.Context(), split.Club.Club, referee, split.id("Alias"), split.id("A")); err != nil {
		t.Fatal(err)
	}
	split.shows(play("A").table())
}

func TestSeedingByRating(t *testing.T) {
	f := fixture{clubtest.New(t), t}
	f.beat("one", "A", "B")
	n := f.Plan("cup", "battle", terms.Knockout, "B", "Newcomer", "A")
	n.Settings.Seeding = new(terms.ByRating)
	f.Create(n)
	cup := f.Must(refereeing.Draw(t.Context(), f.Club.Club, referee, "cup", time.Time{}))
	if got := [3]int{cup.Entrant(1).Seed, cup.Entrant(2).Seed, cup.Entrant(3).Seed}; got != [3]int{3, 2, 1} {
		t.Errorf("the seeds are %v", got)
	}
	if found, err := f.CheckJournals(t.Context(), referee); err != nil || found.Faults != nil {
		t.Errorf("the audit finds %+v, %v", found.Faults, err)
	}
}

func TestAProfileAndAMatchLookBack(t *testing.T) {
	f, ctx := fixture{clubtest.New(t), t}, t.Context()
	f.beat("roman-1", "A", "B")
	f.beat("roman-2", "B", "A")
	f.beat("gaul", "A", "B")
	f.beat("roman-3", "A", "C")
	profiles, err := ratings.ProfilesOf(ctx, f.Club.Club, f.id("A"))
	f.check(err)
	p := profiles[0]
	if got := fmt.Sprint(len(profiles), len(p.Curve), p.Curve[0].Value, p.Rivals, p.Armies); got != "1 5 1500 [{{2 B} {2 0 1}} {{3 C} {1 0 0}}] [{Army r {2 0 1}} {Army g {1 0 0}}]" {
		t.Errorf("the profile is %s", got)
	}
	gaul, err := f.Tournament(ctx, "gaul")
	f.check(err)
	if before, err := ratings.Before(ctx, f.Club.Club, gaul, gaul.Match(1)); err != nil || before != (ratings.Tally{Wins: 1, Losses: 1}) {
		t.Errorf("before it: %+v, %v", before, err)
	}
	first, err := f.Tournament(ctx, "roman-1")
	f.check(err)
	if changes, err := ratings.ChangesBy(ctx, f.Club.Club, first, first.Match(1)); err != nil || fmt.Sprint(changes) != "[{1662 162} {1338 -162}]" {
		t.Errorf("its changes: %+v, %v", changes, err)
	}
}

func TestMatchesThatGaveNoEventAreRatedOnOpening(t *testing.T) {
	play := func(f fixture) {
		f.draw("later", "B", "C")
		f.beat("first", "A", "B")
		f.SetTime(f.Now().Add(time.Hour))
		f.win("later", rules.A)
	}
	rated := fixture{clubtest.New(t), t}
	old := fixture{clubtest.New(t, func(c *club.Config) { c.Readers = nil }), t}
	play(rated)
	play(old)
	old.shows("")
	old.check(club.Write(t.Context(), old.Club.Club, referee, func(txn *club.Txn) error { return txn.Store.SaveCursor("ratings started", 0) }))
	old.Config.Readers = rated.Config.Readers
	for range 2 {
		old.Another()
		old.shows(rated.table())
	}
}

// Each rebuild follows the reversal of the first results, which changes nearly every rating after them.
func BenchmarkRebuild100000Matches(b *testing.B) {
	f, random := fixture{clubtest.New(b), b}, rand.New(rand.NewPCG(1, 2))
	const players = 1000
	matches := make([]store.RatedMatch, 100_000)
	for i := range matches {
		a := random.IntN(players)
		matches[i] = store.RatedMatch{
			JournalID: 1 + i/100, Match: 1 + i%100, Game: "battle", At: f.Now().Add(time.Duration(i) * time.Hour),
			Players: [2]int{1 + a, 1 + (a+1+random.IntN(players-1))%players}, Counts: true, Halves: random.IntN(3),
		}
	}
	write := func(w func(*club.Txn) error) { f.check(club.Write(b.Context(), f.Club.Club, referee, w)) }
	write(func(txn *club.Txn) error { return txn.Store.AddRatedMatches(matches) })
	for b.Loop() {
		write(func(txn *club.Txn) error {
			for i := range players {
				matches[i].Halves = 2 - matches[i].Halves
				f.check(txn.Store.SaveRatedMatch(matches[i]))
			}
			return ratings.Reader().Rebuild(txn)
		})
	}
}
