package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/publish"
	"github.com/arbitre-club/arbitre/internal/web"
)

func (a *app) publishCommand() *cobra.Command {
	return a.clubCommand("publish", func(ctx context.Context, c *club.Club, args []string) error {
		site, err := web.New(web.Config{Club: c})
		if err != nil {
			return err
		}
		count, err := publish.ToFolder(ctx, c, site.PublicPages, args[0])
		return a.told(err, locale.M("publish.done", locale.Count(count), locale.Text("folder", args[0])))
	}, argument{name: "folder", file: true})
}
