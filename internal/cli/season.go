package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (a *app) seasonCommand() *cobra.Command {
	return a.group("season",
		a.seasonShowCommand(),
		a.seasonListCommand(),
		a.seasonNewCommand(),
		a.seasonSetCommand(),
		a.seasonOpenCommand(),
		a.seasonImportCommand(),
		a.seasonExportCommand(),
		a.seasonAdjustCommand(),
		a.seasonResultCommand(),
		a.seasonWeightCommand(),
		a.seasonRemoveCommand(),
		a.seasonBalanceCommand(),
		a.seasonHistoryCommand(),
	)
}

func (a *app) seasonListCommand() *cobra.Command {
	return a.clubCommand("season_list", func(ctx context.Context, c *club.Club, _ []string) error {
		listed, err := seasons.List(ctx, c)
		if err != nil {
			return err
		}
		rows := mapped(listed, func(s seasons.Heading) []string { return []string{s.ID, s.Title} })
		return a.printDocument(document.Of(document.Table{Columns: a.columns("id", "title"), Rows: rows}))
	})
}

func (a *app) seasonShowCommand() *cobra.Command {
	return a.outputCommand("season_show", func(ctx context.Context, c *club.Club, args []string, out *output) error {
		s, err := seasons.TableOf(ctx, c, args[0])
		if err != nil {
			return err
		}
		return out.write(a.seasonDocument(s), jsonapi.SeasonOf(s))
	}, seasonArg)
}

func (a *app) seasonDocument(s seasons.Table) document.Document {
	table := document.Table{Columns: a.columns("#rank", "name", "#points")}
	for _, t := range s.Events {
		table.Columns = append(table.Columns, document.Column{Title: a.p.Say(t.Heading()), Numeric: true})
	}
	table.Columns = append(table.Columns, a.columns("#extra", "budget")...)
	for _, r := range s.Rows {
		row := []string{strconv.Itoa(r.Rank), r.Name, a.p.Exact(r.Points)}
		for i := range s.Events {
			switch result, played := r.Earned[i]; {
			case result.Dropped:
				row = append(row, a.p.T("circuit.dropped_cell", locale.Exact("points", result.Points)))
			case played:
				row = append(row, a.p.Exact(result.Points))
			default:
				row = append(row, "")
			}
		}
		table.Rows = append(table.Rows, append(row, blankIfZero(r.Extra), r.Budget.String()))
	}
	var terms []document.Block
	if counting := s.Settings.TellCounting(); !counting.IsZero() {
		terms = append(terms, document.Paragraph{Text: a.p.Say(counting)})
	}
	for _, warning := range s.Unpriced() {
		terms = append(terms, document.Paragraph{Text: a.p.Say(warning)})
	}
	if s.Budgets {
		return document.Document{Title: s.Title, Blocks: append([]document.Block{table, document.Paragraph{Text: a.p.Say(s.BudgetTerms)}}, terms...)}
	}
	table.Columns = table.Columns[:len(table.Columns)-1]
	table.Rows = mapped(table.Rows, func(row []string) []string { return row[:len(row)-1] })
	return document.Document{Title: s.Title, Blocks: append([]document.Block{table}, terms...)}
}

// seasonFlags gives cmd the flags that set a season's terms, and returns what applies those given.
func (a *app) seasonFlags(cmd *cobra.Command) func(*seasons.Terms) {
	var typed seasons.Terms
	cmd.Flags().StringVar(&typed.Title, "title", "", a.p.T("option.title"))
	cmd.Flags().BoolVar(&typed.Settings.Reset, "reset", false, a.p.T("option.reset"))
	cmd.Flags().Var(budgetFlag{(*duel.Budget)(&typed.Settings.Cap)}, "cap", a.p.T("option.cap"))
	cmd.Flags().Var(budgetFlag{(*duel.Budget)(&typed.Settings.Start)}, "budget", a.p.T("season_budget.flag_start"))
	cmd.Flags().Func("gains", a.p.T("season_budget.flag_gains"), func(text string) (err error) {
		typed.Settings.Gains, err = season.ParseGains(text)
		return err
	})
	cmd.Flags().IntVar(&typed.Settings.Best, "best", 0, a.p.T("option.best"))
	cmd.Flags().StringVar(&typed.Settings.Points, "points", "", a.p.T("option.season_points"))
	return func(terms *seasons.Terms) {
		ifGiven(cmd, "best", &terms.Settings.Best, typed.Settings.Best)
		ifGiven(cmd, "points", &terms.Settings.Points, strings.TrimSpace(typed.Settings.Points))
		ifGiven(cmd, "title", &terms.Title, typed.Title)
		ifGiven(cmd, "reset", &terms.Settings.Reset, typed.Settings.Reset)
		ifGiven(cmd, "budget", &terms.Settings.Start, typed.Settings.Start)
		ifGiven(cmd, "gains", &terms.Settings.Gains, typed.Settings.Gains)
		ifGiven(cmd, "cap", &terms.Settings.Cap, typed.Settings.Cap)
	}
}

