package public

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/tournament/groups"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// A ranking is one table of standings: the whole field's, a pool's, or that of one value of a column.
type ranking struct {
	Title locale.Message // zero for the whole field
	URL   string         // of a page that shows it alone, if there is one
	Lines []standingLine
}

// wholeRankings returns the standings, pool by pool.
func wholeRankings(t view.PublicTournament) (rankings []ranking) {
	if !t.Started() {
		return nil
	}
	for _, rows := range groups.Pools(t.Standings()) {
		one := ranking{Lines: standingLines(t, rows)}
		if rows[0].Pool != 0 {
			one.Title = story.PoolName(rows[0].Pool)
		}
		rankings = append(rankings, one)
	}
	return rankings
}

// askedColumn returns the column that the query names in "by", or else a default, which may be "".
func askedColumn(r *page.Request, t view.PublicTournament, otherwise string) (column.Column, error) {
	name := cmp.Or(r.Text("by"), otherwise)
	if name == "" {
		return column.Column{}, nil
	}
	return groups.Find(t.Groupings(), name)
}

// askedRankings returns the standings, cut by the column that the query names, and kept to its "value" if it has one.
func askedRankings(r *page.Request, t view.PublicTournament) (by column.Column, rankings []ranking, err error) {
	if by, err = askedColumn(r, t, ""); err != nil || by.Name == "" || !t.Started() {
		return by, wholeRankings(t), err
	}
	for _, g := range groups.InOrder(t.Tournament.Tournament, t.Labels, by) {
		if value := r.Text("value"); value == "" || names.Same(value, g.Value) {
			rankings = append(rankings, ranking{
				Title: locale.M("common.labelled", locale.Sub("label", by.Label()), locale.Text("text", by.Show(r.Printer, g.Value))),
				URL:   t.URL + "/standings?" + url.Values{"by": {by.Name}, "value": {g.Value}}.Encode(), Lines: standingLines(t, g.Rows),
			})
		}
	}
	if len(rankings) == 0 {
		return by, nil, page.ErrNoPage
	}
	return by, rankings, nil
}

type teamsView struct {
	T     view.PublicTournament
	By    column.Column
	Teams []teamLine
}

type teamLine struct {
	groups.Group
	Members []standingLine
}

// Pending reports whether the total still lacks a match under way.
func (l teamLine) Pending() bool {
	return slices.ContainsFunc(l.Members, func(m standingLine) bool { return m.Pending })
}

func teamLines(t view.PublicTournament, by column.Column) (lines []teamLine) {
	for _, g := range groups.By(t.Tournament.Tournament, t.Labels, by.Name) {
		g.Value = by.Show(t.Printer, g.Value)
		lines = append(lines, teamLine{Group: g, Members: standingLines(t, g.Rows)})
	}
	return lines
}

// showTeams ranks the teams, or the values of another column, by the sum of their members' points.
func showTeams(r *page.Request, t view.PublicTournament) error {
	by, err := askedColumn(r, t, column.Team)
	if err != nil {
		return err
	}
	return r.Render("public-teams", teamsView{T: t, By: by, Teams: teamLines(t, by)})
}
