package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

func (a *app) boutOddsCommand() *cobra.Command {
	cmd := a.command("bout_odds", fighterArg, fighterArg)
	cmd.Long = cmd.Short + "\n\n" + a.p.T("bout_cli.sheet_long")
	terms, date, out := a.boutTermsFlags(cmd), dateFlag(cmd, a.p.T("bout_cli.flag_date")), a.outputFlags(cmd)
	cmd.Flags().BoolVar(&terms.SuddenDeath, "sudden-death", false, a.p.T("bout_cli.flag_sudden_death"))
	g := a.boutRulesFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		names, fighters, err := a.readFighters(cmd, *g, args, *date)
		if err != nil {
			return err
		}
		forecast, err := g.Forecast(fighters, *terms)
		if err != nil {
			return err
		}
		return out.write(forecast.Report(a.p, names), forecast)
	}
	addBatch(a, cmd, func(c jsonapi.OddsCase) (jsonapi.OddsAnswer, error) { return jsonapi.Odds(*g, c) })
	return cmd
}
