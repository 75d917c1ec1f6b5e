package api

import "github.com/arbitre-club/arbitre/internal/calculator"

func (s *Server) addCalculators() {
	calculate(s, route{id: "calculate-duel", path: "/calculators/duel", summary: "Resolve a duel"}, calculator.Duel)
	calculate(s, route{id: "calculate-bout", path: "/calculators/bout", summary: "Play a bout from its dice"}, calculator.Bout)
	calculate(s, route{id: "calculate-odds", path: "/calculators/odds", summary: "Work out a bout's exact odds"}, calculator.Odds)
	calculate(s, route{id: "calculate-battle", path: "/calculators/battle", summary: "Score a battle"}, calculator.Battle)
}
