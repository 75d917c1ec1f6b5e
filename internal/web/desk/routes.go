package desk

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/web/page"
)

// Routes lists the desk's pages that are about no one tournament, and the way in.
func Routes() []page.Route {
	return slices.Concat(
		[]page.Route{page.Get(page.Organiser, "/desk", showDesk)},
		signInRoutes(),
		boutRoutes(),
		challengeRoutes(),
		rulebookRoutes(),
		mailRoutes(),
		playerRoutes(),
		seasonRoutes(),
		organiserRoutes(),
		tokenRoutes(),
		webhookRoutes(),
		discordRoutes(),
		clubRoutes(),
		backupRoutes(),
	)
}
