package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
)

type deskEntrantsView struct {
	T        deskTournament
	Entrants []deskEntrant
	Columns  []game.Field // those of the sheet that someone has filled in
	Sheet    game.Group
	Known    []string // the club's players, to suggest
	Door     bool     // entrants are being checked in
	Present  []int
	Absent   []int // entrants who have not checked in
	Next     []chore
}

type deskEntrant struct {
	publicEntrant
	Resting locale.Message // the rounds ahead that they sit out; zero if none
}

func (t deskTournament) deskEntrant(number int) deskEntrant {
	e := deskEntrant{publicEntrant: t.entrant(number)}
	var rounds []string
	for _, round := range slices.Sorted(slices.Values(e.SitsOut)) {
		if round > t.Round() {
			rounds = append(rounds, strconv.Itoa(round))
		}
	}
	e.Resting = t.listing("desk_entrants.resting", rounds)
	return e
}

func (s *Server) showDeskEntrants(v *visit, t deskTournament) error {
	known, err := s.playerNames(v)
	if err != nil {
		return err
	}
	view := deskEntrantsView{T: t, Sheet: game.Group{Fields: t.Game.Info().Sheet}, Known: known}
	if t.Tables() && t.Agenda.Drawable && t.doorChores() == nil {
		if view.Next, err = s.drawChores(v, t); err != nil {
			return err
		}
	}
	for _, e := range t.Entrants() {
		view.Entrants = append(view.Entrants, t.deskEntrant(e.Number))
	}
	view.Present, view.Absent = t.RollCall()
	view.Door = t.Live() && (t.Tables() || len(view.Present) > 0 || v.ticked("roll_call"))
	// At the door people are found by name; elsewhere the order of entry may be the seeding.
	if t.Tables() {
		slices.SortFunc(view.Entrants, func(a, b deskEntrant) int { return names.Compare(a.Name, b.Name) })
	}
	for _, f := range view.Sheet.Fields {
		if slices.ContainsFunc(view.Entrants, func(e deskEntrant) bool { return e.Sheet[f.Name] != "" }) {
			view.Columns = append(view.Columns, f)
		}
	}
	return v.render("desk-entrants", view)
}

func (s *Server) enterOne(v *visit, t deskTournament) error {
	entry := club.Entry{
		Name: v.typed("name"), Addresses: strings.Fields(v.typed("email")), Club: v.typed("club"),
		Sheet: v.given("", t.Game.Info().Sheet), StandIn: v.ticked("stand_in"),
	}
	change, err := s.club.Enter(v.ctx, v.actor, t.ID, entry)
	if err != nil {
		return err
	}
	return v.changed(change, t.Desk+"/entrants", v.told(change))
}

func (s *Server) checkIn(v *visit, t deskTournament) error {
	entrants, err := v.numbers("entrant")
	if err != nil {
		return err
	}
	if _, err := s.club.CheckIn(v.ctx, v.actor, t.ID, !v.ticked("undo"), entrants...); err != nil {
		return err
	}
	if len(entrants) == 1 {
		return v.redirect(t.Desk + "/entrants#entrant-" + strconv.Itoa(entrants[0]))
	}
	return v.redirect(t.Desk + "/entrants")
}

func (s *Server) withdrawAbsent(v *visit, t deskTournament) error {
	change, err := s.club.WithdrawAbsent(v.ctx, v.actor, t.ID, v.confirmed())
	if err != nil {
		return err
	}
	return v.changed(change, t.Desk+"/entrants", locale.M("desk_entrants.absent_withdrawn"))
}

func (s *Server) enterHouse(v *visit, t deskTournament) error {
	change, err := s.club.EnterHouse(v.ctx, v.actor, t.ID, duels.Level(v.text(duels.SheetHouse)), 0)
	if err != nil {
		return err
	}
	return v.changed(change, t.Desk+"/entrants", locale.M("house.entered", locale.Count(len(change.Entries))))
}
