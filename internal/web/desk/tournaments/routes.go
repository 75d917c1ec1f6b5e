package tournaments

import (
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// Routes lists everything that the desk does to a tournament.
func Routes() []page.Route {
	show := func(path string, h deskHandler) page.Route {
		return page.Get(page.Organiser, "/desk/t/{id}"+path, withDeskTournament(h))
	}
	action := func(path string, h, form deskHandler) page.Route {
		return page.Post(page.Organiser, "/desk/t/{id}"+path, withDeskTournament(h)).From(withDeskTournament(form))
	}
	// A helper has the desk's check-in and slips, under their link.
	showHelper := func(path string, h deskHandler) page.Route {
		return page.Get(page.Helper, page.HelperPath+"{token}"+path, withDeskTournament(h))
	}
	helperAction := func(path string, h, form deskHandler) page.Route {
		return page.Post(page.Helper, page.HelperPath+"{token}"+path, withDeskTournament(h)).From(withDeskTournament(form))
	}
	return []page.Route{
		page.Get(page.Organiser, "/desk/tournaments", view.ListTournaments("desk-tournaments")),
		page.Get(page.Organiser, "/desk/tournaments/new", showNewTournament),
		page.Post(page.Organiser, "/desk/tournaments/new", createTournament).From(showNewTournament).Uploads(),

		show("", showDeskOverview),
		action("/draw", drawMatches, showDeskOverview),
		action("/close", closeMatches, showDeskOverview),
		action("/deadline", moveDeadlines, showDeskOverview),
		action("/clock", startClock, showDeskOverview),
		action("/clock/pause", pauseClock, showDeskOverview),
		action("/resume", resumeRunning, showDeskOverview),
		action("/own-hero", markOwnHero, showDeskOverview),

		show("/entrants", showDeskEntrants),
		action("/entrants", enterOne, showDeskEntrants),
		show("/entrants/import", showEntrantImport),
		action("/entrants/import", importEntrants, showEntrantImport).Uploads(),
		action("/house", enterHouse, showDeskEntrants),
		action("/check-in", checkIn, showDeskEntrants),
		action("/withdraw-absent", withdrawAbsent, showDeskEntrants),
		show("/entrants/{entrant}", ofEntrant(showDeskEntrant)),
		action("/entrants/{entrant}", changeEntrant(amendEntrant), ofEntrant(showDeskEntrant)),
		action("/entrants/{entrant}/withdraw", changeEntrant(withdrawEntrant), ofEntrant(showDeskEntrant)),
		action("/entrants/{entrant}/return", changeEntrant(bringBackEntrant), ofEntrant(showDeskEntrant)),
		action("/entrants/{entrant}/sit-out", changeEntrant(sitOutEntrant), ofEntrant(showDeskEntrant)),
		action("/entrants/{entrant}/adjust", changeEntrant(adjustEntrant), ofEntrant(showDeskEntrant)),
		action("/entrants/{entrant}/paid", ofEntrant(markPaid), showRegister),

		show("/register", showRegister),
		action("/register", saveColumn, showRegister),
		action("/register/remove", removeColumn, showRegister),
		show("/lists", showLists),
		action("/lists", askForLists, showLists),
		action("/lists/reveal", revealLists, showLists),
		show("/lists/{entrant}", ofEntrant(showList)),
		show("/lists/{entrant}/file", ofEntrant(sendList)),
		action("/lists/{entrant}", ofEntrant(handInList), ofEntrant(showList)).Uploads(),
		action("/lists/{entrant}/review", ofEntrant(reviewList), ofEntrant(showList)),

		show("/sign-ups", showSignUps),
		action("/sign-ups", openSignUps, showSignUps),
		action("/sign-ups/close", closeSignUps, showSignUps),
		action("/sign-ups/{application}/accept", acceptApplication, showSignUps),
		action("/sign-ups/decline", declineApplications, showSignUps),

		show("/draft", showDraft),
		action("/draft", editDraft, showDraft),
		action("/draft/publish", publishDraft, showDraft),
		action("/draft/discard", discardDraft, showDraft),

		show("/rounds", showDeskRound),
		show("/rounds/{round}", showDeskRound),
		show("/m/{match}", ofMatch(showDeskMatch)),
		action("/m/{match}/play", ofMatch(playAtDesk), ofMatch(showDeskMatch)),
		action("/m/{match}/award", ofMatch(awardMatch), ofMatch(showDeskMatch)),
		action("/m/{match}/close", ofMatch(closeMatch), ofMatch(showDeskMatch)),
		action("/m/{match}/deadline", ofMatch(moveDeadline), ofMatch(showDeskMatch)),

		show("/slips", showSlip).FromItself(),
		show("/slips/out", showTablesOut),
		show("/slips/import", showSlipImport),
		action("/slips/import", importSlips, showSlipImport).Uploads(),
		action("/slips/{match}", saveSlip, showSlip),
		action("/slips/{match}/button", saveSlip, showSlip),

		show("/sheets/{file}", sendSpreadsheet),

		show("/history", showDeskHistory),
		action("/undo", undoStep, showDeskHistory),
		show("/settings", showTournamentSettings),
		action("/settings", configureTournament, showTournamentSettings),
		show("/programme", showProgramme),
		action("/programme", changeProgramme, showProgramme),
		action("/copy", copyTournament, showTournamentSettings),
		action("/delete", deleteTournament, showTournamentSettings),
		action("/cancel", callOffTournament, showTournamentSettings),

		show("/helpers", showHelpers),
		action("/helpers", inviteHelper, showHelpers),
		action("/helpers/day", makeDayCode, showHelpers),
		action("/helpers/revoke", revokeHelper, showHelpers),
		showHelper("", showRollCall),
		showHelper("/entrants", showRollCall),
		helperAction("/check-in", checkIn, showRollCall),
		showHelper("/slips", showSlip).FromItself(),
		showHelper("/slips/out", showTablesOut),
		helperAction("/slips/{match}", saveSlip, showSlip),
		helperAction("/slips/{match}/button", saveSlip, showSlip),
	}
}
