package spreadsheet

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// A layout is a file's cells, and which of its columns is what.
type layout struct {
	grid    grid
	heading heading
	notes   []locale.Message
}

func readLayout(file File, columns []Column) (l layout, err error) {
	if len(file.Data) > MaxBytes {
		return l, refusal.TooLarge("sheet.too_big", locale.Int("limit", MaxBytes/megabyte))
	}
	known := newGlossary(columns)
	if bytes.HasPrefix(file.Data, []byte(zipSignature)) {
		l, err = readWorkbook(file, known)
	} else {
		l, err = readText(file.Data, known)
	}
	if err != nil || l.grid.fault != nil || len(l.grid.rows) == 0 {
		return l, err
	}
	l.findRow(file, known)
	l.skipEmptyBuiltIns(known)
	ignored, err := l.choose(file.Choices, known)
	if err != nil {
		return l, err
	}
	l.findAddresses(columns, ignored)
	return l, nil
}

// findRow settles which row is the headings, if no known word has: the one that the person means, or none.
func (l *layout) findRow(file File, known glossary) {
	for _, choice := range file.Choices {
		holds := func(row gridRow) bool { return columnHeaded(row.cells, choice.Column) >= 0 }
		at := slices.IndexFunc(l.grid.rows[:min(len(l.grid.rows), headingDepth)], holds)
		if at >= 0 && !columnLetters().MatchString(choice.Column) && columnHeaded(l.heading.cells, choice.Column) < 0 {
			l.heading = readHeading(at, l.grid.rows[at].cells, known)
		}
	}
	switch {
	case l.heading.cells != nil:
	case file.Headed:
		l.heading = readHeading(0, l.grid.rows[0].cells, known)
	default:
		l.heading = heading{index: -1, places: map[string]place{}}
	}
}

// values returns what a column holds under the headings, blanks aside.
func (l *layout) values(column int) (values []string) {
	for _, row := range l.grid.rows[l.heading.index+1:] {
		if cell := strings.TrimSpace(row.cell(column)); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

func (l *layout) width() (width int) {
	for _, row := range l.grid.rows {
		width = max(width, len(row.cells))
	}
	return width
}

var address = lazyregexp.New(`^[^@\s]+@[^@\s]+\.[^@\s]+$`)

// skipEmptyBuiltIns prefers a form's own question to a built-in column of the same meaning that holds nothing.
func (l *layout) skipEmptyBuiltIns(known glossary) {
	for _, c := range known.columns {
		h := l.heading
		p := h.places[c.Key]
		if len(p.columns) != 1 || slices.ContainsFunc(l.values(p.columns[0]), func(v string) bool { return !c.Address || strings.Contains(v, "@") }) {
			continue
		}
		cells := slices.Clone(h.cells)
		cells[p.columns[0]] = ""
		if other, found := readHeading(h.index, cells, known).places[c.Key]; found {
			h.places[c.Key] = other
		}
	}
}

// findAddresses takes the one unused column that is full of addresses, if the file
// has no other, and gives nobody the address of another. It points out any that it leaves.
func (l *layout) findAddresses(columns []Column, ignored []int) {
	at := slices.IndexFunc(columns, func(c Column) bool { return c.Address })
	if at < 0 {
		return
	}
	places, full := l.heading.places, []int{}
	for i := range l.width() {
		values := l.values(i)
		if l.heading.keyOf(i) == "" && !slices.Contains(ignored, i) && 2*len(slices.DeleteFunc(slices.Clone(values), address().MatchString)) < len(values) {
			full = append(full, i)
		}
	}
	if _, found := places[columns[at].Key]; found && len(l.values(places[columns[at].Key].columns[0])) > 0 || len(full) == 0 {
		return
	}
	if len(places) == 0 && len(full) == 1 && l.width() == 2 { // a bare list of names and addresses
		places[columns[0].Key] = place{columns: []int{1 - full[0]}}
	}
	values := l.values(full[0])
	sound := !slices.ContainsFunc(values, func(v string) bool { return !address().MatchString(v) })
	if len(places) > 0 && len(full) == 1 && sound && len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values) {
		places[columns[at].Key] = place{columns: full}
		l.notes = append(l.notes, locale.M("sheet.note_addresses_taken", locale.Text("column", l.title(full[0]))))
		return
	}
	for _, i := range full {
		l.notes = append(l.notes, locale.M("sheet.note_addresses_left", locale.Text("column", l.title(i))))
	}
}

// title names a column by its letters, and its heading if it has one.
func (l *layout) title(column int) string {
	if heading := excerpts([]string{gridRow{cells: l.heading.cells}.cell(column)}); heading != nil {
		return letters(column) + " (" + heading[0] + ")"
	}
	return letters(column)
}

// keyOf returns the key of the wanted column that one of the file's is read as, or "".
func (h heading) keyOf(column int) string {
	for _, key := range slices.Sorted(maps.Keys(h.places)) {
		if slices.Contains(h.places[key].columns, column) {
			return key
		}
	}
	return ""
}
