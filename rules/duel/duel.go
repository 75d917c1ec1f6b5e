// Package duel referees the duel in five rounds (duel en cinq manches).
//
// Two heroes secretly spread a [Budget] of attack and defence points over five
// rounds. [Orders.Check] says whether orders are legal, and [Resolve] plays two
// sets against each other and returns the whole working.
package duel

import "github.com/arbitre-club/arbitre/rules"

// Rounds is the number of rounds (manches) in a duel.
const Rounds = 5

// A Step is the rule that decided a duel.
type Step string

// The steps, in the order they are tried.
const (
	ByRounds Step = "rounds"  // more rounds taken
	BySum    Step = "total"   // higher sum of DAs
	ByBest   Step = "highest" // highest single DA
	Replay   Step = "replay"  // nothing parts the heroes
)

// A Tally is one hero's side of a resolved duel.
type Tally struct {
	// DA is the hero's attack minus the other's defence in each round, never
	// below 0 (différentiel d'agression).
	DA     [Rounds]int `json:"da"`
	Rounds int         `json:"rounds"` // rounds taken
	Sum    int         `json:"sum"`    // sum of the DAs
	Best   int         `json:"best"`   // highest single DA
}

// A Result is a resolved duel with its working.
type Result struct {
	Winner    rules.Side         `json:"winner"` // Nobody when the duel is replayed
	DecidedBy Step               `json:"decided_by"`
	Taken     [Rounds]rules.Side `json:"taken"` // who took each round
	A         Tally              `json:"a"`
	B         Tally              `json:"b"`
}

// Resolve plays a's orders against b's. It does not check them against any
// budget: see [Orders.Check].
func Resolve(a, b Orders) Result {
	var r Result
	for i := range Rounds {
		r.A.add(i, a.Attack[i]-b.Defence[i])
		r.B.add(i, b.Attack[i]-a.Defence[i])
		r.Taken[i] = higher(r.A.DA[i], r.B.DA[i])
		switch r.Taken[i] {
		case rules.A:
			r.A.Rounds++
		case rules.B:
			r.B.Rounds++
		case rules.Nobody:
		}
	}
	switch {
	case r.A.Rounds != r.B.Rounds:
		r.Winner, r.DecidedBy = higher(r.A.Rounds, r.B.Rounds), ByRounds
	case r.A.Sum != r.B.Sum:
		r.Winner, r.DecidedBy = higher(r.A.Sum, r.B.Sum), BySum
	case r.A.Best != r.B.Best:
		r.Winner, r.DecidedBy = higher(r.A.Best, r.B.Best), ByBest
	default:
		r.DecidedBy = Replay
	}
	return r
}

func (t *Tally) add(round, difference int) {
	da := max(difference, 0)
	t.DA[round] = da
	t.Sum += da
	t.Best = max(t.Best, da)
}

func higher(a, b int) rules.Side {
	switch {
	case a > b:
		return rules.A
	case b > a:
		return rules.B
	default:
		return rules.Nobody
	}
}
