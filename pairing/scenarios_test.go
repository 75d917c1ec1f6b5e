package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/pairing"
)

// play records a round with results by lot. It leaves the ranks as they are.
func play(f *pairing.Field, round pairing.Round, r *rand.Rand) {
	for _, p := range round.Pairs {
		a, b, score := &f.Players[p.A], &f.Players[p.B], 5+r.IntN(31)
		a.Points, a.Met = a.Points+score, append(a.Met, p.B)
		b.Points, b.Met = b.Points+40-score, append(b.Met, p.A)
	}
	if round.Bye != pairing.Nobody {
		f.Players[round.Bye].Points += 24
		f.Players[round.Bye].HadBye = true
	}
}

// tournament plays a Swiss, telling it at each round of the rounds left plus extra.
func tournament(t *testing.T, players, rounds, extra int, seed uint64) []pairing.Round {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 0))
	f := pairing.Field{Players: make([]pairing.Player, players)}
	var played []pairing.Round
	for round := 1; round <= rounds; round++ {
		f.RoundsLeft, f.Seed = rounds-round+extra, r.Uint64()
		paired, _ := mustPair(t, f)
		play(&f, paired, r)
		played = append(played, paired)
	}
	return played
}

func hasRematch(r pairing.Round) bool { return r.Cost.Rematches > 0 }

func TestSixPlayersPlayFiveRoundsWithoutARematch(t *testing.T) {
	trapped, steered := 0, 0
	for seed := range uint64(100) {
		if slices.ContainsFunc(tournament(t, 6, 5, -5, seed), hasRematch) {
			trapped++
		}
		rounds := tournament(t, 6, 5, 0, seed)
		if slices.ContainsFunc(rounds, hasRematch) {
			t.Fatalf("seed %d: a rematch in %+v", seed, rounds)
		}
		if rounds[2].LookAhead.Changed {
			steered++
		}
	}
	if trapped == 0 || steered == 0 {
		t.Errorf("%d were trapped without look-ahead and %d steered with it, want some of each", trapped, steered)
	}
}

func TestSmallFieldsCanPlayEveryone(t *testing.T) {
	for players := 2; players <= pairing.MaxLookAhead; players++ {
		for extra := range 2 { // a caller may count the present round among those left
			rounds := tournament(t, players, pairing.RoundRobinRounds(players, false), extra, uint64(extra))
			if i := slices.IndexFunc(rounds, hasRematch); i >= 0 {
				t.Errorf("%d players, %d round too many announced: a rematch in round %d", players, extra, i+1)
			}
		}
	}
}

func TestSevenPlayersGetFourDifferentByes(t *testing.T) {
	for seed := range uint64(50) {
		byes := map[int]bool{}
		for _, r := range tournament(t, 7, 4, 0, seed) {
			byes[r.Bye] = true
		}
		if len(byes) != 4 || byes[pairing.Nobody] {
			t.Fatalf("seed %d: byes to %v", seed, byes)
		}
	}
}

func TestALeaverOrALatecomerBringsABye(t *testing.T) {
	for _, c := range []struct{ players, games int }{{7, 3}, {9, 4}} {
		f := pairing.Field{Players: make([]pairing.Player, c.players), RoundsLeft: 2}
		for a := 0; a+1 < c.players; a += 2 {
			f.Players[a].Met = []int{a + 1}
		}
		if r, _ := mustPair(t, f); len(r.Pairs) != c.games || r.Bye != c.players-1 || hasRematch(r) {
			t.Errorf("%d players: %+v", c.players, r)
		}
	}
}

func TestAForcedRematchIsPairedAndMarked(t *testing.T) {
	last := tournament(t, 4, 4, 0, 1)[3]
	if last.Cost.Rematches != 2 || !last.Pairs[0].Rematch || !last.Pairs[1].Rematch {
		t.Errorf("round 4 of four players: %+v", last)
	}
}

func TestByeGoesToTheLastWhenAllHaveHadOne(t *testing.T) {
	for _, n := range []int{5, 41} {
		f := pairing.Field{Players: slices.Repeat([]pairing.Player{{HadBye: true}}, n)}
		if r, _ := mustPair(t, f); r.Bye != n-1 || r.Cost.ByeSkips != 0 {
			t.Errorf("%d players: bye to %d at %+v", n, r.Bye, r.Cost)
		}
	}
}

