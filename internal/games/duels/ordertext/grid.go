package ordertext

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// A grid collects every figure that a text gives for the ten places of a set of orders.
type grid struct {
	points   [2][duel.Rounds]int
	filled   [2][duel.Rounds]bool
	conflict bool           // a place was given two different figures
	fault    locale.Message // the first line or round that was meant as orders and is faulty
	doubt    locale.Message // the first that may have been; it matters only if nothing else is found
	strays   []run          // five numbers that nothing names
	written  int            // figures put so far, repeats included
	unsure   bool           // figures were placed by their order, after words that put it in doubt
}

func (s side) name() locale.Arg {
	return locale.Sub("line", locale.M("orders.line_"+string([]duel.Line{duel.Attack, duel.Defence}[s])))
}

func notWhole(word string) locale.Message {
	return locale.M("orders.not_whole", locale.Excerpt("word", word), locale.Int("max", duel.MaxPoints))
}

func miscounted(to side, found int) locale.Message {
	return locale.M("orders.count", to.name(), locale.Count(found))
}

func keepFirst(kept *locale.Message, m locale.Message) {
	if kept.IsZero() {
		*kept = m
	}
}

// put writes a figure for a round, counted from 1.
func (g *grid) put(to side, round int, n number) {
	switch {
	case round < 1 || round > duel.Rounds:
		keepFirst(&g.fault, locale.M("orders.no_such_round", locale.Int("round", round)))
	case n.value < 0:
		keepFirst(&g.fault, notWhole(n.digits))
	default:
		g.conflict = g.conflict || g.filled[to][round-1] && g.points[to][round-1] != n.value
		g.points[to][round-1], g.filled[to][round-1] = n.value, true
		g.written++
	}
}

func (g *grid) putLine(to side, r run) {
	if r.hasHole() {
		keepFirst(&g.fault, locale.M("orders.empty_cell", to.name()))
		return
	}
	if word := r.flaw(); word != "" {
		keepFirst(&g.fault, notWhole(word))
		return
	}
	if len(r) != duel.Rounds {
		keepFirst(&g.fault, miscounted(to, len(r)))
		return
	}
	for i := range r {
		g.put(to, i+1, r[i])
	}
}

func (g *grid) putStray(r run) {
	if len(r) < duel.Rounds-1 || r.counts() {
		return
	}
	keepFirst(&g.doubt, locale.M("orders.unlabelled"))
	if len(r) == duel.Rounds {
		g.strays = append(g.strays, slices.Clone(r))
	}
}

// gap names the first place that has no figure.
func (g *grid) gap() locale.Message {
	for to, filled := range g.filled {
		if filled == [duel.Rounds]bool{} {
			return locale.M("orders.missing_line", side(to).name())
		}
		for i, ok := range filled {
			if !ok {
				return locale.M("orders.missing_round", side(to).name(), locale.Int("round", i+1))
			}
		}
	}
	return locale.Message{}
}

func (g *grid) reading() Reading {
	if gap := g.gap(); !gap.IsZero() {
		fault := g.fault
		keepFirst(&fault, g.doubt)
		if g.filled != [2][duel.Rounds]bool{} {
			keepFirst(&fault, gap)
		}
		if fault.IsZero() {
			return Reading{Refusal: NoOrders}
		}
		return Reading{Refusal: Malformed, Fault: fault, Stray: g.written == 0 && fault.Key == "orders.unlabelled"}
	}
	for _, r := range g.strays {
		var points [duel.Rounds]int
		for i, n := range r {
			points[i] = n.value
		}
		g.conflict = g.conflict || points != g.points[attack] && points != g.points[defence]
	}
	switch {
	case g.fault.Key == "orders.no_such_round":
		return Reading{Refusal: Malformed, Fault: g.fault}
	case g.conflict || !g.fault.IsZero():
		return Reading{Refusal: Ambiguous}
	}
	return g.oriented()
}

// oriented returns a full grid's orders. If the words left their order in
// doubt, the sums settle it: heroes start with more attack than defence, and for
// one who has not, the wrong way round fails the budget.
func (g *grid) oriented() Reading {
	orders := duel.Orders{Attack: g.points[attack], Defence: g.points[defence]}
	switch spent := orders.Budget(); {
	case !g.unsure || spent.Attack > spent.Defence:
		return Reading{Orders: orders}
	case spent.Attack < spent.Defence:
		return Reading{Orders: duel.Orders{Attack: orders.Defence, Defence: orders.Attack}}
	default:
		return Reading{Refusal: Malformed, Fault: locale.M("orders.unlabelled")}
	}
}
