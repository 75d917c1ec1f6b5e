package rulebook

import (
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
)

const gameKey = "game"

// A Layout is all that a game's rulebook may hold, in the order of its form.
type Layout struct {
	Game     string
	Sections []Section
}

// A Section is fields that are shown together. A field's path is its section's
// table, the row's number in a list, then its name: "cases.2.when". It is both
// its place in a file and the name of its input.
type Section struct {
	Name   string       // its title and help are the catalogue entries rulebook_section.NAME and rulebook_help.NAME
	Table  string       // the TOML table that holds the fields; empty at the top of the file
	List   bool         // Table is a list of tables, one a row
	Fields []game.Field // Lines are a list of texts
	Folded bool         // seldom changed
	// KeyFromLabel spares whoever fills in a form a key that no formula uses.
	KeyFromLabel bool
	// Words, unless it has no choices, holds those that Arbitre translates in the section's texts.
	// A file has their keys, and a form their labels.
	Words game.Field
	// Order, unless nil, sorts the rows of a form, where a row can only be added at the end.
	Order func(a, b game.Values) int
}

// Field returns a field whose label is the catalogue entry rulebook_key.NAME.
func Field(name string, kind game.FieldKind) game.Field {
	return game.Field{Name: name, Kind: kind, Title: locale.M("rulebook_key." + name)}
}

// Whole returns such a field for a whole number.
func Whole(name string, least, most int) game.Field {
	f := Field(name, game.Whole)
	f.Min, f.Max = least, most
	return f
}

// Heading returns the section that every rulebook starts with.
func Heading() Section {
	return Section{Name: "heading", Fields: []game.Field{Field("title", game.Text), Field("source", game.Text)}}
}

// field returns a field of a table.
func (l Layout) field(table, name string) (game.Field, bool) {
	for _, s := range l.Sections {
		if i := slices.IndexFunc(s.Fields, func(f game.Field) bool { return f.Name == name }); i >= 0 && s.Table == table {
			return s.Fields[i], true
		}
	}
	return game.Field{}, false
}

func (l Layout) isList(table string) bool {
	return slices.ContainsFunc(l.Sections, func(s Section) bool { return s.List && s.Table == table })
}

// keys lists what a table may hold: fields, and further tables.
func (l Layout) keys(table string) (keys []string) {
	if table == "" {
		keys = append(keys, gameKey)
	}
	for _, s := range l.Sections {
		if s.Table == table {
			for _, f := range s.Fields {
				keys = append(keys, f.Name)
			}
		} else if rest, within := strings.CutPrefix(s.Table, join(table, "")); within {
			if key, _, _ := strings.Cut(rest, "."); !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
