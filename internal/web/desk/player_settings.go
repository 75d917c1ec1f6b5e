package desk

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const playerSettingsPath = clubPath + "/players"

type playerSettingsView struct {
	club.PlayerSettings
	Budget game.Budget
	Seen   string
}

func showPlayerSettings(r *page.Request) error {
	s := r.Settings.PlayerSettings
	return r.Render("desk-player-settings", playerSettingsView{
		PlayerSettings: s, Budget: cmp.Or(s.ChallengeBudget, r.Club.Games().Budgets().Start), Seen: r.Vouch(page.Stamp(s)),
	})
}

func savePlayerSettings(r *page.Request) error {
	if err := r.RefuseStale(page.Stamp(r.Settings.PlayerSettings)); err != nil {
		return err
	}
	change := club.PlayerSettingsChange{
		Challenges: new(r.Ticked("challenges")), ChallengeDays: new(r.Text("challenge_days")), ChallengeBudget: new(r.Text("challenge_budget")),
		ChallengePasses: new(r.Text("challenge_passes")), Coach: new(r.Ticked("coach")), Notices: new(r.Ticked("notices")),
	}
	if err := r.Club.ChangeSettings(r.Ctx, r.Actor, club.SettingsChange{Players: change}); err != nil {
		return err
	}
	return r.Redirect(playerSettingsPath, locale.M("club_page.saved"))
}
