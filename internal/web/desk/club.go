package desk

import (
	"github.com/arbitre-club/arbitre/internal/club/demo"
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/example"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const clubPath = "/desk/club"

func clubRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, clubPath, showClub),
		page.Post(page.Organiser, clubPath, changeClub).From(showClub),
		page.Post(page.Organiser, clubPath+"/logo", setLogo).From(showClub).Uploads(),
		page.Post(page.Organiser, clubPath+"/logo/remove", removeLogo),
		page.Get(page.Organiser, clubPath+"/history", showClubHistory),
		page.Post(page.Organiser, "/desk/example", addExample),
		page.Post(page.Organiser, "/desk/example/remove", removeExample),
	}
}

func showClub(r *page.Request) error {
	return r.Render("desk-club", newClubForm(r))
}

func changeClub(r *page.Request) error {
	if err := r.RefuseStale(settingsStamp(r)); err != nil {
		return err
	}
	if err := r.Club.ChangeSettings(r.Ctx, r.Actor, typedSettings(r)); err != nil {
		return err
	}
	return r.Redirect(clubPath, locale.M("club_page.saved"))
}

func showClubHistory(r *page.Request) error {
	window, err := history.OfClub(r.Ctx, r.Club, r.Actor, r.Window())
	if err != nil {
		return err
	}
	return r.Render("desk-club-history", page.ListOf(r, window))
}

func addExample(r *page.Request) error {
	if err := example.Fill(r.Ctx, r.Club, r.Actor); err != nil {
		return err
	}
	return r.Redirect("/desk", locale.M("event.example_added"))
}

func removeExample(r *page.Request) error {
	if err := demo.Remove(r.Ctx, r.Club, r.Actor, r.Confirmed()); err != nil {
		return err
	}
	return r.Redirect("/desk", locale.M("demo.removed"))
}
