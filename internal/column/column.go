// Package column is what an organiser notes of each entrant beyond what the game
// asks: a team, a country, a meal, what they have paid.
package column

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// The limits of a tournament's columns.
const (
	Max        = 30
	MaxChoices = 100
	MaxText    = 500 // characters in a cell
)

// A Kind is what a column holds.
type Kind string

// The kinds, with the form in which each is kept.
const (
	Text   Kind = "text"
	Choice Kind = "choice" // one of the column's choices
	YesNo  Kind = "yes-no" // Yes or No
	Amount Kind = "amount" // "12.5"; in the column Paid, also Yes for all that is due
)

// The two values of a YesNo.
const (
	Yes = "yes"
	No  = "no"
)

// Kinds lists the kinds.
func Kinds() []Kind { return []Kind{Text, Choice, YesNo, Amount} }

// Name returns the kind's name.
func (k Kind) Name() locale.Message { return locale.M("column_kind." + string(k)) }

// The names that mean something to Arbitre.
const (
	Club = "club" // every entrant has one, in their profile: it is no column
	Team = "team" // team-mates are kept apart, and their points summed
	Paid = "paid"
	Due  = "due" // in place of the entry fee
)

// A Column is one thing noted of each entrant.
type Column struct {
	Name    string   `json:"name"`
	Kind    Kind     `json:"kind"`
	Choices []string `json:"choices,omitempty"`
	Public  bool     `json:"public,omitempty"`
	Asked   bool     `json:"asked,omitempty"` // players fill it in when they sign up
}

// Cells are an entrant's values, by the name of their column.
type Cells = game.Values

// Usual lists the columns that a tournament gains as soon as one is filled in.
func Usual() Columns {
	return Columns{
		{Name: Team, Kind: Text, Public: true}, {Name: "country", Kind: Text, Public: true},
		{Name: "theme", Kind: Text, Public: true}, {Name: "category", Kind: Text, Public: true},
		{Name: Paid, Kind: Amount}, {Name: Due, Kind: Amount},
	}
}

func usual(name string) bool { return name == Club || Usual().Index(name) >= 0 }

// Label returns a column's name for a person.
func Label(name string) locale.Message {
	if usual(name) {
		return locale.M("column." + name)
	}
	return locale.Verbatim(name)
}

// Label returns the column's name for a person.
func (c Column) Label() locale.Message { return Label(c.Name) }

// Named returns a typed name as it is kept: a usual one is the same in every language.
func Named(typed string) string {
	key := names.Key(typed)
	for _, c := range append(Usual(), Column{Name: Club}) {
		for _, lang := range locale.Languages() {
			if key == c.Name || key == names.Key(locale.NewPrinter(lang, time.UTC).Say(c.Label())) {
				return c.Name
			}
		}
	}
	return names.Clean(typed)
}

// Checked returns a typed column as it is kept, or refuses it.
func (c Column) Checked() (Column, error) {
	c.Name = Named(c.Name)
	switch {
	case names.Key(c.Name) == "" || utf8.RuneCountInString(c.Name) > names.MaxLength || strings.Contains(c.Name, "="):
		return c, refusal.Invalid("columns.bad_name", locale.Excerpt("value", c.Name), locale.Int("max", names.MaxLength)).In("name")
	case !slices.Contains(Kinds(), c.Kind):
		return c, refusal.Invalid("columns.bad_kind", locale.Excerpt("value", string(c.Kind))).In("kind")
	case (c.Name == Paid || c.Name == Due) && (c.Kind != Amount || c.Asked):
		return c, refusal.Invalid("columns.of_accounts", locale.Sub("column", c.Label())).In("kind")
	}
	typed := c.Choices
	if c.Choices = nil; c.Kind != Choice {
		return c, nil
	}
	for _, choice := range typed {
		if choice = names.Excerpt(names.Clean(choice)); choice != "" && c.choice(choice) == "" && len(c.Choices) <= MaxChoices {
			c.Choices = append(c.Choices, choice)
		}
	}
	if len(c.Choices) < 2 || len(c.Choices) > MaxChoices {
		return c, refusal.Invalid("columns.bad_choices", locale.Int("max", MaxChoices)).In("choices")
	}
	return c, nil
}

func (c Column) choice(typed string) string {
	for _, choice := range c.Choices {
		if names.Same(choice, typed) {
			return choice
		}
	}
	return ""
}

