package pairing

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/arbitre-club/arbitre/pairing/internal/matching"
)

// A shape is a kind of large field, described by its player of rank i among n.
type shape struct {
	name   string
	player func(r *rand.Rand, i, n int) Player
}

func (s shape) field(n int, seed uint64) Field {
	r := rand.New(rand.NewPCG(seed, 0))
	f := Field{Players: make([]Player, n), AvoidClubs: true, Seed: seed}
	for i := range f.Players {
		f.Players[i] = s.player(r, i, n)
	}
	return f
}

func clubIf(member bool) string {
	if member {
		return "Lyon"
	}
	return ""
}

func ranks(from, to int) []int {
	var ranks []int
	for i := max(from, 0); i < to; i++ {
		ranks = append(ranks, i)
	}
	return ranks
}

// The later shapes push the best pairing far from each player's neighbours.
var shapes = []shape{
	{"level", func(*rand.Rand, int, int) Player { return Player{} }},
	{"level-clubs", func(r *rand.Rand, _, _ int) Player { return Player{Club: strconv.Itoa(r.IntN(20))} }},
	{"level-two-clubs", func(r *rand.Rand, _, _ int) Player { return Player{Club: strconv.Itoa(r.IntN(2))} }},
	{"level-huge-club", func(r *rand.Rand, _, _ int) Player { return Player{Club: clubIf(r.IntN(4) > 0)} }},
	{"level-one-club", func(*rand.Rand, int, int) Player { return Player{Club: "Lyon"} }},
	{"battle-points", func(r *rand.Rand, i, _ int) Player {
		return Player{Points: 100 + int(25*r.NormFloat64()), Met: ranks(i-r.IntN(4), i), HadBye: r.IntN(4) == 0}
	}},
	{"duel-points", func(_ *rand.Rand, i, n int) Player { return Player{Points: 15 * (n - i) / n, Met: ranks(i-2, i)} }},
	{"extreme-points", func(r *rand.Rand, _, _ int) Player { return Player{Points: r.IntN(2*MaxPoints+1) - MaxPoints} }},
	{"threes", func(_ *rand.Rand, i, _ int) Player { return Player{Points: -i / 3} }},
	{"neighbours-met", func(_ *rand.Rand, i, _ int) Player { return Player{Points: -i, Met: ranks(i-20, i)} }},
	{"huge-club", func(r *rand.Rand, i, n int) Player { return Player{Points: -200 * i / n, Club: clubIf(r.IntN(4) > 0)} }},
	{"two-clubs", func(r *rand.Rand, i, n int) Player {
		return Player{Points: -200 * i / n, Club: strconv.Itoa(r.IntN(2))}
	}},
	{"leading-club", func(_ *rand.Rand, i, n int) Player { return Player{Points: -200 * i / n, Club: clubIf(i < n/2)} }},
}

func TestLargeFieldsCarryTheirProof(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			for seed, n := range []int{13, 14, 39, 40, 101, 128, 255, 300, 1024} {
				f := s.field(n, uint64(seed))
				l := newLadder(newCriteria(f), rand.New(rand.NewPCG(f.Seed, 0)))
				if err := matching.Solve(l).Check(l); err != nil {
					t.Errorf("%d players: %v", n, err)
				}
			}
		})
	}
}

func TestRandomFieldsCarryTheirProof(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		spread, clubs, reach := 1+r.IntN(100), 1+r.IntN(4), 1+r.IntN(30)
		f := shape{player: func(r *rand.Rand, i, n int) Player {
			return Player{
				Points: -spread*i/n + r.IntN(2),
				Club:   strconv.Itoa(r.IntN(clubs)),
				Met:    ranks(i-r.IntN(reach), i),
				HadBye: r.IntN(2) == 0,
			}
		}}.field(13+r.IntN(150), seed)
		l := newLadder(newCriteria(f), r)
		if err := matching.Solve(l).Check(l); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func BenchmarkSwiss(b *testing.B) {
	for _, s := range shapes {
		for _, n := range []int{1023, MaxPlayers} {
			b.Run(s.name+"/"+strconv.Itoa(n), func(b *testing.B) {
				f := s.field(n, 1)
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Swiss(f); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
