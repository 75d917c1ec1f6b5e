package web

func (s *Server) publicRoutes() []Route {
	page := func(path string, h handler) Route { return get(Anyone, path, h).cached() }
	of := func(path string, h tournamentHandler) Route { return page("/t/{id}"+path, s.withPublicTournament(h)) }
	return []Route{
		page("/{$}", s.showHome),
		page("/calendar.ics", s.sendClubCalendar),
		page("/tournaments", s.listTournaments),
		page("/seasons", s.showLatestSeason),
		page("/seasons/{id}", s.showSeason),
		page("/seasons/{id}/{file}", s.sendSeasonSheet),
		page("/players", s.listPlayers),
		page("/players/{player}", s.showProfile),

		of("", s.showOverview),
		of("/entrants", s.showPublicEntrants),
		of("/pairings", s.showPairings),
		of("/pairings/{round}", s.showPairings),
		of("/pairings/{round}/reports", s.showReports),
		of("/standings", s.showStandings),
		of("/cross", s.showCrossTable),
		of("/history", s.showPublicHistory),
		of("/documents", s.showDocuments),
		of("/m/{match}", s.showMatchReport),
		of("/sheets/{file}", s.sendPublicSheet),
		of("/record.json", s.sendRecord),
		of("/calendar.ics", s.sendTournamentCalendar),
		of("/projector", s.showProjector),

		of("/print/tables", s.printByTable),
		of("/print/tables/{round}", s.printByTable),
		of("/print/names", s.printByName),
		of("/print/names/{round}", s.printByName),
		of("/print/slips", s.printSlips),
		of("/print/slips/{round}", s.printSlips),
		get(Organiser, "/t/{id}/print/cards", s.withPublicTournament(s.printCards)),
	}
}