// TellSaved says that the column is saved, and who sees it.
func (c Column) TellSaved() locale.Message {
	if c.Public {
		return locale.M("columns.saved_public", locale.Sub("column", c.Label()))
	}
	return locale.M("columns.saved_private", locale.Sub("column", c.Label()))
}

// Input returns the name of the column's input in a form, which refusals blame.
func (c Column) Input() string { return "cell_" + strings.ReplaceAll(names.Key(c.Name), " ", "_") }

// Read returns a typed cell as it is kept. A blank stays blank.
func (c Column) Read(typed string) (string, error) {
	text := names.Clean(typed)
	refuse := func(key string, due ...locale.Arg) (string, error) {
		return "", refusal.Invalid(key, append(due, locale.Sub("field", c.Label()), locale.Excerpt("value", text))...).In(c.Input())
	}
	switch {
	case text == "":
		return "", nil
	case c.Kind == Choice && c.choice(text) == "":
		return refuse("value.choice", locale.Text("choices", strings.Join(c.Choices, ", ")))
	case c.Kind == Choice:
		return c.choice(text), nil
	case c.Kind == YesNo:
		if answer, ok := readAnswer(text); ok {
			return answer, nil
		}
		return refuse("value.flag")
	case c.Kind == Amount:
		if sum, ok := ReadSum(text); ok {
			return sum.String(), nil
		}
		if answer, ok := readAnswer(text); ok && c.Name == Paid {
			return answer, nil
		}
		return refuse("value.decimal", locale.Int("min", 0), locale.Int("max", maxSum))
	case utf8.RuneCountInString(text) > MaxText:
		return refuse("value.too_long", locale.Int("limit", MaxText))
	default:
		return text, nil
	}
}

func readAnswer(text string) (answer string, ok bool) {
	flag, err := game.Field{Kind: game.Flag}.Read(text)
	if flag == "1" || Named(text) == Paid {
		return Yes, true
	}
	return No, err == nil
}

// Show writes a kept cell as the reader would.
func (c Column) Show(p *locale.Printer, kept string) string {
	sum, isSum := ReadSum(kept)
	switch {
	case c.Kind == Text || c.Kind == Choice || kept == "":
		return kept
	case isSum:
		return sum.Show(p)
	default:
		return p.Say(locale.YesNo(kept == Yes))
	}
}

// Compare orders two kept values as a reader expects them: yes before no, choices as they are listed, and sums by size.
func (c Column) Compare(a, b string) int {
	place := func(kept string) int {
		switch sum, _ := ReadSum(kept); {
		case c.Kind == Choice:
			return slices.Index(c.Choices, kept)
		case c.Kind == Text:
			return 0
		case kept == Yes:
			return -1
		default:
			return int(sum)
		}
	}
	return cmp.Or(cmp.Compare(place(a), place(b)), names.Compare(a, b))
}

// Columns are a tournament's columns, in the order they are shown.
type Columns []Column

// Index returns the place of the column with a kept name, whatever its case and accents, or -1.
func (cs Columns) Index(name string) int {
	return slices.IndexFunc(cs, func(c Column) bool { return c.Name == name || names.Same(c.Name, name) })
}

// Find returns the column with a typed name, or a refusal that lists them.
func (cs Columns) Find(typed string) (Column, error) {
	if i := cs.Index(typed); i >= 0 {
		return cs[i], nil
	}
	if i := cs.Index(Named(typed)); i >= 0 {
		return cs[i], nil
	}
	refused := refusal.NotFound("columns.unknown", locale.Excerpt("name", typed))
	for _, c := range cs {
		refused = refused.With(c.Label())
	}
	return Column{}, refused
}

// Where returns the columns that pass a test.
func (cs Columns) Where(keep func(Column) bool) Columns {
	return slices.DeleteFunc(slices.Clone(cs), func(c Column) bool { return !keep(c) })
}

// WithUsual returns the columns, then the usual ones that they lack.
func (cs Columns) WithUsual() Columns {
	return slices.Concat(cs, Usual().Where(func(c Column) bool { return cs.Index(c.Name) < 0 }))
}

// Read returns typed cells as they are kept, blanks included.
func (cs Columns) Read(typed Cells) (Cells, error) {
	cells := Cells{}
	for name, text := range typed {
		c, err := cs.Find(name)
		if err != nil {
			return nil, err
		}
		if cells[c.Name], err = c.Read(text); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

// Filled returns the cells that are not blank.
func Filled(cells Cells) Cells {
	cells = maps.Clone(cells)
	maps.DeleteFunc(cells, func(_, text string) bool { return text == "" })
	return cells
}
