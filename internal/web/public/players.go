package public

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules/bout"
)

type playerListView struct {
	Search  string
	Players []club.Player
	Pager   page.Pager
}

func listPlayers(r *page.Request) error {
	data := playerListView{Search: r.Text("q")}
	window, err := contacts.List(r.Ctx, r.Club, data.Search, r.Window())
	if err != nil {
		return err
	}
	data.Players, data.Pager = page.Paged(r, window)
	return r.Render("public-players", data)
}

type profileView struct {
	club.Player
	Budget      game.Budget // zero unless they play a game that has budgets
	Appearances []club.Appearance
	Pager       page.Pager
	Matches     []view.ProfileMatch
	Wounds      *view.WoundRegister
	Ratings     []ratedProfile
}

func showProfile(r *page.Request, id int) (err error) {
	var data profileView
	if data.Player, err = r.Club.KeptPlayer(r.Ctx, id); err != nil {
		return err
	}
	if data.ID != id {
		return r.Moved(view.ProfileURL(data.ID))
	}
	window, err := seasons.Appearances(r.Ctx, r.Club, id, false, r.Window())
	if err != nil {
		return err
	}
	data.Appearances, data.Pager = page.Paged(r, window)
	if played.OnBudgets(r.Club, data.Appearances) {
		if data.Budget, err = r.Club.Budget(r.Ctx, id); err != nil {
			return err
		}
	}
	if data.Pager.Number == 1 {
		if data.Ratings, err = ratedProfiles(r, id); err != nil {
			return err
		}
		if data.Matches, err = view.LatestMatches(r, id, data.Appearances); err != nil {
			return err
		}
	}
	if data.Wounds, err = view.WoundsOfPlayer(r, id, bout.Date{}); err != nil {
		return err
	}
	return r.Render("public-profile", data)
}
