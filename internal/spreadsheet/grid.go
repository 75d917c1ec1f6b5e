package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// A grid is a file's cells before they have a meaning.
type grid struct {
	rows      []gridRow // blank ones left out
	separator byte      // 0 in a workbook
	fault     error     // why the rows stop short, if they do
}

type gridRow struct {
	number int
	cells  []string
}

func (r gridRow) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

func blank(cell string) bool { return strings.TrimSpace(cell) == "" }

func allBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !blank(cell) })
}

// add keeps a row unless it is blank, and sets the fault if it is beyond a limit.
func (g *grid) add(number int, cells []string) {
	kept := min(len(cells), MaxColumns)
	switch {
	case allBlank(cells):
	case !allBlank(cells[kept:]):
		g.fault = refusal.TooLarge("sheet.too_wide", locale.Int("row", number), locale.Int("limit", MaxColumns))
	case len(g.rows) == MaxRows:
		g.fault = refusal.TooLarge("sheet.too_long", locale.Count(MaxRows))
	default:
		g.rows = append(g.rows, gridRow{number, slices.Clone(cells[:kept])})
	}
}

// contents reads the grid under a heading, or as a bare list if the heading names nothing.
func (g grid) contents(h heading, columns []Column) (*Contents, error) {
	switch {
	case g.fault != nil:
		return nil, g.fault
	case len(g.rows) == 0:
		return nil, refusal.Invalid("sheet.empty")
	case len(h.places) == 0 && h.index < 0:
		return g.list(columns)
	}
	if err := h.check(g, columns); err != nil {
		return nil, err
	}
	s := &Contents{places: h.places}
	top, body := gridRow{}, g.rows[h.index+1:]
	if h.index >= 0 {
		top = g.rows[h.index]
	}
	if h.index > h.above {
		s.note("sheet.note_title", locale.Int("row", top.number))
	}
	if unused := h.unused(); len(unused) > 0 {
		s.note("sheet.note_unused", locale.Count(len(unused)), locale.List("headings", unused))
	}
	statuses := h.statusColumns()
	for _, row := range s.withoutTotals(body) {
		if slices.Equal(row.cells, top.cells) { // repeated at a page break
			continue
		}
		cause := row.opensOtherList()
		if cause.IsZero() {
			cause = g.misfit(row, h, columns)
		}
		if !cause.IsZero() {
			s.problems = append(s.problems, problem{row.number, wholeRow, cause})
			continue
		}
		kept := len(s.Rows)
		if s.addRow(row, columns); len(s.Rows) > kept {
			s.Rows[kept].Cancelled = row.cancellation(statuses)
		}
	}
	if len(s.Rows) == 0 && len(s.problems) == 0 {
		return nil, refusal.Invalid("sheet.no_rows", locale.Int("row", top.number))
	}
	return s, nil
}

func (s *Contents) note(key string, args ...locale.Arg) {
	s.Notes = append(s.Notes, locale.M(key, args...))
}

func (s *Contents) addRow(from gridRow, columns []Column) {
	row := Row{Number: from.number, cells: map[string]string{}}
	for _, c := range columns {
		var parts []string
		for _, i := range s.places[c.Key].columns {
			if cause := spoilt(from.cell(i)); !cause.IsZero() && !c.Aside {
				s.problems = append(s.problems, problem{from.number, i, cause})
			}
			parts = append(parts, names.Clean(from.cell(i)))
		}
		text := strings.TrimSpace(strings.Join(parts, " "))
		if c.Numeric {
			text = plainNumber(text)
		}
		if text != "" {
			row.cells[c.Key] = text
		}
	}
	if slices.ContainsFunc(columns, func(c Column) bool { return !c.Aside && row.cells[c.Key] != "" }) {
		s.Rows = append(s.Rows, row)
	}
}

var (
	errorValue = lazyregexp.New(`^(#(DIV/0!|N/A|NAME\?|NOM ?\?|NULL?!|NUM!|NOMBRE!|REF!|VALUE!|VALEUR!|ERROR!|#{2,})|Err ?:\d{3})$`)
	// garbled matches a letter lost in decoding, or UTF-8 or Latin-9 that was read as Windows-1252.
	garbled = lazyregexp.New(`\x{FFFD}|Ã[\x{A1}-\x{BF}‰ˆ€‡]|â€™|\pL[¼½]\pL`)
)

// spoilt returns why a cell no longer holds what was meant, if so.
func spoilt(cell string) locale.Message {
	cell = strings.TrimSpace(cell)
	switch {
	case cell == uncalculated:
		return locale.M("sheet.uncalculated")
	case errorValue().MatchString(cell):
		return locale.M("sheet.error_value", locale.Excerpt("value", cell))
	case garbled().MatchString(cell):
		return locale.M("sheet.garbled", locale.Text("value", names.Clean(names.Excerpt(cell))))
	}
	return locale.Message{}
}

var (
	machineNumber = lazyregexp.New(`^-?\d+([.,]\d{10,}|([.,]\d+)?[eE][+-]?\d{1,2})$`)
	groupedNumber = lazyregexp.New(`^-?\d{1,3}( \d{3})+([.,]\d+)?$`)
)

// plainNumber rewrites 1.25E+01 and 12.499999999999998 as 12.5, "1 042" as 1042,
// and a lone dash as a blank. It leaves any other text alone.
func plainNumber(text string) string {
	switch {
	case text == "-", text == "–", text == "—":
		return ""
	case groupedNumber().MatchString(text):
		return strings.ReplaceAll(text, " ", "")
	case !machineNumber().MatchString(text):
		return text
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', 9, 64), "0"), ".")
}
