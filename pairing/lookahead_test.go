package pairing_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/pairing"
)

// lopsidedField has 11 or 12 players and more rounds planned than can fit. Its
// history often walls a group off, which is what makes that hard to prove.
func lopsidedField(r *rand.Rand) pairing.Field {
	f := pairing.Field{Players: make([]pairing.Player, 11+r.IntN(2)), RoundsLeft: 12}
	group, rare, common := 3+r.IntN(6), 0.3*r.Float64(), 0.6+0.4*r.Float64()
	walls := []func(a, b int) bool{
		func(_, _ int) bool { return false },
		func(a, _ int) bool { return a < group },
		func(a, b int) bool { return a >= group && b < group },
	}
	walled := walls[r.IntN(len(walls))]
	for a := range f.Players {
		p := &f.Players[a]
		p.Points = r.IntN(50)
		for b := range a {
			if x := r.Float64(); x < rare || walled(a, b) && x < common {
				p.Met = append(p.Met, b)
			}
		}
	}
	return f
}

func BenchmarkLookAhead(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 0))
	var slowest time.Duration
	for b.Loop() {
		f, start := lopsidedField(r), time.Now()
		if _, err := pairing.Swiss(f); err != nil {
			b.Fatal(err)
		}
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
