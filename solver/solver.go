// Package solver finds perfect play in the duel of package duel.
//
// [Solve] returns an equilibrium between two budgets: a [Strategy] for each
// hero that no orders can exploit. [AgainstStrategy], [AgainstRandom] and
// [AgainstOrders] rate given orders; [BestReply] and [BestReplyToOrders] find
// the best ones. Searches use as many cores as GOMAXPROCS allows, and their
// answers depend neither on that number nor on the processor.
//
// # Method
//
// The rules treat the five rounds alike, so some equilibrium shuffles them
// evenly. That folds the 11,531,100 orders of 21/18 into 110,111 classes. A
// double oracle then solves the game between a few classes, adds each side's
// best replies, and starts again. It mostly looks for them in a shortlist. From
// time to time it sweeps every class, which renews the shortlist and proves
// what each strategy guarantees; it stops when the two guarantees meet.
package solver

import (
	"context"

	"github.com/arbitre-club/arbitre/rules/duel"
)

// Tolerance is the largest [Solution.Gap].
const Tolerance = 1e-9

// A Solution is an equilibrium between heroes A and B.
type Solution struct {
	// WinA is A's chance of winning when both play perfectly, with replays
	// played out. It is 0.5 if they never end.
	WinA float64 `json:"win_a"`

	// A and B are the heroes' strategies, likeliest entry first.
	A Strategy `json:"a"`
	B Strategy `json:"b"`

	// Gap is the solution's certificate, found by trying every reply to each
	// strategy: none gains more than this on the chance that WinA gives it.
	Gap float64 `json:"gap"`
}

// Swapped returns the same solution with A and B exchanged.
func (s Solution) Swapped() Solution {
	return Solution{WinA: 1 - s.WinA, A: s.B, B: s.A, Gap: s.Gap}
}

// Options adjust [Solve]. The zero value is ready to use.
type Options struct {
	// Progress, if set, is called after each step, on the goroutine that called
	// Solve. Steps can be less than a millisecond apart.
	Progress func(Progress)
}

// Progress says how far [Solve] has come.
type Progress struct {
	Step int // from 1

	// Low and High are the bounds on [Solution.WinA] that are proved so far.
	Low, High float64

	// Done is a rough share of the work, for a progress bar. It never falls, and
	// is 1 at the last step only.
	Done float64
}

// Solve returns an equilibrium between a hero of budget a and one of budget b.
// It refuses at once what [CheckLimit] does, and stops with the context's error
// when that ends. It never returns a solution that it has not certified.
func Solve(ctx context.Context, a, b duel.Budget, options Options) (Solution, error) {
	if err := CheckLimit(a, b); err != nil {
		return Solution{}, err
	}
	return newSearch(a, b).run(ctx, options.Progress)
}
