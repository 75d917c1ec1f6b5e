package spreadsheet

import (
	"cmp"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// maxListed keeps the refusal of a wholly wrong file readable.
const maxListed = 200

// wholeRow stands for the column of a problem that is in no single cell.
const wholeRow = -1

type problem struct {
	row, column int // row is 0 for a problem of the sheet as a whole
	cause       locale.Message
}

// Blame notes a fault in a row's cell, or in the row as a whole if the sheet has
// no column of that key. Only a cell's first fault is kept.
func (s *Contents) Blame(row Row, key string, cause locale.Message) {
	s.problems = append(s.problems, problem{row.Number, s.column(key), cause})
}

// BlameSheet notes a fault that is in no one row, such as a row that is missing.
func (s *Contents) BlameSheet(cause locale.Message) {
	s.problems = append(s.problems, problem{0, wholeRow, cause})
}

// Locate returns a remark about a cell, prefixed with its row and column.
func (s *Contents) Locate(row Row, key string, remark locale.Message) locale.Message {
	return problem{row.Number, s.column(key), remark}.message()
}

func (s *Contents) column(key string) int {
	if p, ok := s.places[key]; ok {
		return p.columns[len(p.columns)-1]
	}
	return wholeRow
}

// Err returns one refusal that lists every fault in the order of the file, or nil.
func (s *Contents) Err() error {
	if len(s.problems) == 0 {
		return nil
	}
	problems := slices.Clone(s.problems)
	slices.SortStableFunc(problems, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.column, b.column))
	})
	problems = slices.CompactFunc(problems, func(a, b problem) bool {
		return a.row == b.row && a.column == b.column && a.column != wholeRow
	})
	var details []locale.Message
	for _, p := range problems[:min(len(problems), maxListed)] {
		details = append(details, p.message())
	}
	if more := len(problems) - maxListed; more > 0 {
		details = append(details, locale.M("sheet.more_problems", locale.Count(more)))
	}
	return refusal.Invalid("sheet.problems", locale.Count(len(problems))).With(details...)
}

func (p problem) message() locale.Message {
	row, cause := locale.Int("row", p.row), locale.Sub("cause", p.cause)
	switch {
	case p.row == 0:
		return p.cause
	case p.column == wholeRow:
		return locale.M("sheet.at_row", row, cause)
	default:
		return locale.M("sheet.at_cell", row, locale.Text("column", letters(p.column)), cause)
	}
}

// letters names a column as a spreadsheet does: A for 0, AA for 26.
func letters(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // it refuses only what is far beyond MaxColumns
	return name
}
