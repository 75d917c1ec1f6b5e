package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/ratings"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) ratingCommand() *cobra.Command {
	gameID := duels.ID
	show := a.outputCommand("rating_show", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		rows, err := ratings.Table(ctx, c, gameID)
		if err != nil {
			return err
		}
		name, err := c.GameName(ctx, gameID)
		if err != nil {
			return err
		}
		return out.write(a.ratingsDocument(name, rows), struct {
			Game    string                `json:"game"`
			Ratings []jsonapi.RatedPlayer `json:"ratings"`
		}{gameID, mapped(rows, jsonapi.RatedPlayerOf)})
	})
	choiceFlag(show, &gameID, "game", a.p.T("option.rated_game"), games.All(nil).IDs()...)
	return a.group("rating", show)
}

func (a *app) ratingsDocument(game locale.Message, rows []ratings.Row) document.Document {
	doc := document.Document{Title: a.p.T("rating.of_game", locale.Sub("game", game))}
	doc.Add(a.tableOr("rating.none", a.columns("#rank", "name", "#rating", "#margin", "#matches", "note"), mapped(rows, func(r ratings.Row) []string {
		note := ""
		if r.Provisional() {
			note = a.p.T("rating.provisional")
		}
		return []string{strconv.Itoa(r.Rank), r.Name, strconv.Itoa(r.Points()), "± " + strconv.Itoa(r.Margin()), strconv.Itoa(r.Games), note}
	})))
	return doc
}
