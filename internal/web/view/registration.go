package view

import (
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// CellInputs returns the inputs of some columns.
func CellInputs(p *locale.Printer, columns column.Columns, cells column.Cells) (inputs []page.Field) {
	for _, c := range columns {
		input := page.Field{Kind: "text", Name: c.Input(), Label: p.Say(c.Label()), Value: cells[c.Name]}
		choices := c.Choices
		switch {
		case c.Kind == column.YesNo:
			choices = []string{column.Yes, column.No}
		case c.Name == column.Paid:
			input.Help, input.Value = p.T("register.paid_help"), strings.Join(strings.Fields(c.Show(p, input.Value)), "")
			if _, isSum := column.ReadSum(cells[c.Name]); isSum {
				input.Value = cells[c.Name]
			}
		case c.Kind == column.Amount:
			input.Kind = "decimal"
		}
		if len(choices) > 0 {
			input.Kind, input.Options = "select", []page.Option{{Label: "—"}}
		}
		for _, choice := range choices {
			input.Options = append(input.Options, page.Option{Value: choice, Label: c.Show(p, choice)})
		}
		if c.Public {
			input.Help = p.T("columns.is_public")
		}
		inputs = append(inputs, input)
	}
	return inputs
}

// TypedCells reads those inputs. A column that the form did not show is left out.
func TypedCells(r *page.Request, columns column.Columns) column.Cells {
	cells := column.Cells{}
	for _, c := range columns {
		if r.HTTP.Form.Has(c.Input()) {
			cells[c.Name] = r.Typed(c.Input())
		}
	}
	return cells
}

// HandInList takes an entrant's army list from the part "list-fields", a file or a text, and leads back to its page.
func HandInList(r *page.Request, id string, entrant int) error {
	file, err := r.Upload("file")
	if err != nil {
		return err
	}
	if r.Text("list") != "" {
		if len(file.Data) > 0 {
			return refusal.Invalid("desk.text_and_file").In("list")
		}
		file.Data = []byte(r.Typed("list"))
	}
	if err := registration.HandIn(r.Ctx, r.Club, r.Actor, id, entrant, file.Data); err != nil {
		return err
	}
	return r.Redirect(r.HTTP.URL.EscapedPath(), locale.M("lists.received"))
}

// SendList answers with an entrant's army list, if the actor may read it.
func SendList(r *page.Request, by club.Actor, t club.Tournament, entrant int) error {
	file, err := registration.ListFile(r.Ctx, r.Club, by, t, entrant)
	if err != nil {
		return err
	}
	return r.Download(t.ID+"-"+strings.ReplaceAll(names.Key(t.Name(entrant)), " ", "-")+file.Extension, file.MediaType, file.Data)
}

// ListLimits says what an army list may be.
func ListLimits() locale.Message {
	return locale.M("lists.limits", locale.Int("limit", registration.MaxListBytes>>20), locale.Count(registration.MaxListText))
}

// Army returns the first text of an entrant's sheet, which is "" while armies are hidden.
func (t PublicTournament) Army(entrant int) string { return t.ArmyIn(t.Sheet(entrant, t.Labels)) }

// ArmyIn returns the first text of a sheet.
func (t PublicTournament) ArmyIn(sheet game.Values) string {
	fields := t.Game.Info().Sheet
	if i := slices.IndexFunc(fields, func(f game.Field) bool { return f.Kind == game.Text }); i >= 0 {
		return sheet[fields[i].Name]
	}
	return ""
}

// ListsShown reports whether army lists were asked for, and have been revealed.
func (t PublicTournament) ListsShown() bool { return t.AsksForLists() && !t.ListsHidden() }

// ListURL returns where an entrant's list is shown, once revealed.
func (t PublicTournament) ListURL(entrant int) string {
	return t.URL + "/lists#list-" + strconv.Itoa(entrant)
}

// hasTeams reports whether a public column says who is in which team.
func (t PublicTournament) hasTeams() bool { return t.PublicColumns().Index(column.Team) >= 0 }

// Members returns the names of a pair's players.
func (e PublicEntrant) Members() []string { return e.of.Labels.NamesOf(e.Entrant.Members) }

// Cell returns what a public column says of the entrant, as the reader writes it.
func (e PublicEntrant) Cell(c column.Column) string {
	return c.Show(e.of.Printer, e.of.Labels.Cells[e.Number][c.Name])
}

// Teaser says in one line what the tournament is, for a link's preview.
func (t PublicTournament) Teaser() string {
	parts := []string{t.Printer.Say(t.Programme.When()), t.Programme.Place, t.Printer.Say(t.GameName()), t.Printer.Say(t.Settings.Format.Name())}
	if paragraphs := t.Programme.Paragraphs(); len(paragraphs) > 0 {
		parts = append(parts, names.Excerpt(names.Clean(paragraphs[0])))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Webcal returns a calendar's link in full as one that subscribes to it.
func Webcal(link string) template.URL {
	address, err := url.Parse(link)
	if err != nil {
		return ""
	}
	address.Scheme = "webcal"
	return template.URL(address.String())
}
