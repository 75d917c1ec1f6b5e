// Package groups cuts a tournament's standings by club or by one of the
// organiser's public columns: for teams, and for prizes.
package groups

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A Group is the ranked entrants who have one value in a column.
type Group struct {
	Rank   int    // among the groups; shared on equal points
	Value  string // as the best of them has it
	Points exact.Number
	Rows   []tournament.Standing // best first, ranked among themselves
}

// Find returns, among the columns that can cut the standings, the one with a typed name.
func Find(among column.Columns, typed string) (column.Column, error) {
	c, err := among.Find(typed)
	if refused, ok := refusal.As(err); ok {
		return c, refusal.NotFound("groups.no_cut", locale.Excerpt("name", typed)).With(refused.Details...)
	}
	return c, err
}

// By returns the groups of a column, or of [column.Club], by the sum of their points.
func By(t *tournament.Tournament, labels tournament.Labels, name string) (groups []Group) {
	order := func(a, b tournament.Standing) int {
		if a.Rank == b.Rank && a.Pool != b.Pool {
			return b.Points.Cmp(a.Points)
		}
		return cmp.Compare(a.Rank, b.Rank)
	}
	places := map[string]int{}
	for _, row := range slices.SortedStableFunc(slices.Values(t.Standings()), order) {
		value := labels.Cells[row.Entrant][name]
		if name == column.Club {
			value = labels.Text(t.Entrant(row.Entrant).Club)
		}
		key := names.Key(value)
		if key == "" || row.Rank == 0 {
			continue
		}
		if _, known := places[key]; !known {
			places[key], groups = len(groups), append(groups, Group{Value: value})
		}
		g := &groups[places[key]]
		g.Points, g.Rows = g.Points.Add(row.Points), append(g.Rows, row)
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return b.Points.Cmp(a.Points) })
	for i := range groups {
		if groups[i].Rank = i + 1; i > 0 && groups[i].Points == groups[i-1].Points {
			groups[i].Rank = groups[i-1].Rank
		}
		overall := slices.Clone(groups[i].Rows)
		for j := range overall {
			row := &groups[i].Rows[j]
			if row.Rank, row.PartedBy = j+1, ""; j > 0 && order(overall[j-1], overall[j]) == 0 {
				row.Rank = groups[i].Rows[j-1].Rank
			}
		}
	}
	return groups
}

// InOrder returns the groups of a column in the order of their values, as prizes are listed.
func InOrder(t *tournament.Tournament, labels tournament.Labels, c column.Column) []Group {
	groups := By(t, labels, c.Name)
	slices.SortFunc(groups, func(a, b Group) int { return c.Compare(a.Value, b.Value) })
	return groups
}

// Pools cuts standings into those of each pool. Without pools they stay whole.
func Pools(rows []tournament.Standing) (pools [][]tournament.Standing) {
	from := 0
	for i, row := range rows {
		if row.Pool != rows[from].Pool {
			pools, from = append(pools, rows[from:i]), i
		}
	}
	return append(pools, rows[from:])
}
