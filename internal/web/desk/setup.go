package desk

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/example"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

type setupView struct {
	access.Invitation
	URL  string
	Club clubForm
}

func showSetup(r *page.Request) error {
	invitation, err := access.FindInvitation(r.Ctx, r.Club, r.Path("token"))
	if err != nil {
		return err
	}
	form := newClubForm(r)
	if form.Name == "" {
		form.Language, form.GuessZone = r.Printer.Language(), r.Refused == nil || r.Typed("zone") == ""
	}
	return r.Render("setup", setupView{Invitation: invitation, URL: "/setup/" + r.Path("token"), Club: form})
}

func acceptInvitation(r *page.Request) error {
	invitation, err := access.FindInvitation(r.Ctx, r.Club, r.Path("token"))
	if err != nil {
		return err
	}
	var token string
	settings := typedSettings(r)
	if invitation.First {
		token, err = access.SetUp(r.Ctx, r.Club, r.Path("token"), r.Text("name"), r.Typed("password"), settings)
	} else {
		token, err = access.AcceptInvitation(r.Ctx, r.Club, r.Path("token"), r.Text("name"), r.Typed("password"))
	}
	if err != nil {
		return err
	}
	r.KeepSignIn(token)
	if invitation.First && r.Ticked("example") {
		// The invitation is spent, so a failure here must not lead back to its form.
		if err := fillExampleAs(r, token); err != nil {
			r.Warn(refusal.Reason(err))
		}
	}
	next := "/desk"
	if invitation.First && settings.Games != nil {
		next = "/desk/tournaments/new"
	}
	return r.Redirect(next, locale.M("setup.welcome", locale.Text("name", r.Text("name"))))
}

func fillExampleAs(r *page.Request, token string) error {
	organiser, err := access.SignedIn(r.Ctx, r.Club, token)
	if err != nil {
		return err
	}
	return example.Fill(r.Ctx, r.Club, club.AsOrganiser(organiser.ID))
}
