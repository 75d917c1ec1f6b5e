package solver_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// checkFrequencies draws orders, and fails if any comes up more than five
// standard deviations from its probability.
func checkFrequencies(t *testing.T, draw func() duel.Orders, want map[duel.Orders]float64) {
	t.Helper()
	const draws = 100_000
	counts := map[duel.Orders]float64{}
	for range draws {
		counts[draw()]++
	}
	if len(counts) != len(want) {
		t.Errorf("drew %d different orders, want %d", len(counts), len(want))
	}
	for o, p := range want {
		if math.Abs(counts[o]-p*draws) > 5*math.Sqrt(p*draws) {
			t.Errorf("%v came up %v times, want about %.0f", o, counts[o], p*draws)
		}
	}
}

func TestRandomOrdersAreAllAsLikely(t *testing.T) {
	b, source, want := budget(8, 7), rand.NewPCG(1, 2), map[duel.Orders]float64{}
	all := allOrders(b)
	for _, o := range all {
		want[o] = 1 / float64(len(all))
	}
	checkFrequencies(t, func() duel.Orders { return randomList(t, b, 1, source)[0] }, want)
}

func TestDrawPicksByProbabilityAndShufflesWholeRounds(t *testing.T) {
	flat := duel.Orders{Attack: line{3, 3, 3, 3, 3}, Defence: line{3, 3, 3, 3, 3}}
	s := solver.Strategy{
		{Orders: flat, P: 0.25},
		{Orders: duel.Orders{Attack: line{1, 2, 3, 4, 5}, Defence: line{5, 4, 3, 2, 1}}, P: 0.75},
		{Orders: duel.Orders{Attack: line{11, 1, 1, 1, 1}, Defence: flat.Defence}, P: 0},
	}
	want := map[duel.Orders]float64{flat: 0.25}
	for _, permutation := range permutations {
		var o duel.Orders
		for i, j := range permutation {
			o.Attack[i], o.Defence[i] = 1+j, 5-j
		}
		want[o] = 0.75 / 120
	}
	source := rand.NewPCG(3, 4)
	checkFrequencies(t, func() duel.Orders { return s.Draw(source) }, want)
}

func TestAnyBudgetGetsLegalOrders(t *testing.T) {
	source := rand.NewPCG(5, 6)
	budgets := []duel.Budget{budget(5, 5), budget(6, 9), budget(21, 18), budget(60, 50), budget(duel.MaxPoints, duel.MaxPoints)}
	for _, from := range budgets {
		s := evenly(randomList(t, from, 50, source))
		for _, to := range budgets {
			adapted, err := s.Adapt(to)
			if err := errors.Join(err, s.Check(from), adapted.Check(to), adapted.Draw(source).Check(to)); err != nil {
				t.Errorf("%v to %v: %v", from, to, err)
			}
			if from == to && !reflect.DeepEqual(adapted, s) {
				t.Errorf("%v to itself: got %v, want %v", from, adapted, s)
			}
		}
	}
	if err := errorOf(solver.Strategy{}.Adapt(budget(4, 5))); !failsAs[*duel.BudgetError](err) {
		t.Errorf("adapting to 4/5: got %v", err)
	}
	if err := errorOf(solver.RandomOrders(budget(5, 4), source)); !failsAs[*duel.BudgetError](err) {
		t.Errorf("random orders of 5/4: got %v", err)
	}
}

func TestCheckRefusesAFaultyStrategy(t *testing.T) {
	b := duel.StartingBudget()
	o := randomList(t, b, 1, rand.NewPCG(7, 8))[0]
	for want, s := range map[string]solver.Strategy{
		"the probabilities add up to 0, want 1":    nil,
		"the probabilities add up to 0.5, want 1":  {{Orders: o, P: 0.5}},
		"entry 2 has probability -1, want 0 to 1":  {{Orders: o, P: 2}, {Orders: o, P: -1}},
		"entry 1 has probability NaN, want 0 to 1": {{Orders: o, P: math.NaN()}},
		"attack adds up to 5, want 21":             {{Orders: duel.Orders{Attack: line{1, 1, 1, 1, 1}, Defence: o.Defence}, P: 1}},
	} {
		if err := s.Check(b); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
