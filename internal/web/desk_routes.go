package web

// deskRoutes lists the desk's home page and everything it does to a tournament.
func (s *Server) deskRoutes() []Route {
	page := func(path string, h deskHandler) Route {
		return get(Organiser, "/desk/t/{id}"+path, s.withDeskTournament(h))
	}
	action := func(path string, h, form deskHandler) Route {
		return post(Organiser, "/desk/t/{id}"+path, s.withDeskTournament(h)).from(s.withDeskTournament(form))
	}
	return []Route{
		get(Organiser, "/desk", s.showDesk),
		get(Organiser, "/desk/tournaments", s.showDeskTournaments),
		get(Organiser, "/desk/tournaments/new", s.showNewTournament),
		post(Organiser, "/desk/tournaments/new", s.createTournament).from(s.showNewTournament).uploads(),

		page("", s.showDeskOverview),
		action("/draw", s.drawMatches, s.showDeskOverview),
		action("/close", s.closeMatches, s.showDeskOverview),
		action("/deadline", s.moveDeadlines, s.showDeskOverview),
		action("/clock", s.startClock, s.showDeskOverview),
		action("/own-hero", s.markOwnHero, s.showDeskOverview),

		page("/entrants", s.showDeskEntrants),
		action("/entrants", s.enterOne, s.showDeskEntrants),
		page("/entrants/import", s.showEntrantImport),
		action("/entrants/import", s.importEntrants, s.showEntrantImport).uploads(),
		action("/house", s.enterHouse, s.showDeskEntrants),
		action("/check-in", s.checkIn, s.showDeskEntrants),
		action("/withdraw-absent", s.withdrawAbsent, s.showDeskEntrants),
		page("/entrants/{entrant}", s.showDeskEntrant),
		action("/entrants/{entrant}", s.amendEntrant, s.showDeskEntrant),
		action("/entrants/{entrant}/withdraw", s.withdrawEntrant, s.showDeskEntrant),
		action("/entrants/{entrant}/return", s.bringBackEntrant, s.showDeskEntrant),
		action("/entrants/{entrant}/sit-out", s.sitOutEntrant, s.showDeskEntrant),

		page("/draft", s.showDraft),
		action("/draft", s.editDraft, s.showDraft),
		action("/draft/publish", s.publishDraft, s.showDraft),
		action("/draft/discard", s.discardDraft, s.showDraft),

		page("/rounds", s.showDeskRound),
		page("/rounds/{round}", s.showDeskRound),
		page("/m/{match}", s.showDeskMatch),
		action("/m/{match}/play", s.playAtDesk, s.showDeskMatch),
		action("/m/{match}/award", s.awardMatch, s.showDeskMatch),
		action("/m/{match}/close", s.closeMatch, s.showDeskMatch),
		action("/m/{match}/deadline", s.moveDeadline, s.showDeskMatch),

		page("/slips", s.showSlip).from(s.withDeskTournament(s.showNoSlip)),
		page("/slips/out", s.showTablesOut),
		page("/slips/import", s.showSlipImport),
		action("/slips/import", s.importSlips, s.showSlipImport).uploads(),
		action("/slips/{match}", s.saveSlip, s.showSlip),
		action("/slips/{match}/button", s.saveSlip, s.showSlip),

		page("/sheets/{file}", s.sendDeskSheet),

		page("/history", s.showDeskHistory),
		action("/undo", s.undoStep, s.showDeskHistory),
		page("/settings", s.showTournamentSettings),
		action("/settings", s.configureTournament, s.showTournamentSettings),
		action("/cancel", s.callOffTournament, s.showTournamentSettings),
	}
}
