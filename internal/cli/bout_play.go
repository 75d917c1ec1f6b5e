package cli

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func (a *app) boutPlayCommand() *cobra.Command {
	cmd := a.command("bout_play", fighterArg, fighterArg)
	cmd.Long = cmd.Short + "\n\n" + a.p.T("bout_cli.sheet_long") + "\n" + a.p.T("bout_cli.play_long")
	terms, date, dice, out := a.boutTermsFlags(cmd), dateFlag(cmd, a.p.T("bout_cli.flag_date")), a.diceFlag(cmd), a.outputFlags(cmd)
	cmd.Flags().BoolVar(&terms.SuddenDeath, "sudden-death", false, a.p.T("bout_cli.flag_sudden_death"))
	g := a.boutRulesFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		names, fighters, err := a.readFighters(cmd, *g, args, *date)
		if err != nil {
			return err
		}
		account, err := g.Fight(names, fighters, *terms, cmp.Or(*date, bout.DateOf(time.Now())), *dice)
		if err != nil {
			return err
		}
		return out.write(bouts.Post(a.p, names, account), account.Result)
	}
	addBatch(a, cmd, func(c jsonapi.BoutCase) (jsonapi.BoutAnswer, error) { return jsonapi.PlayBout(*g, c) })
	return cmd
}
