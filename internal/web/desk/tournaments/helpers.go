package tournaments

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

type helpersView struct {
	T       deskTournament
	Day     *access.Helper // nil if there is no code
	Invited []access.Helper
	Days    int
}

func showHelpers(r *page.Request, t deskTournament) error {
	helpers, err := access.Helpers(r.Ctx, r.Club, r.Actor, t.ID)
	if err != nil {
		return err
	}
	data := helpersView{T: t, Days: access.HelperDays}
	for _, h := range helpers {
		if h.Name == "" {
			data.Day = &h
		} else {
			data.Invited = append(data.Invited, h)
		}
	}
	return r.Render("desk-helpers", data)
}

func inviteHelper(r *page.Request, t deskTournament) error {
	if err := access.InviteHelper(r.Ctx, r.Club, r.Actor, t.ID, r.Typed("name")); err != nil {
		return err
	}
	return r.Redirect(t.Desk + "/helpers")
}

func makeDayCode(r *page.Request, t deskTournament) error {
	if err := access.MakeDayCode(r.Ctx, r.Club, r.Actor, t.ID); err != nil {
		return err
	}
	return r.Redirect(t.Desk + "/helpers")
}

func revokeHelper(r *page.Request, t deskTournament) error {
	helper, err := r.Whole("helper", locale.M("helper.tab"))
	if err == nil {
		err = access.RevokeHelper(r.Ctx, r.Club, r.Actor, t.ID, helper)
	}
	if err != nil {
		return err
	}
	return r.Redirect(t.Desk+"/helpers", locale.M("helper.revoked"))
}

type rollCallView struct {
	T        deskTournament
	Helper   access.Helper
	Entrants []deskEntrant
	Present  int
}

func showRollCall(r *page.Request, t deskTournament) error {
	present, absent := t.RollCall()
	data := rollCallView{T: t, Helper: r.Helper, Present: len(present)}
	for _, number := range slices.Concat(present, absent) {
		data.Entrants = append(data.Entrants, t.entrantAtDesk(number))
	}
	names.SortPeople(data.Entrants, func(p deskEntrant) string { return p.Name })
	return r.Render("helper-roll-call", data)
}
