package pairing

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/pairing/internal/matching"
)

// discomfort weighs a repeated table above any moves in a hall of eight.
func discomfort(used [][]int, game, table int) int {
	cost := (game + 1 - table) * (game + 1 - table)
	for _, had := range used[game] {
		if had == table {
			cost += 1000
		}
	}
	return cost
}

func leastDiscomfort(used [][]int, game int, taken uint) int {
	if game == len(used) {
		return 0
	}
	least := math.MaxInt
	for table := 1; table <= len(used); table++ {
		if taken>>table&1 == 0 {
			least = min(least, discomfort(used, game, table)+leastDiscomfort(used, game+1, taken|1<<table))
		}
	}
	return least
}

func TestTablesAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		used := make([][]int, r.IntN(8))
		for game := range used {
			for range 2 { // players, whose tables may since have been put away
				used[game] = append(used[game], r.Perm(len(used) + 2)[:r.IntN(len(used)+2)]...)
			}
		}
		tables, got := Tables(used), 0
		for game, table := range tables {
			if table < 1 || table > len(used) || slices.Index(tables, table) != game {
				t.Fatalf("%v: tables %v", used, tables)
			}
			got += discomfort(used, game, table)
		}
		if want := leastDiscomfort(used, 0, 0); got != want {
			t.Fatalf("%v: tables %v cost %d, want %d", used, tables, got, want)
		}
	}
}

func TestEightPlayersAllChangeTables(t *testing.T) {
	for seed := range uint64(100) {
		f := Field{Players: make([]Player, 8), Seed: seed}
		for a := range f.Players { // round 1 sat players 2t-2 and 2t-1 at table t
			f.Players[a].Met = []int{a ^ 1}
		}
		r, err := Swiss(f)
		if err != nil {
			t.Fatal(err)
		}
		var used [][]int
		for _, p := range r.Pairs {
			used = append(used, []int{p.A/2 + 1, p.B/2 + 1})
		}
		for game, table := range Tables(used) {
			if slices.Contains(used[game], table) {
				t.Fatalf("seed %d: %+v play again at table %d", seed, r.Pairs[game], table)
			}
		}
	}
}

// crowdedHall has players who have all sat near their present place.
func crowdedHall(games int) hall {
	r := rand.New(rand.NewPCG(3, 4))
	h := make(hall, games)
	for game := range h {
		for range 2 {
			for _, offset := range r.Perm(13)[:9] {
				h[game] = append(h[game], game+offset-5)
			}
		}
	}
	return h
}

func TestALargeHallCarriesItsProof(t *testing.T) {
	h := crowdedHall(500)
	if err := matching.Solve(h).Check(h); err != nil {
		t.Error(err)
	}
}

func BenchmarkTables(b *testing.B) {
	for name, used := range map[string][][]int{
		"first-round":    make([][]int, MaxPlayers/2),
		"crowded":        crowdedHall(MaxPlayers / 2),
		"all-had-tables": slices.Repeat([][]int{{1, 2, 3, 1000}}, MaxPlayers/2),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Tables(used)
			}
		})
	}
}
