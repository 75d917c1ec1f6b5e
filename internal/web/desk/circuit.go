package desk

import (
	"github.com/arbitre-club/arbitre/internal/club/circuit"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

func eventsURL(s seasons.Table) string { return deskSeasonURL(s.ID) + "/events" }

type eventsView struct {
	seasons.Table
	URL         string
	Grades      []page.Option
	Spreadsheet view.SpreadsheetInput
}

func showEvents(r *page.Request, s seasons.Table) (err error) {
	data := eventsView{Table: s, URL: eventsURL(s)}
	for _, grade := range terms.Grades() {
		name := grade.Name()
		if !r.Games.Budgets {
			name = grade.NameIn(game.Info{})
		}
		data.Grades = append(data.Grades, page.Option{Value: string(grade), Label: r.Printer.Say(name)})
	}
	if data.Spreadsheet, err = view.NewSpreadsheetInput(r, locale.M("circuit.pasted"), locale.M("circuit.columns")); err != nil {
		return err
	}
	return r.Render("desk-season-events", data)
}

func importEvent(r *page.Request, s seasons.Table) error {
	file, err := view.RequiredSpreadsheet(r)
	if err != nil {
		return err
	}
	event := circuit.Event{Title: r.Text("title"), Grade: terms.Grade(r.Text("grade")), Weight: r.Text("weight")}
	if event.Field, err = r.Whole("field", locale.M("circuit.field")); err != nil {
		return err
	}
	notes, err := exchange.ImportPlacings(r.Ctx, r.Club, r.Actor, s.ID, file, event, r.Confirmed())
	if err != nil {
		return err
	}
	r.Warn(notes...)
	return r.Redirect(eventsURL(s), locale.M("circuit.counted", locale.Text("title", event.Title)))
}

func weighEvent(r *page.Request, s seasons.Table) error {
	if err := circuit.Weigh(r.Ctx, r.Club, r.Actor, s.ID, r.Text("event"), r.Text("weight")); err != nil {
		return err
	}
	return r.Redirect(eventsURL(s), locale.M("circuit.weight_saved"))
}

func removeEvent(r *page.Request, s seasons.Table) error {
	r.Back = eventsURL(s)
	if err := circuit.Remove(r.Ctx, r.Club, r.Actor, s.ID, r.Text("event"), r.Confirmed()); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("ledger.saved"))
}
