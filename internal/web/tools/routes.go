package tools

import (
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// Routes lists the area's pages and actions.
func Routes() []page.Route {
	return append(coachRoutes(),
		page.Get(page.Anyone, "/tools", showTools),
		page.Get(page.Anyone, "/tools/duel", calculateDuel).FromItself(),
		page.Get(page.Anyone, "/tools/bout", calculateBout).FromItself(),
		page.Get(page.Anyone, "/tools/odds", calculateOdds).FromItself(),
		page.Get(page.Anyone, "/tools/battle", calculateBattle).FromItself(),
	)
}

func showTools(r *page.Request) error { return r.Render("tools", nil) }
