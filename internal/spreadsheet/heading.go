package spreadsheet

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// headingDepth is how many rows from the top may be the headings, blank ones aside.
const headingDepth = 30

// A place is where a wanted column is in the file.
type place struct {
	columns   []int // one, or a first name's and a last name's
	closeness closeness
	halves    bool  // it may be half of a name, as "Nom" is and "Joueur" is not
	rivals    []int // other columns with as good a claim
}

// A heading is a row taken as the headings of a grid.
type heading struct {
	index    int // in the grid's rows; -1 if the columns are known without any headings
	above    int // 1 if the row above is part of it
	cells    []string
	places   map[string]place
	complete bool // as it was read, it names something and lacks no required column
}

// found is how many of the file's columns the heading accounts for.
func (h heading) found() int {
	n := 0
	for _, p := range h.places {
		n += len(p.columns)
	}
	return n
}

func (h heading) beats(other heading) bool {
	if h.complete != other.complete {
		return h.complete
	}
	return h.found() > other.found()
}

// findHeading returns the row near the top that names the most wanted columns.
// It has no places if no row names any.
func findHeading(g grid, known glossary) heading {
	best := readHeading(0, nil, known)
	for i, row := range g.rows[:min(len(g.rows), headingDepth)] {
		h := readHeading(i, row.cells, known)
		if i > 0 && g.rows[i-1].number == row.number-1 && h.isStray(row) {
			continue
		}
		if i == best.index+1 && best.found() > 1 && h.found() > 1 && h.found() == len(excerpts(row.cells)) {
			h = readHeading(i, overlay(best.cells, row.cells), known)
			h.above = 1
		}
		// A title such as "Players" reads as a heading too; the real one comes next.
		underTitle := h.found() > 0 && i == best.index+1 && !best.beats(h)
		if h.beats(best) || underTitle {
			best = h
		}
	}
	return best
}

// overlay joins headings written on two rows, as "Joueur" over "Nom" and "Prénom" beside a tall "Club".
func overlay(upper, lower []string) []string {
	cells := make([]string, max(len(upper), len(lower)))
	copy(cells, upper)
	for i, cell := range lower {
		if !blank(cell) {
			cells[i] = cell
		}
	}
	return cells
}

// isStray reports whether a row is a lone word that is more likely a name in a
// list, such as "Hero" or "Force", than a heading.
func (h heading) isStray(row gridRow) bool {
	for _, p := range h.places {
		if h.complete && p.closeness == label {
			return false
		}
	}
	return len(excerpts(row.cells)) == 1
}

func readHeading(index int, cells []string, known glossary) heading {
	h := heading{index: index, cells: cells, places: map[string]place{}}
	for i, cell := range cells {
		m, ok := known.lookUp(cell)
		switch held := h.places[m.key]; {
		case !ok:
		case m.closeness > held.closeness:
			h.places[m.key] = place{columns: []int{i}, closeness: m.closeness, halves: m.isLabel}
		case m.closeness == held.closeness:
			held.rivals = append(held.rivals, i)
			h.places[m.key] = held
		}
	}
	for _, c := range known.columns {
		if c.Person {
			h.joinName(c.Key)
		}
	}
	h.complete = len(h.places) > 0 && len(h.missing(known.columns)) == 0
	return h
}

// missing names each required column that has no place.
func (h heading) missing(columns []Column) (details []locale.Message) {
	for _, c := range columns {
		if _, found := h.places[c.Key]; c.Required && !found {
			details = append(details, locale.M("sheet.missing_column", locale.Sub("column", c.Label)))
		}
	}
	return details
}

// joinName makes one place of a name's halves. "Nom" beside "Prénom" is a last
// name, and "Name" beside "Surname" a first name.
func (h heading) joinName(key string) {
	whole, hasWhole := h.places[key]
	first, hasFirst := h.places[firstName]
	last, hasLast := h.places[lastName]
	delete(h.places, firstName)
	delete(h.places, lastName)
	isHalf := hasFirst != hasLast && whole.halves
	if hasWhole && !isHalf || !hasFirst && !hasLast {
		return
	}
	h.places[key] = place{
		columns: slices.Concat(first.columns, whole.columns, last.columns),
		rivals:  slices.Concat(first.rivals, whole.rivals, last.rivals),
	}
}

// check refuses headings that lack a required column or name one twice.
func (h heading) check(g grid, columns []Column) error {
	row := gridRow{g.rows[max(h.index, 0)].number, h.cells}
	details := h.missing(columns)
	if len(details) > 0 && h.index >= 0 {
		details = append(details, locale.M("sheet.headings_found", locale.List("headings", excerpts(row.cells))))
	}
	for _, c := range columns {
		if p := h.places[c.Key]; len(p.rivals) > 0 && !c.Aside {
			var claimants []string
			for _, i := range slices.Sorted(slices.Values(slices.Concat(p.columns, p.rivals))) {
				claimants = append(claimants, letters(i)+" ("+names.Clean(row.cell(i))+")")
			}
			details = append(details, locale.M("sheet.rival_columns", locale.List("columns", claimants), locale.Sub("column", c.Label)))
		}
	}
	if len(details) > 0 {
		return refusal.Invalid("sheet.bad_headings", locale.Int("row", row.number)).With(details...)
	}
	return nil
}

// unused returns the headings of the columns that nobody wants.
func (h heading) unused() []string {
	cells := slices.Clone(h.cells)
	for _, p := range h.places {
		for _, i := range p.columns {
			if i < len(cells) {
				cells[i] = ""
			}
		}
	}
	return excerpts(cells)
}

// excerpts returns the cells that are not blank, fit to be quoted in a message.
func excerpts(cells []string) []string {
	var texts []string
	for _, cell := range cells {
		if text := names.Clean(names.Excerpt(cell)); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
