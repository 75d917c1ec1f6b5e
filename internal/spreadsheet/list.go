package spreadsheet

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

var bullet = lazyregexp.New(`^\s*([-–*•]|\d{1,4}[.)])\s+`)

// list reads a grid that has no headings as the values of the first column.
func (g grid) list(columns []Column) (*Contents, error) {
	s := &Contents{}
	if g.hasTitle() {
		s.note("sheet.note_list_title", locale.Int("row", g.rows[0].number))
		g.rows = g.rows[1:]
	}
	column := slices.IndexFunc(g.rows[0].cells, func(cell string) bool { return !blank(cell) })
	isList := !slices.ContainsFunc(columns[1:], func(c Column) bool { return c.Required })
	bulleted := true
	for _, row := range g.rows {
		isList = isList && !blank(row.cell(column)) && allBlank(row.cells[:column]) && allBlank(row.cells[column+1:])
		bulleted = bulleted && bullet().MatchString(row.cell(column))
	}
	if !isList {
		return nil, noHeadings(g.rows[0], columns)
	}
	s.places = map[string]place{columns[0].Key: {columns: []int{column}}}
	s.note("sheet.note_list", locale.Sub("column", columns[0].Label))
	for _, row := range s.withoutTotals(g.rows) {
		if cause := row.opensOtherList(); !cause.IsZero() {
			s.problems = append(s.problems, problem{row.number, wholeRow, cause})
		}
		if bulleted {
			row.cells[column] = bullet().ReplaceAllString(row.cells[column], "")
		}
		s.addRow(row, columns[:1])
	}
	if len(s.Rows) == 0 {
		return nil, refusal.Invalid("sheet.empty")
	}
	return s, nil
}

func noHeadings(first gridRow, columns []Column) error {
	cells := excerpts(first.cells)
	return refusal.Invalid("sheet.no_headings").With(heading{}.missing(columns)...).With(
		locale.M("sheet.first_row", locale.Int("row", first.number), locale.List("cells", cells[:min(len(cells), quoted)])))
}

// quoted is how many of a row's cells are enough to recognise it.
const quoted = 8
