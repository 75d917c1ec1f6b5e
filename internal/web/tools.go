package web

func (s *Server) toolRoutes() []Route {
	return []Route{
		get(Anyone, "/tools", s.showTools),
		get(Anyone, "/tools/duel", s.calculateDuel).from(s.showDuelCalculator),
		get(Anyone, "/tools/bout", s.calculateBout).from(s.showBoutCalculator),
		get(Anyone, "/tools/odds", s.calculateOdds).from(s.showOdds),
		get(Anyone, "/tools/battle", s.calculateBattle).from(s.showBattleCalculator),
		get(Anyone, "/rules", s.showRules).cached(),
	}
}

func (s *Server) showTools(v *visit) error { return v.render("tools", nil) }
