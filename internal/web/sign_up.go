package web

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

func (s *Server) signUpRoutes() []Route {
	const desk = "/desk/t/{id}/sign-ups"
	page := s.withDeskTournament(s.showSignUps)
	action := func(path string, h deskHandler) Route {
		return post(Organiser, desk+path, s.withDeskTournament(h)).from(page)
	}
	return []Route{
		get(Anyone, "/join/{token}", s.showCall),
		post(Anyone, "/join/{token}", s.signUp).from(s.showCall),
		get(Organiser, desk, page),
		action("", s.openSignUps),
		action("/close", s.closeSignUps),
		action("/{application}/accept", s.acceptApplication),
		action("/decline", s.declineApplications),
	}
}

type callView struct {
	club.Call
	URL   string
	Sheet game.Group
}

func (s *Server) showCall(v *visit) error {
	call, err := s.club.Call(v.ctx, v.path("token"))
	if err != nil {
		return err
	}
	return v.render("sign-up", callView{Call: call, URL: v.r.URL.Path, Sheet: game.Group{Fields: call.Fields}})
}

func (s *Server) signUp(v *visit) error {
	if err := s.throttles.signUpAddress.take(v.network(), s.club.Now()); err != nil {
		return err
	}
	call, err := s.club.Call(v.ctx, v.path("token"))
	if err != nil {
		return err
	}
	link, err := s.club.SignUp(v.ctx, v.path("token"), club.Applicant{
		Name: v.text("name"), Address: v.text("email"), Club: v.text("club"), Language: v.printer.Language(), Sheet: v.given("", call.Fields),
	})
	switch {
	case err != nil:
		return err
	case link == "":
		return v.redirect("/t/"+call.ID, locale.M("join.waits"))
	default:
		return v.redirect(club.PrivatePath(link), locale.M("join.entered", locale.Text("title", call.Title)))
	}
}

// usualPlaces is what the desk suggests when sign-ups are opened.
const usualPlaces = 64

type signUpsView struct {
	club.SignUps
	T       deskTournament
	URL     string
	Planned bool
}

// Typed words what an applicant typed of their sheet.
func (view signUpsView) Typed(a club.Application) (lines []locale.Message) {
	for _, field := range view.T.Game.Info().Sheet {
		if kept := a.Sheet[field.Name]; kept != "" {
			lines = append(lines, locale.M("common.labelled", locale.Sub("label", field.Label()), locale.Text("text", sheetText(view.T.printer, field, kept))))
		}
	}
	return lines
}

func signUpsURL(t deskTournament) string { return t.Desk + "/sign-ups" }

func (s *Server) showSignUps(v *visit, t deskTournament) (err error) {
	view := signUpsView{T: t, URL: signUpsURL(t), Planned: t.State() == tournament.Planned}
	if view.SignUps, err = s.club.SignUps(v.ctx, v.actor, t.Tournament); err != nil {
		return err
	}
	if view.Token == "" {
		view.Places = usualPlaces
	}
	return v.render("desk-sign-ups", view)
}

func (s *Server) openSignUps(v *visit, t deskTournament) error {
	fields := []game.Field{club.PlacesField()}
	read, err := game.ReadValues(fields, v.values("", fields))
	if err != nil {
		return err
	}
	if err := s.club.OpenSignUps(v.ctx, v.actor, t.ID, read.Int("places")); err != nil {
		return err
	}
	return v.redirect(signUpsURL(t), locale.M("join.opened"))
}

func (s *Server) closeSignUps(v *visit, t deskTournament) error {
	if err := s.club.CloseSignUps(v.ctx, v.actor, t.ID); err != nil {
		return err
	}
	return v.redirect(signUpsURL(t), locale.M("join.now_closed"))
}

func (s *Server) acceptApplication(v *visit, t deskTournament) error {
	application, err := v.pathNumber("application")
	if err != nil {
		return err
	}
	change, err := s.club.AcceptApplication(v.ctx, v.actor, t.ID, application, v.ticked("with_address"))
	if err != nil {
		return err
	}
	v.warn(change.Notices...)
	return v.redirect(signUpsURL(t), locale.M("join.accepted"))
}

func (s *Server) declineApplications(v *visit, t deskTournament) error {
	applications, err := v.numbers("application")
	if err != nil {
		return err
	}
	if err := s.club.DeclineApplications(v.ctx, v.actor, t.ID, applications...); err != nil {
		return err
	}
	return v.redirect(signUpsURL(t), locale.M("join.declined", locale.Count(len(applications))))
}
