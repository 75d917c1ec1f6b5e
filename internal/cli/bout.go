package cli

import "github.com/spf13/cobra"

func (a *app) boutCommand() *cobra.Command {
	return group("bout", a.p.T("cli.bout_short"))
}
