package tournaments

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// usualPlaces is what the desk suggests when sign-ups are opened.
const usualPlaces = 64

type signUpsView struct {
	signups.State
	T   deskTournament
	URL string
}

// Typed words what an applicant typed of their sheet.
func (data signUpsView) Typed(a club.Application) (lines []locale.Message) {
	if len(a.Members) > 0 {
		lines = append(lines, locale.M("common.labelled", locale.Sub("label", locale.M("column.members")), locale.List("text", a.Members)))
	}
	for _, field := range data.T.Game.Info().Sheet {
		if kept := a.Sheet[field.Name]; kept != "" {
			lines = append(lines, locale.M("common.labelled", locale.Sub("label", field.Label()), locale.Text("text", view.SheetText(data.T.Printer, field, kept))))
		}
	}
	for _, c := range data.T.Columns() {
		if cell := a.Cells[c.Name]; cell != "" {
			lines = append(lines, locale.M("common.labelled", locale.Sub("label", c.Label()), locale.Text("text", c.Show(data.T.Printer, cell))))
		}
	}
	return lines
}

func signUpsURL(t deskTournament) string { return t.Desk + "/sign-ups" }

func showSignUps(r *page.Request, t deskTournament) (err error) {
	data := signUpsView{T: t, URL: signUpsURL(t)}
	if data.State, err = signups.Of(r.Ctx, r.Club, r.Actor, t.Tournament); err != nil {
		return err
	}
	if data.Places == 0 {
		data.Places = usualPlaces
	}
	return r.Render("desk-sign-ups", data)
}

func openSignUps(r *page.Request, t deskTournament) error {
	fields := []game.Field{signups.PlacesField()}
	read, err := game.ReadValues(fields, r.Values("", fields))
	if err != nil {
		return err
	}
	if err := signups.Open(r.Ctx, r.Club, r.Actor, t.ID, read.Int("places")); err != nil {
		return err
	}
	return r.Redirect(signUpsURL(t), locale.M("join.opened"))
}

func closeSignUps(r *page.Request, t deskTournament) error {
	if err := signups.Close(r.Ctx, r.Club, r.Actor, t.ID); err != nil {
		return err
	}
	return r.Redirect(signUpsURL(t), locale.M("join.now_closed"))
}

func acceptApplication(r *page.Request, t deskTournament) error {
	application, err := r.PathNumber("application")
	if err != nil {
		return err
	}
	change, err := signups.Accept(r.Ctx, r.Club, r.Actor, t.ID, application, r.Ticked("with_address"))
	if err != nil {
		return err
	}
	r.Warn(change.Notices...)
	return r.Redirect(signUpsURL(t), locale.M("join.accepted"))
}

func declineApplications(r *page.Request, t deskTournament) error {
	applications, err := r.Numbers("application")
	if err != nil {
		return err
	}
	if err := signups.Decline(r.Ctx, r.Club, r.Actor, t.ID, applications...); err != nil {
		return err
	}
	return r.Redirect(signUpsURL(t), locale.M("join.declined", locale.Count(len(applications))))
}
