package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (a *app) duelPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "play " + a.p.T("calculator.duel_arguments"),
		Short:             a.p.T("calculator.duel_short"),
		Long:              a.p.T("calculator.duel_long"),
		Example:           a.p.T("calculator.duel_example"),
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var names, budgets [2]string
	a.sideNameFlags(cmd, &names)
	for i, side := range bothSides {
		flag, usage := a.sideFlag("budget", side, "calculator.flag_budget")
		cmd.Flags().StringVar(&budgets[i], flag, duel.StartingBudget().String(), usage)
	}
	out := a.outputFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		orders, err := legalOrders(names, budgets, func(i int) (duel.Orders, error) { return duel.ParseOrders(args[i]) })
		if err != nil {
			return err
		}
		result := duel.Resolve(orders[0], orders[1])
		return out.write(duels.Report(a.p, names, orders), struct {
			duelAnswer
			Working duel.Result `json:"working"`
		}{answerOfDuel(result), result})
	}
	addBatch(a, cmd, playDuelCase)
	return cmd
}

// legalOrders reads each side's orders and checks them against its budget.
func legalOrders(names, budgets [2]string, read func(side int) (duel.Orders, error)) (orders [2]duel.Orders, err error) {
	for i := range orders {
		budget, errBudget := duel.ParseBudget(budgets[i])
		orders[i], err = read(i)
		if err = cmp.Or(errBudget, err, orders[i].Check(budget)); err != nil {
			return orders, refusal.Invalid("calculator.whose", locale.Text("name", names[i]), locale.Sub("fault", refusal.Reason(duels.Refusal(err))))
		}
	}
	return orders, nil
}

type duelCase struct {
	A duelCaseSide `json:"a"`
	B duelCaseSide `json:"b"`
}

type duelCaseSide struct {
	Attack  []int  `json:"attack"`
	Defence []int  `json:"defence"`
	Budget  string `json:"budget"`
}

type duelAnswer struct {
	Winner    rules.Side       `json:"winner"`
	DecidedBy duel.Step        `json:"decided_by"`
	DAOfA     [duel.Rounds]int `json:"da_a"`
	DAOfB     [duel.Rounds]int `json:"da_b"`
}

func answerOfDuel(r duel.Result) duelAnswer {
	return duelAnswer{Winner: r.Winner, DecidedBy: r.DecidedBy, DAOfA: r.A.DA, DAOfB: r.B.DA}
}

func playDuelCase(c duelCase) (duelAnswer, error) {
	given := [2]duelCaseSide{c.A, c.B}
	starting := duel.StartingBudget().String()
	budgets := [2]string{cmp.Or(c.A.Budget, starting), cmp.Or(c.B.Budget, starting)}
	orders, err := legalOrders([2]string{"a", "b"}, budgets, func(i int) (duel.Orders, error) {
		return duel.NewOrders(given[i].Attack, given[i].Defence)
	})
	if err != nil {
		return duelAnswer{}, err
	}
	return answerOfDuel(duel.Resolve(orders[0], orders[1])), nil
}
