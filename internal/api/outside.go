package api

import "github.com/arbitre-club/arbitre/internal/club/outside"

func (s *Server) addOutsideIDs() {
	consult(s, route{id: "find-outside-ids", path: "/outside-ids/{service}", summary: "List the players who have an ID on a service"}, (*call).findOutsideIDs)
	consult(s, route{id: "list-outside-ids", path: playerPath + "/outside-ids", summary: "List a player's IDs on other services"}, (*call).listOutsideIDs)
	write(s, route{id: "set-outside-id", path: playerPath + "/outside-ids", summary: "Set or remove a player's ID on a service"}, (*call).setOutsideID, (*call).listOutsideIDs)
}

// An OutsideID is who a player is on another service. Several players may have the same.
type OutsideID struct {
	Service string `json:"service"`
	ID      string `json:"id"`
	Player  int    `json:"player"`
	Name    string `json:"name" doc:"The player's."`
}

func describeOutsideID(id outside.ID) OutsideID {
	return OutsideID{Service: id.Service, ID: id.ID, Player: id.Player, Name: id.PlayerName}
}

// OutsideFilter picks IDs on a service.
type OutsideFilter struct {
	ListParams
	Service string `path:"service"`
	ID      string `query:"id" doc:"Only the players who have this one."`
}

func (c *call) findOutsideIDs(p *OutsideFilter) (Page[OutsideID], error) {
	ids, err := outside.Find(c.ctx, c.club, c.actor, p.Service, p.ID)
	return pageAmong(c, p.Paging, ids, describeOutsideID), err
}

func (c *call) listOutsideIDs(p *PlayerParams) (page Page[OutsideID], err error) {
	player, err := c.club.KeptPlayer(c.ctx, p.ID)
	if err != nil {
		return page, err
	}
	ids, err := outside.Of(c.ctx, c.club, c.actor, player.ID)
	return Page[OutsideID]{Items: mapped(ids, describeOutsideID)}, err
}

// An OutsideIDChange gives a player an ID on a service.
type OutsideIDChange struct {
	Service string `json:"service" required:"true" doc:"A name of your own, in small letters. The club's bot lets the user whose ID is under discord play for this player."`
	ID      string `json:"id" required:"true" doc:"An empty text removes it."`
}

func (c *call) setOutsideID(p *PlayerParams, body OutsideIDChange) error {
	return outside.Set(c.ctx, c.club, c.actor, p.ID, body.Service, body.ID)
}
