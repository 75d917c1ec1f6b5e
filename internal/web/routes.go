package web

import "slices"

// Routes lists every page and action of the site.
func (s *Server) Routes() []Route {
	return slices.Concat(
		s.publicRoutes(),
		s.boutRoutes(),
		s.toolRoutes(),
		s.coachRoutes(),
		s.deskRoutes(),
		s.signInRoutes(),
		s.mailRoutes(),
		s.signUpRoutes(),
		s.privateRoutes(),
		s.deskPlayerRoutes(),
		s.deskSeasonRoutes(),
		s.deskOrganiserRoutes(),
		s.deskTokenRoutes(),
		s.deskClubRoutes(),
		s.backupRoutes(),
	)
}
