package page

import (
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Field is one labelled input, for the part "field".
type Field struct {
	// Kind is whole, signed, decimal, lines, select, radios, checkbox, or a type
	// of HTML input: text, email, password, search, url, date, datetime-local, file.
	Kind        string
	Name, Label string
	Value       string // "1" ticks a checkbox
	Help        string
	Placeholder string
	Complete    string // the autocomplete attribute
	Suggestions string // the id of a datalist
	Accept      string // the kinds of file offered
	Options     []Option
	Required    bool
	Focus       bool

	ID    string // set when it is shown
	Fault string // set when it is shown
}

// An Option is one choice of a select or of radios.
type Option struct {
	Value, Label string
	Shows        string // for a radio: words by which a style sheet shows other fields while it is chosen
}

// formState follows a page's forms while it is rendered.
type formState struct {
	elsewhere bool // the form being rendered is not the one that was sent
	ids       map[string]int
	focus     string // the name of the input that takes the focus
}

// fieldFunctions lists what a template may call to build a form.
func (r *renderer) fieldFunctions() template.FuncMap {
	return template.FuncMap{
		"action":  r.action,
		"typed":   r.typedOr,
		"focusOn": func(name string) string { r.forms.focus = name; return "" },

		"input":     func(kind, name, label string) Field { return Field{Kind: kind, Name: name, Label: label} },
		"gameField": r.gameField,
		"shown":     r.shown,

		// Each of these takes a field down a pipeline.
		"value":        func(value any, f Field) Field { f.Value = InputValue(value); return f },
		"help":         func(text string, f Field) Field { f.Help = text; return f },
		"placeholder":  func(text string, f Field) Field { f.Placeholder = text; return f },
		"autocomplete": func(token string, f Field) Field { f.Complete = token; return f },
		"suggestions":  func(list string, f Field) Field { f.Suggestions = list; return f },
		"accept":       func(kinds string, f Field) Field { f.Accept = kinds; return f },
		"required":     func(f Field) Field { f.Required = true; return f },
		"autofocus":    func(f Field) Field { f.Focus = true; return f },
		"options":      func(options []Option, f Field) Field { f.Options = slices.Concat(f.Options, options); return f },
		"option": func(value, label string, f Field) Field {
			f.Options = append(slices.Clip(f.Options), Option{Value: value, Label: label})
			return f
		},

		"unfolded":  r.unfolded,
		"refilling": r.refilling,
	}
}

// InputValue writes a value as an input holds it.
func InputValue(value any) string {
	if ticked, ok := value.(bool); ok {
		if ticked {
			return "1"
		}
		return ""
	}
	return fmt.Sprint(value)
}

// action returns a form's address, and notes which form the next fields belong
// to: on a page with several, only the one that was refused is refilled.
func (r *renderer) action(address string) string {
	target, err := url.Parse(address)
	sent := r.request.HTTP.URL
	r.forms.elsewhere = err != nil || target.Path != sent.Path || r.request.HTTP.Method == http.MethodPost && target.RawQuery != sent.RawQuery
	return address
}

func (r *renderer) refilling() bool {
	return (r.request.Refused != nil || r.request.Previewing()) && !r.forms.elsewhere
}

// typedOr returns what a refused form held in an input, or else initial.
func (r *renderer) typedOr(name string, initial any) string {
	if r.refilling() {
		return r.request.Typed(name)
	}
	return InputValue(initial)
}

// shown gives a field its id and, after a refusal, what was typed and what is wrong with it.
func (r *renderer) shown(f Field) Field {
	if r.forms.ids == nil {
		r.forms.ids = map[string]int{}
	}
	r.forms.ids[f.Name]++
	if f.ID = "f-" + f.Name; r.forms.ids[f.Name] > 1 {
		f.ID += "-" + strconv.Itoa(r.forms.ids[f.Name])
	}
	if f.Kind != "password" {
		f.Value = r.typedOr(f.Name, f.Value)
	}
	f.Focus = f.Focus || f.Name == r.forms.focus
	if refused := r.request.Refused; refused != nil && refused.Field != "" {
		if f.Focus = r.refilling() && refused.Field == f.Name; f.Focus {
			f.Fault = r.request.Printer.Say(refused.Message)
		}
	}
	return f
}

// gameField describes a game's field as the input prefix+name.
func (r *renderer) gameField(prefix string, filled game.Values, g game.Field) Field {
	p := r.request.Printer
	f := Field{Kind: string(g.Kind), Name: prefix + g.Name, Label: p.Say(g.Label()), Value: filled[g.Name]}
	if f.Value == "" {
		f.Value = g.Default
	}
	f.Required = g.Required && g.Default == ""
	switch g.Kind {
	case game.Whole:
		if g.Min < 0 {
			f.Kind = "signed" // a phone's number pad has no minus sign
		}
	case game.Decimal:
		if g.Min < 0 {
			f.Kind = "signed"
		}
		if p.Language() == locale.French {
			f.Value = strings.Replace(f.Value, ".", ",", 1)
		}
	case game.Flag:
		f.Kind, f.Required = "checkbox", false
	case game.Choice:
		f.Kind = "select"
		if g.Default == "" {
			f.Options = []Option{{Label: "—"}}
		}
		for _, choice := range g.Choices {
			f.Options = append(f.Options, Option{Value: choice, Label: p.Say(g.ChoiceLabel(choice))})
		}
	case game.Date, game.Text, game.Lines:
	}
	return f
}

// unfolded reports whether a folded group holds something that its reader must see.
func (r *renderer) unfolded(group game.Group) bool {
	return slices.ContainsFunc(group.Fields, func(g game.Field) bool {
		name := group.Prefix + g.Name
		value := r.typedOr(name, group.Filled[g.Name])
		return value != "" && value != "0" && value != g.Default || r.refilling() && r.request.Refused != nil && r.request.Refused.Field == name
	})
}
