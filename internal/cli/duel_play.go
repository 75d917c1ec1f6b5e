package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (a *app) duelPlayCommand() *cobra.Command {
	cmd := a.command("duel_play", argument{name: "orders_a"}, argument{name: "orders_b"})
	cmd.Long = a.p.T("calculator.duel_long")
	var names, budgets [2]string
	a.sideNameFlags(cmd, &names)
	for i, side := range game.BothSides {
		flag, usage := a.sideFlag("budget", side, "calculator.flag_budget")
		cmd.Flags().StringVar(&budgets[i], flag, duel.StartingBudget().String(), usage)
	}
	out := a.outputFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		orders, err := jsonapi.LegalOrders(names, budgets, func(i int) (duel.Orders, error) { return duel.ParseOrders(args[i]) })
		if err != nil {
			return err
		}
		result := duel.Resolve(orders[0], orders[1])
		return out.write(duels.Report(a.p, names, orders), struct {
			jsonapi.DuelAnswer
			Working duel.Result `json:"working"`
		}{jsonapi.AnswerOfDuel(result), result})
	}
	addBatch(a, cmd, jsonapi.PlayDuel)
	return cmd
}
