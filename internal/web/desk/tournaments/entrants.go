package tournaments

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type entrantsView struct {
	T        deskTournament
	Entrants []deskEntrant
	Columns  []game.Field // those of the sheet that someone has filled in
	Sheet    game.Group
	Cells    []page.Field
	Known    []string // the club's players, to suggest
	Door     bool     // entrants are being checked in
	Present  []int
	Absent   []int // entrants who have not checked in
	Next     []view.Task
}

type deskEntrant struct {
	view.PublicEntrant
	Own     club.Profile   // its army too, hidden or not
	Resting locale.Message // the rounds ahead that they sit out; zero if none
	T       *deskTournament
}

func (t deskTournament) entrantAtDesk(number int) deskEntrant {
	e := deskEntrant{PublicEntrant: t.PublicEntrantOf(number), T: &t}
	e.Own = t.ProfileFor(t.by, number)
	var rounds []string
	for _, round := range slices.Sorted(slices.Values(e.SitsOut)) {
		if round > t.Round() {
			rounds = append(rounds, strconv.Itoa(round))
		}
	}
	e.Resting = t.listing("desk_entrants.resting", rounds)
	return e
}

// Value returns a field of the entrant's sheet, as the reader writes it.
func (e deskEntrant) Value(field game.Field) string {
	return view.SheetText(e.T.Printer, field, e.Own.Sheet[field.Name])
}

func showDeskEntrants(r *page.Request, t deskTournament) error {
	known, err := view.PlayerNames(r)
	if err != nil {
		return err
	}
	data := entrantsView{T: t, Sheet: game.Group{Fields: t.Game.Info().Sheet}, Cells: view.CellInputs(r.Printer, t.Columns(), nil), Known: known}
	if t.Tables() && t.Agenda.Drawable && t.checkInTasks() == nil {
		if data.Next, err = drawTasks(r, t); err != nil {
			return err
		}
	}
	for _, e := range t.Entrants() {
		data.Entrants = append(data.Entrants, t.entrantAtDesk(e.Number))
	}
	data.Present, data.Absent = t.RollCall()
	data.Door = t.Live() && (t.Tables() || len(data.Present) > 0 || r.Ticked("roll_call"))
	// At the door people are found by name; elsewhere the order of entry may be the seeding.
	if t.Tables() {
		names.SortPeople(data.Entrants, func(p deskEntrant) string { return p.Name })
	}
	for _, f := range data.Sheet.Fields {
		if slices.ContainsFunc(data.Entrants, func(e deskEntrant) bool { return t.Sheet(e.Number, t.Labels)[f.Name] != "" }) {
			data.Columns = append(data.Columns, f)
		}
	}
	return r.Render("desk-entrants", data)
}

func enterOne(r *page.Request, t deskTournament) error {
	entry := club.Entry{
		Name: r.Typed("name"), Addresses: strings.Fields(r.Typed("email")), Club: r.Typed("club"),
		Sheet: r.Given("", t.Game.Info().Sheet), StandIn: r.Ticked("stand_in"),
		Members: exchange.SplitMembers(r.Typed("members")), Cells: view.TypedCells(r, t.Columns()),
	}
	change, err := refereeing.Enter(r.Ctx, r.Club, r.Actor, t.ID, entry)
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk+"/entrants", firstLine(r, change))
}

func checkIn(r *page.Request, t deskTournament) error {
	entrants, err := r.Numbers("entrant")
	if err != nil {
		return err
	}
	if _, err := refereeing.CheckIn(r.Ctx, r.Club, r.Actor, t.ID, !r.Ticked("undo"), entrants...); err != nil {
		return err
	}
	if len(entrants) == 1 {
		return r.Redirect(t.Desk + "/entrants#entrant-" + strconv.Itoa(entrants[0]))
	}
	return r.Redirect(t.Desk + "/entrants")
}

func withdrawAbsent(r *page.Request, t deskTournament) error {
	change, err := refereeing.WithdrawAbsent(r.Ctx, r.Club, r.Actor, t.ID, r.Confirmed())
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk+"/entrants", locale.M("desk_entrants.absent_withdrawn"))
}

func enterHouse(r *page.Request, t deskTournament) error {
	change, err := heroes.EnterHouse(r.Ctx, r.Club, r.Actor, t.ID, duels.Level(r.Text(duels.SheetHouse)), 0)
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk+"/entrants", locale.M("house.entered", locale.Count(len(change.Entries))))
}

// Vacancies returns how many house entrants would spare everyone a bye.
func (t deskTournament) Vacancies() int { return heroes.Vacancies(t.Tournament) }
