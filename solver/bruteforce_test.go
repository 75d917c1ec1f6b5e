package solver_test

import (
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// The helpers here know only the rules: no classes, no kernel.

type line = [duel.Rounds]int

// lines returns every line of numbers from least to most that passes a test.
func lines(least, most int, keep func(line) bool) (all []line) {
	var l line
	var fill func(round int)
	fill = func(round int) {
		if round == duel.Rounds {
			if keep(l) {
				all = append(all, l)
			}
			return
		}
		for l[round] = least; l[round] <= most; l[round]++ {
			fill(round + 1)
		}
	}
	fill(0)
	return all
}

var permutations = lines(0, duel.Rounds-1, func(l line) bool {
	return 1<<l[0]|1<<l[1]|1<<l[2]|1<<l[3]|1<<l[4] == 0b11111
})

func allOrders(b duel.Budget) (all []duel.Orders) {
	spending := func(total int) []line {
		return lines(1, total-duel.Rounds+1, func(l line) bool { return l[0]+l[1]+l[2]+l[3]+l[4] == total })
	}
	defences := spending(b.Defence)
	for _, attack := range spending(b.Attack) {
		for _, defence := range defences {
			all = append(all, duel.Orders{Attack: attack, Defence: defence})
		}
	}
	return all
}

// refereed plays orders against every shuffle of every entry.
func refereed(o duel.Orders, s solver.Strategy) (odds solver.Odds) {
	for _, entry := range s {
		for _, permutation := range permutations {
			var other duel.Orders
			for i, j := range permutation {
				other.Attack[i], other.Defence[i] = entry.Attack[j], entry.Defence[j]
			}
			switch duel.Resolve(o, other).Winner {
			case rules.A:
				odds.Win += entry.P / float64(len(permutations))
			case rules.B:
				odds.Loss += entry.P / float64(len(permutations))
			case rules.Nobody:
			}
		}
	}
	return odds
}

func bestChance(b duel.Budget, odds func(duel.Orders) solver.Odds) (best float64) {
	for _, o := range allOrders(b) {
		best = max(best, odds(o).Chance())
	}
	return best
}
