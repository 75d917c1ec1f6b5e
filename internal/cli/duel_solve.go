package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

func (a *app) duelSolveCommand() *cobra.Command {
	cmd := a.command("duel_solve")
	cmd.Long = a.p.T("coach_cli.solve_long", locale.Text("limit", solver.Limit().String()))
	var pair coach.Pair
	for i, side := range game.BothSides {
		flag, usage := a.sideFlag("budget", side, "calculator.flag_budget")
		heroBudgetFlag(cmd, &pair[i], flag, usage)
	}
	noCache := cmd.Flags().Bool("no-cache", false, a.p.T("coach_cli.flag_no_cache"))
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *noCache {
			a.sharedCoach = coach.New("", nil)
		}
		solution, err := a.solve(cmd.Context(), pair)
		if err != nil {
			return err
		}
		return out.write(coach.SolutionReport(a.p, pair, solution), solution)
	}
	return cmd
}

// heroBudgetFlag adds a flag that takes a budget, by default a newcomer's.
func heroBudgetFlag(cmd *cobra.Command, target *duel.Budget, name, usage string) {
	*target = duel.StartingBudget()
	cmd.Flags().Var(givenBudget{budgetFlag{target}}, name, usage)
}

// A givenBudget is a [budgetFlag] that cannot be empty.
type givenBudget struct{ budgetFlag }

func (f givenBudget) Set(text string) error {
	return duels.Refusal(f.budget.UnmarshalText([]byte(text)))
}

// A budgetFlag holds a budget, or the zero one for an empty value.
type budgetFlag struct{ budget *duel.Budget }

func (budgetFlag) Type() string { return "21/18" }

func (f budgetFlag) String() string {
	if *f.budget == (duel.Budget{}) {
		return ""
	}
	return f.budget.String()
}

func (f budgetFlag) Set(text string) (err error) {
	if *f.budget, err = duel.ParseBudget(text); err != nil && text != "" {
		return duels.Refusal(err)
	}
	return nil
}
