package api

import (
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// addHeroes adds what plays a duel for someone who is not there.
func (s *Server) addHeroes() {
	const path = playerPath + "/standing-orders"
	consult(s, route{id: "get-standing-orders", path: path, summary: "Learn whether a hero has standing orders"}, (*call).getStandingOrders)
	write(s, route{id: "leave-standing-orders", path: path, summary: "Set the orders played for a hero who sends none, or remove them", players: true, results: true},
		(*call).leaveStandingOrders, (*call).getStandingOrders)
	write(s, inTournament("enter-house", "/house", "Enter heroes that the house plays"), (*call).enterHouse, (*call).getTournament)
}

// StandingState is all that is ever shown of standing orders.
type StandingState struct {
	Budget duel.Budget `json:"budget" doc:"What they must spend."`
	Left   bool        `json:"left" doc:"The hero has some."`
	Lapsed bool        `json:"lapsed" doc:"The budget has changed since, so they would not be played."`
}

func (c *call) getStandingOrders(p *PlayerParams) (StandingState, error) {
	state, err := heroes.StandingOrdersOf(c.ctx, c.club, c.actor, p.ID)
	return StandingState(state), err
}

// StandingOrders replace a hero's.
type StandingOrders struct {
	Attack  [duel.Rounds]int `json:"attack"`
	Defence [duel.Rounds]int `json:"defence"`
	Remove  bool             `json:"remove" doc:"Leave none."`
}

func (c *call) leaveStandingOrders(p *PlayerParams, body StandingOrders) error {
	orders := &duel.Orders{Attack: body.Attack, Defence: body.Defence}
	if body.Remove {
		orders = nil
	}
	return heroes.LeaveStandingOrders(c.ctx, c.club, c.actor, p.ID, orders)
}

// HouseEntrants are heroes for the house to play.
type HouseEntrants struct {
	Level duels.Level `json:"level" required:"true" enum:"random,shrewd,perfect"`
	Count int         `json:"count" doc:"By default, as many as spare everyone a bye."`
}

func (c *call) enterHouse(p *TournamentParams, body HouseEntrants) error {
	return c.changed(heroes.EnterHouse(c.ctx, c.club, c.actor, p.ID, body.Level, body.Count))
}
