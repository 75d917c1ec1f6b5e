package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// ownBudgetFlag gives a command that advises a hero the flag for their budget.
func (a *app) ownBudgetFlag(cmd *cobra.Command, own *duel.Budget) {
	heroBudgetFlag(cmd, own, "budget", a.p.T("coach_cli.flag_budget"))
}

var ordersArg = argument{name: "orders"}

// plan waits for the best play between two budgets, and says if it is only adapted.
func (a *app) plan(ctx context.Context, pair coach.Pair) (coach.Plan, error) {
	if _, err := a.solve(ctx, coach.Solvable(pair)); err != nil {
		return coach.Plan{}, err
	}
	plan, err := a.coach().AtHand(pair)
	if err == nil && plan.Adapted() {
		a.say(plan.Caveat())
	}
	return plan, err
}

func (a *app) duelRateCommand() *cobra.Command {
	var pair coach.Pair
	cmd := a.command("duel_rate", ordersArg)
	a.ownBudgetFlag(cmd, &pair[0])
	heroBudgetFlag(cmd, &pair[1], "against", a.p.T("coach_cli.flag_against"))
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		orders, err := duels.ReadOrders(args[0], pair[0])
		if err != nil {
			return err
		}
		past, err := a.pastOrders(cmd.Context())
		if err != nil {
			return err
		}
		plan, err := a.plan(cmd.Context(), pair)
		if err != nil {
			return err
		}
		rating, err := plan.Rate(orders, past)
		if err != nil {
			return err
		}
		return out.write(rating.Report(a.p), rating)
	}
	return cmd
}

// pastOrders returns what the club has played. It makes no club where there is none.
func (a *app) pastOrders(ctx context.Context) ([]duel.Orders, error) {
	if !a.hasClub() {
		return nil, nil
	}
	c, err := a.openClub(ctx)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	return heroes.PastOrders(ctx, c, coach.Studied)
}

func (a *app) duelReplyCommand() *cobra.Command {
	var budget duel.Budget
	cmd := a.command("duel_reply", ordersArg.many())
	a.ownBudgetFlag(cmd, &budget)
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		against, err := coach.ReadList(strings.Join(args, "\n"))
		if err != nil {
			return err
		}
		return a.reply(cmd.Context(), out, budget, against)
	}
	return cmd
}

func (a *app) duelScoutCommand() *cobra.Command {
	var budget duel.Budget
	cmd := a.outputCommand("duel_scout", func(ctx context.Context, c *club.Club, args []string, out *output) error {
		against, err := heroes.Scout(ctx, c, args[0], solver.MaxHistory)
		if err != nil {
			return err
		}
		return a.reply(ctx, out, budget, against)
	}, playerArg)
	a.ownBudgetFlag(cmd, &budget)
	return cmd
}

func (a *app) reply(ctx context.Context, out *output, budget duel.Budget, against []duel.Orders) error {
	reply, err := coach.BestReply(ctx, budget, against)
	if err != nil {
		return err
	}
	return out.write(reply.Report(a.p), reply)
}

func (a *app) duelSuggestCommand() *cobra.Command {
	var pair coach.Pair
	cmd := a.command("duel_suggest")
	a.ownBudgetFlag(cmd, &pair[0])
	heroBudgetFlag(cmd, &pair[1], "against", a.p.T("coach_cli.flag_against"))
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		plan, err := a.plan(cmd.Context(), pair)
		if err != nil {
			return err
		}
		orders, err := plan.Suggest()
		if err != nil {
			return err
		}
		return out.write(document.Of(document.Paragraph{Text: orders.String()}), struct {
			duel.Orders
			Adapted bool `json:"adapted"`
		}{orders, plan.Adapted()})
	}
	return cmd
}
