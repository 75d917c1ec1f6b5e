package coach

import (
	"math/rand/v2"
	"slices"

	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// favourites is how many sets of orders the shrewd house keeps.
const favourites = 10

// Orders implements [duels.House], for valid budgets. The random house picks
// among all legal orders; the perfect one follows the equilibrium; the shrewd
// one keeps only its likeliest sets, a habit that an observer can exploit.
func (c *Coach) Orders(level duels.Level, own, other duel.Budget, random rand.Source) (orders duel.Orders, adapted bool) {
	if level != duels.Random {
		plan, err := c.AtHand(Pair{own, other})
		if err == nil {
			if level == duels.Shrewd {
				plan.A = likeliest(plan.A, favourites)
			}
			return plan.A.Draw(random), plan.Adapted()
		}
		c.log.Error("the house has no plan, and plays at random", "error", err)
	}
	orders, _ = solver.RandomOrders(own, random) // it refuses only an invalid budget
	return orders, level != duels.Random
}

// likeliest keeps a strategy's first n entries, in the same proportions.
func likeliest(s solver.Strategy, n int) solver.Strategy {
	kept := slices.Clone(s[:min(n, len(s))])
	total := 0.0
	for _, entry := range kept {
		total += entry.P
	}
	for i := range kept {
		kept[i].P /= total
	}
	return kept
}
