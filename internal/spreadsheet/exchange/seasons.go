package exchange

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/rules/duel"
)

var balanceFields = []game.Field{
	{Name: "points", Kind: game.Whole, Min: -season.MaxFigure, Max: season.MaxFigure, Required: true},
	{Name: "attack", Kind: game.Whole, Min: duel.Rounds, Max: duel.MaxPoints},
	{Name: "defence", Kind: game.Whole, Min: duel.Rounds, Max: duel.MaxPoints},
}

// Balances are a sheet of opening balances.
type Balances struct {
	Openings []seasons.Opening
	Notes    []locale.Message // what was left out or assumed
}

// ImportBalances sets opening points and budgets in a season, which is made on
// first use. They replace a player's earlier opening balance.
func ImportBalances(ctx context.Context, c *club.Club, by club.Actor, id string, file spreadsheet.File) (Balances, error) {
	columns := columnsOf(nil, balanceFields)
	columns[1].Required = true
	r, err := newReader(file, columns)
	if err != nil {
		return Balances{}, err
	}
	read := Balances{Notes: r.Notes}
	for _, row := range r.Rows {
		values, _ := r.values(row, balanceFields)
		opening := seasons.Opening{Points: values.Int("points")}
		opening.Name, _ = r.name(row)
		if attack, defence := values.Int("attack"), values.Int("defence"); attack != 0 || defence != 0 {
			start := duel.StartingBudget()
			opening.Budget = game.Budget{Attack: cmp.Or(attack, start.Attack), Defence: cmp.Or(defence, start.Defence)}
		}
		read.Openings = append(read.Openings, opening)
	}
	if err := r.Err(); err != nil {
		return Balances{}, err
	}
	return read, seasons.OpenBalances(ctx, c, by, id, read.Openings...)
}

// SeasonTable returns a season's standings, with the points of each tournament.
// If they are whole, it reads back as the opening balances of another season or club.
func SeasonTable(p *locale.Printer, s seasons.Table) spreadsheet.Table {
	fields := balanceFields
	if !s.Budgets {
		fields = fields[:1]
	}
	table := newTable(p, locale.Verbatim(s.Title), "rank", nameKey)
	addFields(&table, p, fields)
	addHeadings(&table, p, "extra")
	for _, t := range s.Events {
		table.Headings = append(table.Headings, p.T("column.earned", locale.Text("title", t.Title)))
	}
	for _, r := range s.Rows {
		row := slices.Concat(numbers(r.Rank), texts(r.Name), []spreadsheet.Cell{spreadsheet.Number(r.Points.Float())}, numbers(r.Budget.Attack, r.Budget.Defence)[:len(fields)-1], numbers(r.Extra))
		for i := range s.Events {
			result, played := r.Earned[i]
			if row = append(row, numberIf(played, result.Points.Float())); result.Dropped {
				row[len(row)-1] = spreadsheet.Text(p.T("circuit.dropped_cell", locale.Exact("points", result.Points)))
			}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