func TestTheLotReachesEveryBestPairing(t *testing.T) {
	// No two of these are level, and their two best pairings are mirror images:
	// 0–1 2–4 3–5, and 0–2 1–3 4–5.
	mirrored := []pairing.Player{{Points: 6}, {Points: 5}, {Points: 4, Met: []int{3}}, {Points: 3}, {Points: 2}, {Points: 1}}
	filler := func(head []pairing.Player) []pairing.Player {
		for i := range 10 {
			head = append(head, pairing.Player{Points: -1000 * (1 + i/2)})
		}
		return head
	}
	for name, c := range map[string]struct {
		players []pairing.Player
		want    int
	}{
		"six level":               {make([]pairing.Player, 6), 15},
		"four level among many":   {filler(make([]pairing.Player, 4)), 3},
		"mirror images":           {mirrored, 2},
		"mirror images, and more": {filler(mirrored), 2},
	} {
		seen := map[string]bool{}
		for seed := range uint64(200) {
			f := pairing.Field{Players: c.players, Seed: seed}
			r, games := mustPair(t, f)
			if again, _ := mustPair(t, f); !reflect.DeepEqual(r, again) {
				t.Fatalf("%s: seed %d gave two pairings", name, seed)
			}
			seen[fmt.Sprint(games)] = true
		}
		if len(seen) != c.want {
			t.Errorf("%s: drew %v, want %d pairings", name, seen, c.want)
		}
	}
}

func TestTheLargestGapsDoNotOverflow(t *testing.T) {
	// The leaders share a club, so every game spans the whole range.
	const n = pairing.MaxPlayers
	f := pairing.Field{Players: make([]pairing.Player, n), AvoidClubs: true}
	for i := range n / 2 {
		f.Players[i] = pairing.Player{Points: pairing.MaxPoints, Club: "Lyon"}
		f.Players[n/2+i].Points = -pairing.MaxPoints
	}
	want := pairing.Cost{SquaredGaps: n / 2 * 4 * pairing.MaxPoints * pairing.MaxPoints}
	if r, _ := mustPair(t, f); r.Cost != want {
		t.Errorf("cost %+v, want %+v", r.Cost, want)
	}
}

func TestSwissRefusals(t *testing.T) {
	for _, c := range []struct {
		players []pairing.Player
		want    error
	}{
		{make([]pairing.Player, 1), &pairing.SizeError{Players: 1}},
		{make([]pairing.Player, 4097), &pairing.SizeError{Players: 4097}},
		{[]pairing.Player{{}, {Points: 10_000_001}}, &pairing.PointsError{Player: 1, Points: 10_000_001}},
		{[]pairing.Player{{Points: -10_000_001}, {}}, &pairing.PointsError{Player: 0, Points: -10_000_001}},
		{[]pairing.Player{{Met: []int{2}}, {}}, &pairing.OpponentError{Player: 0, Opponent: 2}},
		{[]pairing.Player{{Met: []int{pairing.Nobody}}, {}}, &pairing.OpponentError{Player: 0, Opponent: -1}},
		{[]pairing.Player{{}, {Met: []int{1}}}, &pairing.OpponentError{Player: 1, Opponent: 1}},
	} {
		if _, err := pairing.Swiss(pairing.Field{Players: c.players}); !reflect.DeepEqual(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestFourPlayersFinishTheirRoundRobin(t *testing.T) {
	for _, points := range [][4]int{{6, 3, 3, 0}, {70, 70, 10, 10}, {70, 10, 70, 10}} {
		f := pairing.Field{Players: []pairing.Player{{Met: []int{1, 2}}, {Met: []int{3}}, {Met: []int{3}}, {}}}
		for i, p := range points {
			f.Players[i].Points = p
		}
		if _, games := mustPair(t, f); !slices.Equal(games, []game{{0, 3}, {1, 2}}) {
			t.Errorf("on %v: %v", points, games)
		}
	}
}
