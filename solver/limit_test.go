package solver

import (
	"testing"

	"github.com/arbitre-club/arbitre/solver/internal/kernel"
)

func TestTheLimitsFitTheKernel(t *testing.T) {
	if limit := Limit(); limit.Attack > kernel.MaxAttack || limit.Defence > kernel.MaxDefence || MaxHistory > kernel.MaxListed {
		t.Errorf("budgets of %v or lists of %d would overflow a byte", limit, MaxHistory)
	}
}
