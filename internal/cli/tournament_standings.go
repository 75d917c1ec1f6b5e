package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/groups"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
)

// standingsBlocks show the standings, pool by pool, then those of the teams.
func (a *app) standingsBlocks(t club.Tournament, prices seasons.Prices) (blocks []document.Block) {
	for _, rows := range groups.Pools(t.Standings()) {
		title := a.p.T("cli_club.standings")
		if len(rows) > 0 && rows[0].Pool != 0 {
			title = a.p.Say(story.PoolName(rows[0].Pool))
		}
		blocks = append(blocks, document.Heading(title), a.standingsTable(t, prices, rows))
	}
	if teams := groups.By(t.Tournament, t.Labels, column.Team); len(teams) > 0 {
		blocks = append(blocks, document.Heading(a.p.T("column.teams")), a.sumsTable(t, teams))
	}
	return blocks
}

func (a *app) sumsTable(t club.Tournament, sums []groups.Group) document.Table {
	table := document.Table{Columns: a.columns("#rank", "name", "#points", "members")}
	table.Rows = mapped(sums, func(g groups.Group) []string {
		members := mapped(g.Rows, func(row tournament.Standing) string { return t.Name(row.Entrant) })
		return []string{strconv.Itoa(g.Rank), g.Value, a.p.Exact(g.Points), a.p.List(members)}
	})
	return table
}

// groupsDocument cuts the standings by a column: its values' totals, then the ranking within each.
func (a *app) groupsDocument(t club.Tournament, prices seasons.Prices, by string) (document.Document, error) {
	c, err := t.Groupings().Find(by)
	if err != nil {
		return document.Document{}, err
	}
	all := groups.By(t.Tournament, t.Labels, c.Name)
	for i := range all {
		all[i].Value = c.Show(a.p, all[i].Value)
	}
	doc := document.Document{Title: t.Title}
	doc.Add(document.Heading(a.p.Say(c.Label())), a.sumsTable(t, all))
	for _, g := range groups.InOrder(t.Tournament, t.Labels, c) {
		doc.Add(document.Heading(c.Show(a.p, g.Value)), a.standingsTable(t, prices, g.Rows))
	}
	return doc, nil
}

func (a *app) tournamentAdjustCommand() *cobra.Command {
	var typed, reason string
	cmd := a.clubCommand("tournament_adjust", func(ctx context.Context, c *club.Club, args []string) error {
		t, entrants, err := refereeing.FindEntrants(ctx, c, args[0], args[1])
		if err != nil {
			return err
		}
		points, err := tournament.AdjustmentField().ReadNumber(typed)
		if err != nil {
			return err
		}
		return a.printChange(refereeing.AdjustTotal(ctx, c, referee, t.ID, entrants[0], points, reason))
	}, tournamentArg, entrantArg)
	cmd.Flags().StringVar(&typed, "points", "", a.p.T("option.adjust_total"))
	_ = cmd.MarkFlagRequired("points")
	a.reasonFlag(cmd, &reason)
	return cmd
}
