package desk

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const organisersPath = "/desk/organisers"

func organiserRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, organisersPath, listOrganisers),
		page.Post(page.Organiser, organisersPath+"/invite", inviteOrganiser),
		page.Post(page.Organiser, organisersPath+"/revoke", revokeInvitations),
		page.Post(page.Organiser, organisersPath+"/remove", removeOrganiser).From(listOrganisers),
		page.Post(page.Organiser, organisersPath+"/password", changePassword).From(listOrganisers),
	}
}

type organisersView struct {
	Organisers []access.Organiser
	Me         access.Organiser
}

func listOrganisers(r *page.Request) error {
	organisers, err := access.Organisers(r.Ctx, r.Club, r.Actor)
	if err != nil {
		return err
	}
	return r.Render("desk-organisers", organisersView{Organisers: organisers, Me: r.Organiser})
}

type invitationView struct {
	Link  string
	Until time.Time
}

// inviteOrganiser answers with the link itself: the club keeps only its hash.
func inviteOrganiser(r *page.Request) error {
	token, err := access.Invite(r.Ctx, r.Club, r.Actor)
	if err != nil {
		return err
	}
	return r.Render("desk-invitation", invitationView{Link: r.Absolute("/setup/" + token), Until: r.Club.Now().Add(access.InvitationLife)})
}

func revokeInvitations(r *page.Request) error {
	if err := access.RevokeInvitations(r.Ctx, r.Club, r.Actor); err != nil {
		return err
	}
	return r.Redirect(organisersPath, locale.M("team.revoked"))
}

func removeOrganiser(r *page.Request) error {
	name := r.Text("name")
	if r.Back = organisersPath; !r.Confirmed() {
		return refusal.Unconfirmed("team.would_remove", locale.Excerpt("name", name))
	}
	if err := access.RemoveOrganiser(r.Ctx, r.Club, r.Actor, name); err != nil {
		return err
	}
	return r.Redirect(organisersPath, locale.M("team.removed", locale.Text("name", name)))
}

func changePassword(r *page.Request) error {
	err := r.TryPassword(r.Organiser.Name, func() (string, error) {
		return access.ChangePassword(r.Ctx, r.Club, r.Organiser, r.Typed("present"), r.Typed("password"))
	})
	if err != nil {
		return err
	}
	return r.Redirect(organisersPath, locale.M("team.password_changed"))
}
