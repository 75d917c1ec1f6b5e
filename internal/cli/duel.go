package cli

import "github.com/spf13/cobra"

func (a *app) duelCommand() *cobra.Command {
	return group("duel", a.p.T("cli.duel_short"),
		a.duelPlayCommand(),
		a.duelReadCommand(),
		a.duelSolveCommand(),
		a.duelRateCommand(),
		a.duelReplyCommand(),
		a.duelScoutCommand(),
		a.duelSuggestCommand(),
	)
}
