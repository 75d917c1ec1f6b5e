package coach

import (
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// quick is the largest budget that is solved in a few seconds.
var quick = duel.Budget{Attack: 24, Defence: 21}

// miniature is solved in milliseconds, and already has the shape of perfect
// play. It is adapted when no solution is stored.
var miniature = duel.Budget{Attack: 12, Defence: 10}

// A Plan is the best play at hand between two budgets.
type Plan struct {
	Budgets Pair
	From    Pair // the budgets that were solved
	// Solution has strategies that spend Budgets. Its WinA and Gap are those of From.
	solver.Solution
	Pending bool // a better plan is being worked out
}

// Adapted reports whether the plan was made for other budgets, and so is not perfect.
func (p Plan) Adapted() bool { return p.From != p.Budgets }

// Caveat says that the plan is adapted, and from what. It is zero for a perfect one.
func (p Plan) Caveat() locale.Message {
	if !p.Adapted() {
		return locale.Message{}
	}
	return locale.M("coach.adapted", locale.Sub("wanted", Versus(p.Budgets)), locale.Sub("from", Versus(p.From)))
}

// AtHand returns a plan at once: the solution if it is kept, else the nearest one, adapted.
func (c *Coach) AtHand(pair Pair) (plan Plan, err error) {
	if err := checkPair(pair); err != nil {
		return Plan{}, err
	}
	plan.Budgets = pair
	if plan.From, plan.Solution, err = c.nearest(pair); err != nil || !plan.Adapted() {
		return plan, err
	}
	if plan.A, err = plan.A.Adapt(pair[0]); err == nil {
		plan.B, err = plan.B.Adapt(pair[1])
	}
	return plan, err
}

func (c *Coach) nearest(pair Pair) (Pair, solver.Solution, error) {
	if solution, ok := c.solutions.get(pair); ok {
		return pair, solution, nil
	}
	last := Pair{miniature, miniature}
	kept := append(c.solutions.pairs(), last)
	slices.SortStableFunc(kept, func(x, y Pair) int { return distance(x, pair) - distance(y, pair) })
	for _, near := range kept[:slices.Index(kept, last)] {
		if solution, ok := c.solutions.get(near); ok {
			return near, solution, nil
		}
	}
	solution, err := c.Solve(context.Background(), last, solver.Options{})
	return last, solution, err
}

func distance(x, y Pair) (points int) {
	for i := range x {
		attack, defence := x[i].Attack-y[i].Attack, x[i].Defence-y[i].Defence
		points += max(attack, -attack) + max(defence, -defence)
	}
	return points
}

// Quick returns the nearest pair that is solved in a few seconds.
func Quick(pair Pair) Pair { return clamp(pair, duel.Budget{}, quick) }

// Solvable returns the pair to solve for these budgets: themselves, or past the
// solver's limit a quick one to adapt.
func Solvable(pair Pair) Pair {
	if solver.CheckLimit(pair[:]...) != nil {
		return Quick(pair)
	}
	return pair
}

func clamp(pair Pair, low, high duel.Budget) Pair {
	for i, b := range pair {
		pair[i] = duel.Budget{Attack: min(max(b.Attack, low.Attack), high.Attack), Defence: min(max(b.Defence, low.Defence), high.Defence)}
	}
	return pair
}

// Has reports whether the solution for a pair is kept.
func (c *Coach) Has(pair Pair) bool {
	_, ok := c.solutions.get(pair)
	return ok
}

// AskPlan is [Coach.AtHand] for a visitor, and queues what would improve the plan.
func (c *Coach) AskPlan(pair Pair) (Plan, error) {
	// Asked first, so that a job that ends meanwhile leaves no adapted plan for good.
	pending := c.askForVisitor(pair)
	plan, err := c.AtHand(pair)
	plan.Pending = pending && plan.Adapted()
	return plan, err
}

// askForVisitor solves only budgets from the starting one to a quick one, which
// bounds both a visitor's jobs and the files that they leave.
func (c *Coach) askForVisitor(pair Pair) (pending bool) {
	return !c.Has(pair) && c.askSolution(clamp(pair, duel.StartingBudget(), quick), forVisitor)
}
