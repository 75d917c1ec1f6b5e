package rulebook

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules"
)

const (
	spareRows = 3   // the blank rows that end a list
	maxRows   = 120 // more than any list may have
)

// A Part is a section as a form shows it.
type Part struct {
	Section
	Title, Help locale.Message // Help may be zero
	Groups      []game.Group   // one, or one for each row of a list
}

// Form lays out the inputs that hold some values, by path.
func (l Layout) Form(values game.Values) []Part {
	parts := make([]Part, len(l.Sections))
	for i, s := range l.Sections {
		part := Part{Section: s, Title: locale.M("rulebook_section." + s.Name)}
		if help := "rulebook_help." + s.Name; locale.Has(help) {
			part.Help = locale.M(help)
		}
		rows := 1
		if s.List {
			rows = min(slices.Max(append(s.filledRows(values), 0))+spareRows, maxRows)
		}
		for row := 1; row <= rows; row++ {
			part.Groups = append(part.Groups, game.Group{Prefix: s.prefix(row), Fields: s.Fields, Filled: s.row(values, row)})
		}
		parts[i] = part
	}
	return parts
}

// Translate puts the reader's words in place of the keys that some values hold: see [Section.Words].
func (l Layout) Translate(p *locale.Printer, values game.Values) {
	for _, s := range l.Sections {
		for path, text := range values {
			if strings.HasPrefix(path, s.Table+".") && slices.Contains(s.Words.Choices, text) {
				values[path] = s.Words.Typed(p, text)
			}
		}
	}
}

// prefix returns what the paths of a row's fields start with.
func (s Section) prefix(row int) string {
	if s.List {
		return join(s.Table, strconv.Itoa(row)) + "."
	}
	return join(s.Table, "")
}

// filledRows returns the rows of a list that hold anything.
func (s Section) filledRows(values game.Values) (rows []int) {
	for row := 1; row <= maxRows; row++ {
		if slices.ContainsFunc(s.Fields, func(f game.Field) bool { return strings.TrimSpace(values[s.prefix(row)+f.Name]) != "" }) {
			rows = append(rows, row)
		}
	}
	return rows
}

// row returns what some values hold in one row, by field name.
func (s Section) row(values game.Values, row int) game.Values {
	filled := game.Values{}
	for _, f := range s.Fields {
		filled[f.Name] = values[s.prefix(row)+f.Name]
	}
	return filled
}

// An input is where a field of the file was typed.
type input struct {
	name  string
	label locale.Message
}

// FromForm returns a game under the rulebook that its form describes. A row that
// is left blank is dropped. A refusal names the input at fault as the form does.
func FromForm(g Game, typed game.Values) (Game, error) {
	layout, tree := g.Layout(), table{}
	inputs := map[string]input{} // by path in the file
	for _, s := range layout.Sections {
		title, rows, list := locale.M("rulebook_section."+s.Name), []int{1}, []table{}
		if s.List {
			rows, inputs[s.Table] = s.filledRows(typed), input{label: title}
		}
		if s.Order != nil {
			slices.SortStableFunc(rows, func(a, b int) int { return s.Order(s.row(typed, a), s.row(typed, b)) })
		}
		for i, row := range rows {
			into, place := table{}, title
			if s.List {
				list, place = append(list, into), locale.M("rulebook.row", locale.Sub("section", title), locale.Int("row", row))
			} else {
				into = subtable(tree, s.Table)
			}
			if err := s.read(into, s.prefix(row), typed); err != nil {
				return nil, err
			}
			for _, f := range s.Fields {
				inputs[s.prefix(i+1)+f.Name] = input{s.prefix(row) + f.Name, locale.M("rulebook.input", locale.Sub("place", place), locale.Sub("field", f.Label()))}
			}
		}
		if s.List {
			tree[s.Table] = list
		}
	}
	text, err := Encode(layout, tree)
	if err == nil {
		g, err = under(g, text)
	}
	if e, ok := errors.AsType[*rules.RulebookError](err); ok && !inputs[e.Field].label.IsZero() {
		at := inputs[e.Field]
		return nil, refusal.Invalid("rulebook.mistake_in_form", locale.Sub("input", at.label), locale.Sub("cause", causeOf(e))).In(at.name)
	}
	return g, err
}

// subtable returns the table at a path, which it makes if need be.
func subtable(tree table, path string) table {
	for key := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		if tree[key] == nil {
			tree[key] = table{}
		}
		tree = tree[key].(table)
	}
	return tree
}

// read adds to a table what was typed in the inputs with that prefix.
func (s Section) read(into table, prefix string, typed game.Values) error {
	for _, f := range s.Fields {
		if f.Kind == game.Lines {
			lines := strings.Split(typed[prefix+f.Name], "\n")
			for i, line := range lines {
				lines[i] = names.Clean(line)
			}
			into[f.Name] = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
			continue
		}
		text, err := f.Read(typed[prefix+f.Name])
		if refused, ok := refusal.As(err); ok {
			return refused.In(prefix + f.Name)
		}
		if key, err := s.Words.Read(text); err == nil && s.Words.Choices != nil {
			text = key
		}
		switch value := (game.Values{f.Name: text}); {
		case text == "":
		case f.Kind == game.Whole:
			into[f.Name] = value.Int(f.Name)
		case f.Kind == game.Decimal:
			into[f.Name] = value.Exact(f.Name).Float()
		case f.Kind == game.Flag:
			into[f.Name] = value.Flag(f.Name)
		default:
			into[f.Name] = text
		}
	}
	if s.KeyFromLabel && into["key"] == nil {
		into["key"] = keyFrom(typed[prefix+"label"])
	}
	return nil
}
