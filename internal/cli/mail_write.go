package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
)

func (a *app) mailWriteCommand() *cobra.Command {
	var circular notices.Circular
	var confirmed bool
	cmd := a.clubCommand("mail_write", func(ctx context.Context, c *club.Club, args []string) error {
		circular.Tournament = args[0]
		done, err := notices.Circulate(ctx, c, referee, circular, confirmed)
		return a.done(err, done...)
	}, tournamentArg)
	cmd.Long = a.p.T("circular.long")
	cmd.Flags().StringVar((*string)(&circular.To), "to", string(notices.Everyone), a.p.T("circular.flag_to"))
	cmd.Flags().StringVar(&circular.Subject, "subject", "", a.p.T("circular.subject"))
	cmd.Flags().StringVar(&circular.Text, "text", "", a.p.T("circular.text"))
	a.yesFlag(cmd, &confirmed, "circular.flag_yes")
	return cmd
}
