package duel

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxPoints is the largest attack or defence budget.
const MaxPoints = 1_000_000

// A Budget is the points a hero must spend in a duel. As text it is "21/18".
type Budget struct {
	Attack  int
	Defence int
}

// StartingBudget returns the budget of a hero who has won nothing yet.
func StartingBudget() Budget { return Budget{Attack: 21, Defence: 18} }

// A BudgetError reports a budget that is not two whole numbers from [Rounds]
// to [MaxPoints].
type BudgetError struct {
	Text string // the budget as given
}

func (e *BudgetError) Error() string {
	return fmt.Sprintf("budget %q: want attack/defence, such as 21/18, each from %d to %d", e.Text, Rounds, MaxPoints)
}

// ParseBudget reads a budget such as "21/18". Its error is a [*BudgetError].
func ParseBudget(text string) (Budget, error) {
	left, right, _ := strings.Cut(text, "/")
	attack, errAttack := strconv.Atoi(strings.TrimSpace(left))
	defence, errDefence := strconv.Atoi(strings.TrimSpace(right))
	b := Budget{Attack: attack, Defence: defence}
	if errAttack != nil || errDefence != nil || b.Check() != nil {
		return Budget{}, &BudgetError{Text: text}
	}
	return b, nil
}

// Check returns a [*BudgetError] unless legal orders can spend the budget.
func (b Budget) Check() error {
	if min(b.Attack, b.Defence) < Rounds || max(b.Attack, b.Defence) > MaxPoints {
		return &BudgetError{Text: b.String()}
	}
	return nil
}

// String returns the budget in the form "21/18".
func (b Budget) String() string { return strconv.Itoa(b.Attack) + "/" + strconv.Itoa(b.Defence) }

// MarshalText implements [encoding.TextMarshaler].
func (b Budget) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (b *Budget) UnmarshalText(text []byte) (err error) {
	*b, err = ParseBudget(string(text))
	return err
}
