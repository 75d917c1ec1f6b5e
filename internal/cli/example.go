package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/demo"
	"github.com/arbitre-club/arbitre/internal/example"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) exampleCommand() *cobra.Command {
	var remove, confirmed bool
	cmd := a.clubCommand("example", func(ctx context.Context, c *club.Club, _ []string) error {
		if remove {
			return a.told(demo.Remove(ctx, c, referee, confirmed), locale.M("demo.removed"))
		}
		return a.told(example.Fill(ctx, c, referee), locale.M("demo.added_here"))
	})
	cmd.Flags().BoolVar(&remove, "remove", false, a.p.T("demo.flag_remove"))
	a.yesFlag(cmd, &confirmed, "demo.flag_yes")
	return cmd
}
