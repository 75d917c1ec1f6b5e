package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// entrantsFlag gives cmd --entrants, and returns what reads that sheet if it was given.
func (a *app) entrantsFlag(cmd *cobra.Command) func(context.Context, game.Game) (exchange.Entrants, error) {
	path := cmd.Flags().String("entrants", "", a.p.T("option.entrants"))
	read := a.sheetReader(cmd)
	return func(ctx context.Context, g game.Game) (exchange.Entrants, error) {
		if !cmd.Flags().Changed("entrants") {
			return exchange.Entrants{}, nil
		}
		file, err := read(ctx, *path)
		if err != nil {
			return exchange.Entrants{}, err
		}
		listed, err := exchange.ReadEntrants(file, g.Info())
		return listed, hintingAtFlags(err)
	}
}

// importCommand returns a command that takes an ID and a sheet.
func (a *app) importCommand(key string, id argument, run func(ctx context.Context, c *club.Club, id string, file spreadsheet.File) error) *cobra.Command {
	var read func(context.Context, string) (spreadsheet.File, error)
	cmd := a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) error {
		file, err := read(ctx, args[1])
		if err != nil {
			return err
		}
		return hintingAtFlags(run(ctx, c, args[0], file))
	}, id, sheetArg)
	read = a.sheetReader(cmd)
	return cmd
}

func (a *app) tournamentImportCommand() *cobra.Command {
	return a.importCommand("tournament_import", tournamentArg, func(ctx context.Context, c *club.Club, id string, file spreadsheet.File) error {
		return a.printChange(exchange.ImportEntrants(ctx, c, referee, id, file))
	})
}

func (a *app) tournamentResultsCommand() *cobra.Command {
	var options exchange.SlipOptions
	cmd := a.importCommand("tournament_results", tournamentArg, func(ctx context.Context, c *club.Club, id string, file spreadsheet.File) error {
		change, err := exchange.ImportSlips(ctx, c, referee, id, file, options)
		if refused, ok := refusal.As(err); ok && refused.Message.Key == "sheet.problems" && options.Round == 0 {
			err = refused.With(locale.M("cli_sheet.use_round"))
		}
		if err := a.printChange(change, err); err != nil {
			return err
		}
		if open := change.Tournament.OpenMatches(); len(open) > 0 {
			tables := mapped(open, func(m *tournament.Match) string { return a.p.Number(m.Table) })
			a.say(locale.M("cli_sheet.still_out", locale.Count(len(open)), locale.List("tables", tables)))
		}
		return nil
	})
	cmd.Flags().IntVar(&options.Round, "round", 0, a.p.T("option.results_round"))
	a.yesFlag(cmd, &options.Confirmed, "option.yes")
	return cmd
}

func (a *app) tournamentExportCommand() *cobra.Command {
	const asRecord = spreadsheet.Format(formatJSON)
	var out *export
	request := exchange.Request{Subject: exchange.Standings}
	cmd := a.clubCommand("tournament_export", func(ctx context.Context, c *club.Club, args []string) error {
		if out.format == asRecord {
			if request != (exchange.Request{Subject: exchange.Standings}) {
				return misuse("cli_sheet.whole_record")
			}
			return out.write(func(w io.Writer) error { return c.WriteRecord(ctx, args[0], w) })
		}
		t, err := c.Tournament(ctx, args[0])
		if err != nil {
			return err
		}
		table, err := exchange.Export(ctx, c, referee, a.p, t, request)
		if err != nil {
			return err
		}
		return out.table(table)
	}, tournamentArg)
	out = a.exportFlags(cmd, asRecord)
	choiceFlag(cmd, &request.Subject, "what", a.p.T("option.what"), exchange.Subjects()...)
	cmd.Flags().IntVar(&request.Round, "round", 0, a.p.T("option.export_round"))
	return cmd
}
