package cli

import (
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

func (a *app) duelSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve", Short: a.p.T("short.duel_solve"), Example: a.p.T("example.duel_solve"),
		Long: a.p.T("coach_cli.solve_long", locale.Text("limit", solver.Limit().String())),
	}
	var pair coach.Pair
	for i, side := range bothSides {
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

// coach returns the club's coach. It needs the club's folder but not its
// database, and does without both if it must.
func (a *app) coach() *coach.Coach {
	if a.sharedCoach == nil {
		a.hireCoach(slog.New(slog.NewTextHandler(a.stderr, nil)))
	}
	return a.sharedCoach
}

func (a *app) hireCoach(log *slog.Logger) {
	dir, _ := a.dataDir()
	a.sharedCoach = coach.New(dir, log)
}

// solve waits for a solution, and shows its progress on a terminal.
func (a *app) solve(ctx context.Context, pair coach.Pair) (solver.Solution, error) {
	if file, ok := a.stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return a.coach().Solve(ctx, pair, solver.Options{})
	}
	const steps = 100
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(a.stderr), progressbar.OptionClearOnFinish(), progressbar.OptionSetDescription(a.p.Say(coach.Versus(pair))),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	// A bar that cannot be drawn must not stop the search.
	defer func() { _ = bar.Clear() }()
	return a.coach().Solve(ctx, pair, solver.Options{Progress: func(p solver.Progress) { _ = bar.Set(int(p.Done * steps)) }})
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
