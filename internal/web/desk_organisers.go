package web

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const organisersPath = "/desk/organisers"

func (s *Server) deskOrganiserRoutes() []Route {
	return []Route{
		get(Organiser, organisersPath, s.listOrganisers),
		post(Organiser, organisersPath+"/invite", s.inviteOrganiser),
		post(Organiser, organisersPath+"/revoke", s.revokeInvitations),
		post(Organiser, organisersPath+"/remove", s.removeOrganiser).from(s.listOrganisers),
		post(Organiser, organisersPath+"/password", s.changePassword).from(s.listOrganisers),
	}
}

type organisersView struct {
	Organisers  []club.Organiser
	Me          club.Organiser
	MinPassword int
}

func (s *Server) listOrganisers(v *visit) error {
	organisers, err := s.club.Organisers(v.ctx, v.actor)
	if err != nil {
		return err
	}
	return v.render("desk-organisers", organisersView{Organisers: organisers, Me: v.organiser, MinPassword: club.MinPassword})
}

type invitationView struct {
	Link  string
	Until time.Time
}

// inviteOrganiser answers with the link itself: the club keeps only its hash.
func (s *Server) inviteOrganiser(v *visit) error {
	token, err := s.club.Invite(v.ctx, v.actor)
	if err != nil {
		return err
	}
	return v.render("desk-invitation", invitationView{Link: v.absolute("/setup/" + token), Until: s.club.Now().Add(club.InvitationLife)})
}

func (s *Server) revokeInvitations(v *visit) error {
	if err := s.club.RevokeInvitations(v.ctx, v.actor); err != nil {
		return err
	}
	return v.redirect(organisersPath, locale.M("team.revoked"))
}

func (s *Server) removeOrganiser(v *visit) error {
	name := v.text("name")
	if v.back = organisersPath; !v.confirmed() {
		return refusal.Unconfirmed("team.would_remove", locale.Excerpt("name", name))
	}
	if err := s.club.RemoveOrganiser(v.ctx, v.actor, name); err != nil {
		return err
	}
	return v.redirect(organisersPath, locale.M("team.removed", locale.Text("name", name)))
}

func (s *Server) changePassword(v *visit) error {
	err := v.tryPassword(v.organiser.Name, func() (string, error) {
		return s.club.ChangePassword(v.ctx, v.organiser, v.typed("present"), v.typed("password"))
	})
	if err != nil {
		return err
	}
	return v.redirect(organisersPath, locale.M("team.password_changed"))
}
