package cli

import (
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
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
	c, err := groups.Find(t.Groupings(), by)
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

// standingsTable shows rows of the standings. A bracket has no points but the season's.
func (a *app) standingsTable(t club.Tournament, prices seasons.Prices, rows []tournament.Standing) document.Table {
	points, tieBreaks := "#points", t.Settings.TieBreaks
	if !t.Traits().ByPoints {
		points, tieBreaks = "#season_points", nil
	}
	table := document.Table{Columns: a.columns("#rank", "name", points, "record")}
	for _, b := range tieBreaks {
		table.Columns = append(table.Columns, document.Column{Title: a.p.Say(t.TieBreakName(b)), Numeric: true})
	}
	table.Columns = append(table.Columns, a.columns("note")...)
	for _, s := range rows {
		if price, priced := prices[s.Entrant]; priced && !t.Traits().ByPoints && t.Finished() {
			s.Points = price
		}
		row := []string{blankIfZero(s.Rank), t.Name(s.Entrant), a.p.Exact(s.Points), strconv.Itoa(s.Wins) + "/" + strconv.Itoa(s.Ties) + "/" + strconv.Itoa(s.Losses)}
		for _, figure := range s.Figures {
			if row = append(row, ""); figure.Over != 0 {
				row[len(row)-1] = a.p.Decimal(figure.Float(), 2)
			}
		}
		table.Rows = append(table.Rows, append(row, a.standingNote(t, s)))
	}
	return table
}

func (a *app) standingNote(t club.Tournament, s tournament.Standing) string {
	var notes []string
	e := t.Entrant(s.Entrant)
	if !e.Budget.IsZero() {
		notes = append(notes, e.Budget.String())
	}
	if s.Award.Attack+s.Award.Defence > 0 && t.Season != "" && !t.House(e.Number) {
		notes = append(notes, a.p.T("cli_club.gains", locale.Int("attack", s.Award.Attack), locale.Int("defence", s.Award.Defence)))
	}
	if members := t.Profile(e.Number).Members; len(members) > 0 {
		notes = append(notes, a.p.List(members))
	}
	for _, adjustment := range e.Adjustments {
		notes = append(notes, a.p.Say(t.Labels.Adjustment(adjustment)))
	}
	if s.PartedBy != "" {
		notes = append(notes, a.p.T("cli_club.parted_by", locale.Sub("tiebreak", t.TieBreakName(s.PartedBy))))
	}
	if s.Struck {
		notes = append(notes, a.p.T("tournament.struck"))
	} else if e.Withdrawn {
		notes = append(notes, a.p.T("cli_club.withdrawn"))
	}
	if t.House(e.Number) {
		notes = append(notes, a.p.T("house.badge"))
	}
	if e.StandIn {
		notes = append(notes, a.p.T("cli_club.stand_in"))
	}
	return strings.Join(notes, " · ")
}
