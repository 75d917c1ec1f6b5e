package tournaments

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type entrantView struct {
	T       deskTournament
	E       deskEntrant
	Player  int
	Sheet   game.Group
	Cells   []page.Field
	Members string
	Seen    string
	Ahead   []roundAhead
	Further bool // some rounds are left out of Ahead
}

// A roundAhead is a round not yet drawn, which an entrant may sit out.
type roundAhead struct {
	Round int
	Out   bool
}

// mostRoundsAhead keeps a long round robin from listing every round left.
const mostRoundsAhead = 8

func showDeskEntrant(r *page.Request, t deskTournament, number int) error {
	line, err := registration.LineOf(r.Ctx, r.Club, r.Actor, t.Tournament, number)
	if err != nil {
		return err
	}
	data := entrantView{
		T: t, E: t.entrantAtDesk(number), Player: t.PlayerOf(number), Seen: r.Vouch(profileStamp(line)),
		Sheet: game.Group{Fields: t.Game.Info().Sheet, Filled: line.Profile.Sheet},
		Cells: view.CellInputs(r.Printer, t.Columns(), line.Cells), Members: exchange.JoinMembers(line.Profile.Members),
	}
	if t.Live() && !t.Traits().Bracket && !data.E.Withdrawn {
		for round := t.Round() + 1; round <= t.Rounds(); round++ {
			if out := slices.Contains(data.E.SitsOut, round); out || round <= t.Round()+mostRoundsAhead {
				data.Ahead = append(data.Ahead, roundAhead{Round: round, Out: out})
			} else {
				data.Further = true
			}
		}
	}
	return r.Render("desk-entrant", data)
}

// changeEntrant runs an action on the entrant that the path names, and goes back to the list.
func changeEntrant(act func(r *page.Request, t deskTournament, entrant int) (club.Change, error)) deskHandler {
	return ofEntrant(func(r *page.Request, t deskTournament, entrant int) error {
		change, err := act(r, t, entrant)
		if err != nil {
			return err
		}
		return changed(r, change, t.Desk+"/entrants", firstLine(r, change))
	})
}

func amendEntrant(r *page.Request, t deskTournament, entrant int) (club.Change, error) {
	line, err := registration.LineOf(r.Ctx, r.Club, r.Actor, t.Tournament, entrant)
	if err == nil {
		err = r.RefuseStale(profileStamp(line))
	}
	if err != nil {
		return club.Change{}, err
	}
	profile := club.Profile{Club: r.Typed("club"), Sheet: r.Values("", t.Game.Info().Sheet), StandIn: r.Ticked("stand_in")}
	profile.Members, profile.Cells = exchange.SplitMembers(r.Typed("members")), view.TypedCells(r, t.Columns())
	return refereeing.Amend(r.Ctx, r.Club, r.Actor, t.ID, entrant, profile)
}

func profileStamp(line registration.Line) string {
	line.Profile.Cells = line.Cells
	return page.Stamp(line.Profile)
}

func adjustEntrant(r *page.Request, t deskTournament, entrant int) (club.Change, error) {
	points, err := tournament.AdjustmentField().ReadNumber(r.Typed("points"))
	if err != nil {
		return club.Change{}, err
	}
	return refereeing.AdjustTotal(r.Ctx, r.Club, r.Actor, t.ID, entrant, points, r.Typed("reason"))
}

func withdrawEntrant(r *page.Request, t deskTournament, entrant int) (club.Change, error) {
	return refereeing.Withdraw(r.Ctx, r.Club, r.Actor, t.ID, entrant)
}

func bringBackEntrant(r *page.Request, t deskTournament, entrant int) (club.Change, error) {
	return refereeing.Enter(r.Ctx, r.Club, r.Actor, t.ID, club.Entry{Name: t.Name(entrant), Club: t.Profile(entrant).Club})
}

func sitOutEntrant(r *page.Request, t deskTournament, entrant int) (club.Change, error) {
	round, err := r.Whole("round", locale.M("column.round"))
	if err != nil {
		return club.Change{}, err
	}
	return refereeing.SitOut(r.Ctx, r.Club, r.Actor, t.ID, round, !r.Ticked("undo"), entrant)
}

// ofEntrant gives a handler the entrant that the path names.
func ofEntrant(h func(r *page.Request, t deskTournament, entrant int) error) deskHandler {
	return func(r *page.Request, t deskTournament) error {
		entrant, err := r.PathNumber("entrant")
		if err != nil || t.Entrant(entrant) == nil {
			return page.ErrNoPage
		}
		return h(r, t, entrant)
	}
}
