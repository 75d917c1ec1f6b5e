package cli

import "github.com/spf13/cobra"

func (a *app) duelCommand() *cobra.Command {
	return a.group("duel",
		a.duelPlayCommand(),
		a.duelReadCommand(),
		a.duelSolveCommand(),
		a.duelRateCommand(),
		a.duelReplyCommand(),
		a.duelScoutCommand(),
		a.duelSuggestCommand(),
	)
}
