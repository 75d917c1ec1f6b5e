package public

import (
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// Routes lists the area's pages.
func Routes() []page.Route {
	show := func(path string, h page.Handler) page.Route { return page.Get(page.Anyone, path, h).Cache() }
	of := func(path string, h view.TournamentHandler) page.Route {
		return show("/t/{id}"+path, view.WithTournament(h))
	}
	return []page.Route{
		show("/{$}", showHome),
		show("/calendar.ics", sendClubCalendar),
		show("/tournaments", view.ListTournaments("public-tournaments")),
		show("/seasons", showSeason),
		show("/seasons/{id}", showSeason),
		show("/seasons/{id}/{file}", sendSeasonSpreadsheet),
		show("/bouts", listFriendlies),
		show("/bouts/{number}", showFriendly),
		show("/logo/{file}", sendLogo),
		show("/rules", showRules),
		show("/rules/{rulebook}", showSavedRulebook),
		show("/rules/{rulebook}/rulebook.toml", sendSavedRulebook),
		show("/players", listPlayers),
		show("/players/{player}", page.WithNumber("player", showProfile)),
		show("/ratings", showRatings),
		show("/ratings/{game}", showRatings),
		show("/ladders", showLadders),
		show("/challenges", listChallenges),

		of("", showOverview),
		of("/entrants", showPublicEntrants),
		of("/pairings", showPairings),
		of("/pairings/{round}", showPairings),
		of("/pairings/{round}/reports", showReports),
		of("/standings", showStandings),
		of("/teams", showTeams),
		of("/programme", showProgramme),
		of("/lists", showLists),
		of("/lists/{entrant}/{file}", sendPublicList),
		of("/cross", showCrossTable),
		of("/history", showPublicHistory),
		of("/documents", showDocuments),
		of("/m/{match}", showMatchReport),
		of("/sheets/{file}", sendPublicSpreadsheet),
		of("/rules", showTournamentRulebook),
		of("/rulebook.toml", sendTournamentRulebook),
		of("/record.json", sendRecord),
		of("/calendar.ics", sendTournamentCalendar),
		of("/projector", showProjector),

		of("/print/tables", printByTable),
		of("/print/tables/{round}", printByTable),
		of("/print/names", printByName),
		of("/print/names/{round}", printByName),
		of("/print/slips", printSlips),
		of("/print/slips/{round}", printSlips),
		// Another site may frame only these, which hold no form.
		of("/embed/bracket", embedBracket).Framed(),
		of("/embed/standings", embedStandings).Framed(),
		page.Get(page.Organiser, "/t/{id}/print/cards", view.WithTournament(printCards)),
	}
}
