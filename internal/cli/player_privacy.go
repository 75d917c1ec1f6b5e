package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
)

func (a *app) playerExportCommand() *cobra.Command {
	return a.onPlayer("player_export", func(ctx context.Context, c *club.Club, p club.Player, _ []string) error {
		data, err := privacy.Export(ctx, c, referee, p.ID)
		if err != nil {
			return err
		}
		return a.writeJSON(data)
	})
}

func (a *app) playerEraseCommand() *cobra.Command {
	var confirmed bool
	cmd := a.onPlayer("player_erase", func(ctx context.Context, c *club.Club, p club.Player, _ []string) error {
		told, err := privacy.Erase(ctx, c, referee, p.ID, confirmed)
		a.sayAll(told)
		return err
	})
	a.yesFlag(cmd, &confirmed, "erase.flag_yes")
	return cmd
}
