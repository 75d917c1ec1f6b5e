package packing

import (
	"math/rand/v2"
	"testing"
)

// most tries every set of disjoint rounds.
func most(rounds []round) int {
	best := 0
	for i, r := range rounds {
		best = max(best, 1+most(avoiding(rounds[i+1:], r.games)))
	}
	return best
}

func gamesWhere(players int, open func(a, b int) bool) Games {
	var games Games
	for b := range players {
		for a := range b {
			if open(a, b) {
				games = games.With(a, b)
			}
		}
	}
	return games
}

// One Future answers many questions, so that what it learns is tested too.
func TestFitsAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		players := 2 + r.IntN(MaxPlayers-1)
		degree := 3 + 2*r.Float64()
		f := New(players, gamesWhere(players, func(_, _ int) bool { return r.Float64()*float64(players) < degree }))
		for range 8 {
			spent := gamesWhere(players, func(_, _ int) bool { return r.IntN(players) == 0 })
			want := most(avoiding(f.rounds, spent))
			if f.Fits(want+1, spent) || !f.Fits(want, spent) {
				t.Fatalf("seed %d: exactly %d rounds should fit", seed, want)
			}
		}
	}
}

func TestKnownGraphs(t *testing.T) {
	petersen := func(a, b int) bool {
		if b < 5 {
			return b-a == 1 || b-a == 4
		}
		return b-a == 5 || a >= 5 && (b-a == 2 || b-a == 3)
	}
	for name, c := range map[string]struct {
		players, want int
		open          func(a, b int) bool
	}{
		"twelve strangers":                 {12, 11, func(_, _ int) bool { return true }},
		"eleven strangers":                 {11, 11, func(_, _ int) bool { return true }},
		"two triangles":                    {6, 0, func(a, b int) bool { return a/3 == b/3 }},
		"Petersen, three in fractions":     {10, 1, petersen},
		"five and seven, three bridges":    {12, 3, func(a, b int) bool { return a < 5 == (b < 5) || a < 3 && b == a+5 }},
		"seven with four games among them": {12, 4, func(a, b int) bool { return b >= 7 || b == a+1 && a < 4 }},
	} {
		f := New(c.players, gamesWhere(c.players, c.open))
		if !f.Fits(c.want, Games{}) || f.Fits(c.want+1, Games{}) {
			t.Errorf("%s: exactly %d rounds should fit", name, c.want)
		}
	}
}