func (a *app) seasonNewCommand() *cobra.Command {
	var apply func(*seasons.Terms)
	cmd := a.clubCommand("season_new", func(ctx context.Context, c *club.Club, args []string) error {
		var terms seasons.Terms
		apply(&terms)
		id, err := seasons.Create(ctx, c, referee, args[0], terms)
		return a.toldOfSeason(ctx, c, id, err)
	}, argument{name: "id"})
	apply = a.seasonFlags(cmd)
	return cmd
}

func (a *app) seasonSetCommand() *cobra.Command {
	var apply func(*seasons.Terms)
	cmd := a.clubCommand("season_set", func(ctx context.Context, c *club.Club, args []string) error {
		if err := seasons.Configure(ctx, c, referee, args[0], apply); err != nil {
			return err
		}
		s, err := seasons.TableOf(ctx, c, args[0])
		a.print(locale.M("common.labelled", locale.Text("label", s.Title), locale.Sub("text", s.BudgetTerms)))
		if counting := s.Settings.TellCounting(); !counting.IsZero() {
			a.print(counting)
		}
		return err
	}, seasonArg)
	apply = a.seasonFlags(cmd)
	return cmd
}

func (a *app) seasonOpenCommand() *cobra.Command {
	var opening seasons.Opening
	cmd := a.clubCommand("season_open", func(ctx context.Context, c *club.Club, args []string) error {
		opening.Name = args[1]
		return a.toldOfSeason(ctx, c, args[0], seasons.OpenBalances(ctx, c, referee, args[0], opening))
	}, seasonArg, playerArg)
	cmd.Flags().IntVar(&opening.Points, "points", 0, a.p.T("option.opening_points"))
	cmd.Flags().Var(budgetFlag{(*duel.Budget)(&opening.Budget)}, "budget", a.p.T("option.opening_budget"))
	return cmd
}

func (a *app) seasonAdjustCommand() *cobra.Command {
	var gain season.Gain
	var reason string
	cmd := a.clubCommand("season_adjust", func(ctx context.Context, c *club.Club, args []string) error {
		return a.toldOfSeason(ctx, c, args[0], seasons.Adjust(ctx, c, referee, args[0], args[1], gain, reason))
	}, seasonArg, playerArg)
	cmd.Flags().IntVar(&gain.Points, "points", 0, a.p.T("option.adjust_points"))
	cmd.Flags().IntVar(&gain.Attack, "attack", 0, a.p.T("option.adjust_attack"))
	cmd.Flags().IntVar(&gain.Defence, "defence", 0, a.p.T("option.adjust_defence"))
	a.reasonFlag(cmd, &reason)
	return cmd
}

// toldOfSeason prints what an action did to a season, or passes on its refusal.
func (a *app) toldOfSeason(ctx context.Context, c *club.Club, id string, refused error) error {
	if refused != nil {
		return refused
	}
	events, err := history.OfSeason(ctx, c, id)
	if err == nil {
		a.print(events[len(events)-1].What)
	}
	return err
}

func (a *app) seasonHistoryCommand() *cobra.Command {
	return a.clubCommand("season_history", func(ctx context.Context, c *club.Club, args []string) error {
		events, err := history.OfSeason(ctx, c, args[0])
		a.printEvents(events)
		return err
	}, seasonArg)
}

func (a *app) seasonBalanceCommand() *cobra.Command {
	return a.outputCommand("season_balance", func(ctx context.Context, c *club.Club, args []string, out *output) error {
		s, err := seasons.TableOf(ctx, c, args[0])
		if err != nil {
			return err
		}
		for _, pair := range a.coach().Balance(heroes.Budgets(s)).Lacking() {
			if _, err := a.solve(ctx, pair); err != nil {
				return err
			}
		}
		balance := a.coach().Balance(heroes.Budgets(s))
		if err := out.write(balance.Report(a.p, s.Title), balance); err != nil {
			return err
		}
		if !out.wantsJSON() && len(balance.Tiers) > 1 {
			a.say(locale.M("coach_cli.cap", locale.Text("season", s.ID)))
		}
		return nil
	}, seasonArg)
}
