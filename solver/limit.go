package solver

import (
	"fmt"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver/internal/kernel"
)

// Limit returns the largest attack and the largest defence that the solver
// takes on. Whatever looks at every set of orders of a budget is bound by it.
func Limit() duel.Budget { return duel.Budget{Attack: 30, Defence: 26} }

// A LimitError reports a budget with more attack or more defence than [Limit].
type LimitError struct {
	Budget duel.Budget
	Limit  duel.Budget
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("budget %v is past the solver's limit of %v", e.Budget, e.Limit)
}

// CheckLimit returns nil if the solver takes on all these budgets. Otherwise it
// returns a [*duel.BudgetError] or a [*LimitError] for the first that it won't.
func CheckLimit(budgets ...duel.Budget) error {
	limit := Limit()
	for _, b := range budgets {
		if err := b.Check(); err != nil {
			return err
		}
		if b.Attack > limit.Attack || b.Defence > limit.Defence {
			return &LimitError{Budget: b, Limit: limit}
		}
	}
	return nil
}

// pack narrows orders for the kernel, if they are legal and within the limit.
func pack(o duel.Orders) (kernel.Orders, error) {
	if err := o.Check(o.Budget()); err != nil {
		return kernel.Orders{}, err
	}
	return kernel.Pack(o), CheckLimit(o.Budget())
}
