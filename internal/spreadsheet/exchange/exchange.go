// Package exchange is a club's spreadsheets: entrants, slips and opening
// balances coming in, and tables going out. The commands and the site share it.
//
// An import is all or nothing, and its refusal lists every fault of the file.
package exchange

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
)

// The keys of the columns that are no game's.
const (
	nameKey     = "name"
	emailKey    = "email"
	clubKey     = "club"
	languageKey = "language"
	roundKey    = "round"
	tableKey    = "table"
	opponentKey = "opponent"
)

func label(key string) locale.Message { return locale.M("column." + key) }

// columnsOf returns the column of names, optional columns of text, then a column for each field.
func columnsOf(keys []string, fields []game.Field) []spreadsheet.Column {
	columns := []spreadsheet.Column{{Key: nameKey, Label: label(nameKey), Required: true, Person: true}}
	for _, key := range keys {
		columns = append(columns, spreadsheet.Column{Key: key, Label: label(key), Address: key == emailKey})
	}
	for _, f := range fields {
		columns = append(columns, spreadsheet.Column{Key: f.Name, Label: f.Label(), Numeric: isNumeric(f)})
	}
	return columns
}

func isNumeric(f game.Field) bool { return f.Kind == game.Whole || f.Kind == game.Decimal }

// A reader gives a sheet's cells their meaning, and blames those that have none.
type reader struct {
	*spreadsheet.Contents
	seen map[string]int // the row of each name so far, by its key
}

func newReader(file spreadsheet.File, columns []spreadsheet.Column) (reader, error) {
	s, err := spreadsheet.Read(file, columns)
	if err != nil {
		return reader{}, err
	}
	// Tick boxes and formulas are often filled down beyond the last player.
	spare := func(row spreadsheet.Row) bool {
		return !slices.ContainsFunc(columns, func(c spreadsheet.Column) bool {
			flag, err := game.Field{Kind: game.Flag}.Read(row.Get(c.Key))
			return !c.Aside && (err != nil || flag == "1" || c.Person && flag != "")
		})
	}
	if used := slices.DeleteFunc(slices.Clone(s.Rows), spare); len(used) > 0 {
		s.Rows = used
	}
	return reader{Contents: s, seen: map[string]int{}}, nil
}

// accept blames a cell for an error, and reports whether there was none.
func (r reader) accept(row spreadsheet.Row, key string, err error) bool {
	if err == nil {
		return true
	}
	cause := refusal.Reason(err)
	if refused, ok := refusal.As(err); ok {
		for _, detail := range refused.Details {
			cause = locale.M("import.and_detail", locale.Sub("cause", cause), locale.Sub("detail", detail))
		}
	}
	r.Blame(row, key, cause)
	return false
}

// name returns a row's name, and reports whether it is there, and there for the first time.
func (r reader) name(row spreadsheet.Row) (string, bool) {
	name := r.label(row, nameKey)
	key := names.Key(name)
	switch first, twice := r.seen[key]; {
	case key == "":
		r.Blame(row, nameKey, locale.M("import.no_name"))
	case twice:
		r.Blame(row, nameKey, locale.M("import.twice", locale.Text("name", name), locale.Int("row", first)))
	default:
		r.seen[key] = row.Number
		return name, true
	}
	return name, false
}

// label returns a short text, such as a name.
func (r reader) label(row spreadsheet.Row, key string) string {
	text, err := input.Label(key, row.Get(key))
	r.accept(row, key, err)
	return text
}

// values reads the fields that a row fills in, and reports whether all are sound.
// A blank is left out rather than given its default, since the club may know better.
func (r reader) values(row spreadsheet.Row, fields []game.Field) (game.Values, bool) {
	values, sound := game.Values{}, true
	for _, f := range fields {
		if row.Get(f.Name) == "" && !f.Required {
			continue
		}
		value, err := f.Read(row.Get(f.Name))
		values[f.Name] = value
		sound = r.accept(row, f.Name, err) && sound
	}
	return values, sound
}
