// Package coach puts the duel's solver to work for a club. It keeps solutions
// as they are computed, plays for the house, and advises players.
//
// A command waits for what it needs, with [Coach.Solve]. A server never waits:
// it asks for what is at hand, which may be adapted from other budgets or
// still pending, while [Coach.Run] does the work in the background.
package coach

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// How much stays in memory.
const (
	keptSolutions = 256
	keptOutcomes  = 256
	keptPractices = 16384
)

// A Pair is two heroes' budgets. Advice is for the first.
type Pair = [2]duel.Budget

// A Coach is safe for concurrent use, and several processes may share its folder.
type Coach struct {
	solutions solutionStore
	queue     queue
	outcomes  *lru.Cache[string, outcome] // of background jobs, by key
	practices *lru.Cache[fair.Digest, *practice]
	log       *slog.Logger
}

// New returns a coach that keeps its solutions under a club's folder, or only
// in memory if that is "". The log may be nil.
func New(clubDir string, log *slog.Logger) *Coach {
	c := &Coach{
		solutions: solutionStore{read: newCache[Pair, solver.Solution](keptSolutions)},
		queue:     queue{wake: make(chan struct{}, 1)},
		outcomes:  newCache[string, outcome](keptOutcomes),
		practices: newCache[fair.Digest, *practice](keptPractices),
		log:       log,
	}
	if clubDir != "" {
		c.solutions.dir = filepath.Join(clubDir, "solutions")
	}
	if log == nil {
		c.log = slog.New(slog.DiscardHandler)
	}
	return c
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // it refuses only a size below 1
	return cache
}

// Solve returns perfect play between two budgets, computing it if it is not
// kept yet. A solution that cannot be saved is logged, and returned all the same.
func (c *Coach) Solve(ctx context.Context, pair Pair, options solver.Options) (solver.Solution, error) {
	if err := CheckLimit(pair[:]...); err != nil {
		return solver.Solution{}, err
	}
	if solution, ok := c.solutions.get(pair); ok {
		return solution, nil
	}
	key, swapped := ordered(pair)
	solution, err := solver.Solve(ctx, key[0], key[1], options)
	if err != nil {
		return solver.Solution{}, err
	}
	if err := c.solutions.put(key, solution); err != nil {
		c.log.WarnContext(ctx, "a solution could not be saved", "error", err)
	}
	if swapped {
		solution = solution.Swapped()
	}
	return solution, nil
}

// CheckLimit refuses budgets that the solver does not take on.
func CheckLimit(budgets ...duel.Budget) error { return explain(solver.CheckLimit(budgets...)) }

func checkPair(pair Pair) error { return explain(cmp.Or(pair[0].Check(), pair[1].Check())) }

// explain turns the solver's errors into refusals.
func explain(err error) error {
	if e, ok := errors.AsType[*solver.LimitError](err); ok {
		return refusal.TooLarge("coach.past_limit", budgetArg("budget", e.Budget), budgetArg("limit", e.Limit)).Because(err)
	}
	if e, ok := errors.AsType[*solver.HistoryError](err); ok {
		return refusal.Invalid("coach.history_length", locale.Count(e.Found), locale.Int("max", solver.MaxHistory)).Because(err)
	}
	return duels.Refusal(err)
}

func budgetArg(name string, b duel.Budget) locale.Arg { return locale.Text(name, b.String()) }

// Versus names a pair of budgets.
func Versus(pair Pair) locale.Message {
	return locale.M("coach.versus", budgetArg("a", pair[0]), budgetArg("b", pair[1]))
}
