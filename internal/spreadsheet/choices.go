package spreadsheet

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// A Choice says what one of a file's columns holds.
type Choice struct {
	Column string // its letters, or its heading
	// As is the key of a wanted column, any heading that would name it, or [Ignored].
	// Two columns may both be a name, whose parts they then are, in that order.
	As string
}

// Ignored is the choice of a column that is not to be read.
const Ignored = "-"

var columnLetters = lazyregexp.New(`^[A-Z]{1,2}$`)

// columnHeaded returns the column that has a heading, or -1.
func columnHeaded(cells []string, heading string) int {
	return slices.IndexFunc(cells, func(cell string) bool { return !blank(cell) && HeadingKey(cell) == HeadingKey(heading) })
}

func (l *layout) find(column string) (int, error) {
	for i := range l.width() {
		if letters(i) == column {
			return i, nil
		}
	}
	if i := columnHeaded(l.heading.cells, column); i >= 0 {
		return i, nil
	}
	return 0, refusal.Invalid("sheet.no_such_column", locale.Excerpt("column", column), locale.Text("last", letters(l.width()-1)))
}

// choose puts the choices in place of what the headings say, and returns the columns to be ignored.
func (l *layout) choose(choices []Choice, known glossary) (ignored []int, err error) {
	chosen := map[string][]int{}
	for _, choice := range choices {
		i, err := l.find(choice.Column)
		if err != nil {
			return nil, err
		}
		m, wanted := known.lookUp(choice.As)
		if !wanted && choice.As != Ignored {
			var keys []string
			for _, c := range known.columns {
				keys = append(keys, c.Key)
			}
			return nil, refusal.Invalid("sheet.no_such_meaning", locale.Excerpt("value", choice.As), locale.List("known", keys))
		}
		chosen[m.key] = append(chosen[m.key], i)
		l.heading.release(i)
	}
	for _, c := range known.columns {
		mine := chosen[c.Key]
		if c.Person {
			mine = slices.Concat(chosen[firstName], mine, chosen[lastName])
		}
		switch {
		case len(mine) == 0:
		case c.Person:
			l.heading.places[c.Key] = place{columns: mine}
		default:
			l.heading.places[c.Key] = place{columns: mine[:1], rivals: mine[1:]}
		}
	}
	return chosen[""], nil
}

// release takes from a column the meaning that its heading gave it.
func (h heading) release(column int) {
	is := func(i int) bool { return i == column }
	for key, p := range h.places {
		p.columns, p.rivals = slices.DeleteFunc(slices.Clone(p.columns), is), slices.DeleteFunc(slices.Clone(p.rivals), is)
		if len(p.columns) == 0 && len(p.rivals) > 0 {
			p.columns, p.rivals = p.rivals[:1], p.rivals[1:]
		}
		if h.places[key] = p; len(p.columns) == 0 {
			delete(h.places, key)
		}
	}
}

// A Found is one of a file's columns, for someone who is to say what it holds.
type Found struct {
	Letters string
	Title   string         // its letters and its heading
	Sample  string         // its first value
	As      locale.Message // the label of the column that it is read as; zero if it is not read
}

// Survey lists the columns of a file that hold anything, even if [Read] refuses it for its headings.
func Survey(file File, columns []Column) (found []Found) {
	l, _ := readLayout(file, columns) // what is wrong, Read says
	if l.grid.fault != nil {
		return nil
	}
	for i := range l.width() {
		values := excerpts(l.values(i))
		if len(values) == 0 {
			continue
		}
		f := Found{Letters: letters(i), Title: l.title(i), Sample: values[0]}
		if at := slices.IndexFunc(columns, func(c Column) bool { return c.Key == l.heading.keyOf(i) }); at >= 0 {
			f.As = columns[at].Label
		}
		found = append(found, f)
	}
	return found
}

// Meanings returns what a [Choice] may say of a file that is read for those columns.
func Meanings(columns []Column) []Column {
	if at := slices.IndexFunc(columns, func(c Column) bool { return c.Person }); at >= 0 {
		return slices.Insert(slices.Clone(columns), at+1,
			Column{Key: firstName, Label: locale.M("sheet.first_name")}, Column{Key: lastName, Label: locale.M("sheet.last_name")})
	}
	return columns
}
