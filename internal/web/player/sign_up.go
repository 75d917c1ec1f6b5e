package player

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type callView struct {
	signups.Call
	URL   string
	Sheet game.Group
	Cells []page.Field
	T     view.PublicTournament
}

func showCall(r *page.Request) error {
	call, err := signups.FindCall(r.Ctx, r.Club, r.Path("token"))
	if err != nil {
		return err
	}
	t := view.TournamentOf(r, call.Tournament)
	if t.Programme, err = registration.ProgrammeOf(r.Ctx, r.Club, t.Summary()); err != nil {
		return err
	}
	return r.Render("sign-up", callView{Call: call, T: t, Cells: view.CellInputs(r.Printer, call.Asked, nil), URL: r.HTTP.URL.Path, Sheet: game.Group{Fields: call.Fields}})
}

func signUp(r *page.Request) error {
	if err := r.ThrottleSignUp(); err != nil {
		return err
	}
	call, err := signups.FindCall(r.Ctx, r.Club, r.Path("token"))
	if err != nil {
		return err
	}
	link, err := signups.SignUp(r.Ctx, r.Club, r.Path("token"), signups.Applicant{
		Name: r.Text("name"), Address: r.Text("email"), Club: r.Text("club"), Language: r.Printer.Language(), Sheet: r.Given("", call.Fields),
		Cells: view.TypedCells(r, call.Asked), Members: exchange.SplitMembers(r.Typed("members")),
	})
	switch {
	case err != nil:
		return err
	case link == "": // otherwise their page warns them
		r.Warn(addressWarning(r.Text("email")))
		return r.Redirect("/t/"+call.ID, locale.M(locale.Either(call.Left == 0, "join.waits_for_a_place", "join.waits")))
	default:
		return r.Redirect(club.PrivatePath(link), locale.M("join.entered", locale.Text("title", call.Title)))
	}
}

// addressWarning is zero unless mail is unlikely to reach the first of a player's addresses, which it does not show.
func addressWarning(addresses ...string) locale.Message {
	if len(addresses) == 0 || len(input.AddressWarnings(addresses[0])) == 0 {
		return locale.Message{}
	}
	return locale.M("mail_fault.accents_own")
}
