package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

var gameArg = argument{name: "game", suggest: func(_ context.Context, c *club.Club, _ []string) ([]string, error) { return c.Games().IDs(), nil }}

func (a *app) ladderCommand() *cobra.Command {
	var reach string
	var confirmed bool
	open := a.ladderSubcommand("ladder_open", func(ctx context.Context, c *club.Club, gameID string, _ int) error {
		return ladders.Open(ctx, c, referee, gameID, reach)
	})
	open.Flags().StringVar(&reach, "reach", "", a.p.T("option.reach"))
	remove := a.ladderSubcommand("ladder_remove", func(ctx context.Context, c *club.Club, gameID string, player int) error {
		return ladders.Leave(ctx, c, referee, gameID, player, confirmed)
	}, playerArg)
	a.yesFlag(remove, &confirmed, "option.go_ahead")
	return a.group("ladder",
		a.ladderSubcommand("ladder_show", func(context.Context, *club.Club, string, int) error { return nil }),
		open,
		a.ladderSubcommand("ladder_close", func(ctx context.Context, c *club.Club, gameID string, _ int) error {
			return ladders.Close(ctx, c, referee, gameID)
		}),
		a.ladderSubcommand("ladder_add", func(ctx context.Context, c *club.Club, gameID string, player int) error {
			return ladders.Join(ctx, c, referee, gameID, player)
		}, playerArg),
		remove,
	)
}

// ladderSubcommand returns a command that acts on a game's ladder, for a player if it takes one, then shows it.
func (a *app) ladderSubcommand(key string, act func(ctx context.Context, c *club.Club, gameID string, player int) error, more ...argument) *cobra.Command {
	return a.outputCommand(key, func(ctx context.Context, c *club.Club, args []string, out *output) (err error) {
		var player club.Player
		if len(args) > 1 {
			if player, err = c.PlayerNamed(ctx, args[1]); err != nil {
				return err
			}
		}
		if err := act(ctx, c, args[0], player.ID); err != nil {
			return err
		}
		l, err := ladders.Find(ctx, c, args[0])
		if err != nil {
			return err
		}
		doc := document.Document{Title: a.p.Say(l.Title())}
		doc.Add(document.Paragraph{Text: a.p.Say(l.Terms())})
		if len(l.Rungs) > 0 {
			doc.Add(document.Table{Columns: a.columns("#rank", "name", "record"), Rows: mapped(l.Rungs, func(r ladders.Rung) []string {
				return []string{strconv.Itoa(r.Rank), r.Name, fmt.Sprintf("%d/%d/%d", r.Wins, r.Ties, r.Losses)}
			})})
		}
		return out.write(doc, jsonapi.LadderOf(l))
	}, append([]argument{gameArg}, more...)...)
}
