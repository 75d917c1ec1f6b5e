package exchange

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/slips"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/rules"
)

// recordedSlip returns the slip that counts in a match, if one does.
func recordedSlip(t club.Tournament, m *tournament.Match) ([2]game.Values, bool) {
	return padOf(t).Recorded(m.Play(), t.Labels.Text)
}

// withPenalties gives the halves that say nothing of a penalty the one already recorded. A penalty of 0 lifts it.
func (batch slipBatch) withPenalties(m *tournament.Match, halves [2]game.Values) [2]game.Values {
	old, _ := recordedSlip(batch.t, m)
	for i, half := range halves {
		if half != nil && half[slips.PenaltyBox] == "" && old[i][slips.PenaltyBox] != "" {
			half[slips.PenaltyBox], half[slips.ReasonBox] = old[i][slips.PenaltyBox], cmp.Or(half[slips.ReasonBox], old[i][slips.ReasonBox])
		}
	}
	return halves
}

// stands reports whether a slip says what is already the result of a match.
func stands(t club.Tournament, m *tournament.Match, slip [2]game.Values) bool {
	if old, counts := recordedSlip(t, m); counts {
		return sameHalf(t, m.Sides[0], slip[0], old[0]) && sameHalf(t, m.Sides[1], slip[1], old[1])
	}
	// Whoever withdraws forfeits with no slip.
	return m.Outcome.How == facts.Forfeit && slip[0].Flag(slips.AbsentBox) == (m.Outcome.Winner != rules.A) && slip[1].Flag(slips.AbsentBox) == (m.Outcome.Winner != rules.B)
}

func sameHalf(t club.Tournament, entrant int, a, b game.Values) bool {
	return padOf(t).Same(a, b, t.Sheet(entrant, t.Labels))
}

// slipTable returns a row for each player of some matches: filled in where a
// slip counts, and otherwise blank but for what the entrant's sheet gives.
func slipTable(p *locale.Printer, t club.Tournament, matches []*tournament.Match) spreadsheet.Table {
	matches = slices.DeleteFunc(matches, (*tournament.Match).Unopposed)
	boxes := padOf(t).Boxes()
	var typed []game.Values
	for _, m := range matches {
		slip, counts := recordedSlip(t, m)
		for i, entrant := range m.Sides {
			values := t.Sheet(entrant, t.Labels).Only(boxes.Usual)
			if counts {
				values = slip[i]
			}
			typed = append(typed, values)
		}
	}
	// Columns that are seldom used only crowd a blank sheet.
	fields := slices.DeleteFunc(boxes.Fields(), func(f game.Field) bool {
		seldom := slices.ContainsFunc(boxes.Counted, func(c game.Field) bool { return c.Name == f.Name })
		return seldom && !slices.ContainsFunc(typed, func(v game.Values) bool { return v[f.Name] != "" })
	})
	table := newTable(p, Slips.Name(), roundKey, tableKey, nameKey, opponentKey)
	addFields(&table, p, fields)
	for i, values := range typed {
		m, side := matches[i/2], i%2
		table.Rows = append(table.Rows, slices.Concat(
			numbers(m.Round, m.Table), texts(t.Name(m.Sides[side]), t.Name(m.Sides[1-side])), fieldCells(p, fields, values)))
	}
	return table
}
