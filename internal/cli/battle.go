package cli

import "github.com/spf13/cobra"

func (a *app) battleCommand() *cobra.Command {
	return group("battle", a.p.T("cli.battle_short"),
		a.battleScoreCommand(),
	)
}
