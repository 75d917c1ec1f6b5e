package api

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/ratings"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

const ladderPath = "/ladders/{game}"

func (s *Server) addLadders() {
	show := (*call).getLadder
	read(s, route{id: "get-ladder", path: ladderPath, summary: "Get a game's ladder"}, (*call).getLadder)
	write(s, route{id: "join-ladder", path: ladderPath + "/join", summary: "Join a ladder, at the bottom", playersOnly: true}, (*call).joinLadder, show)
	write(s, route{id: "leave-ladder", path: ladderPath + "/leave", summary: "Leave a ladder", playersOnly: true}, (*call).leaveLadder, show)
	write(s, route{id: "open-ladder", path: ladderPath + "/open", summary: "Open a ladder, or change its reach; this allows challenges"}, (*call).openLadder, show)
	write(s, route{id: "close-ladder", path: ladderPath + "/close", summary: "Stop a ladder taking members and challenges"}, (*call).closeLadder, show)
	write(s, route{id: "change-ladder-member", path: ladderPath + "/members", summary: "Put a player on a ladder, or take them off", players: true}, (*call).changeMember, show)
	read(s, route{id: "list-ratings", path: "/ratings/{game}", summary: "List a game's ratings, best first"}, (*call).listRatings)
}

// LadderParams name a ladder.
type LadderParams struct {
	Wording
	Game string `path:"game"`
}

func (c *call) getLadder(p *LadderParams) (jsonapi.Ladder, error) {
	l, err := ladders.Find(c.ctx, c.club, p.Game)
	return jsonapi.LadderOf(l), err
}

func (c *call) joinLadder(p *LadderParams, _ nothing) error {
	return ladders.Join(c.ctx, c.club, c.actor, p.Game, c.actor.Player())
}

func (c *call) leaveLadder(p *LadderParams, body Agreement) error {
	return ladders.Leave(c.ctx, c.club, c.actor, p.Game, c.actor.Player(), body.Confirm)
}

// LadderTerms open a ladder.
type LadderTerms struct {
	Reach *int `json:"reach" doc:"How many places above their own a member may challenge. By default, as it was."`
}

func (c *call) openLadder(p *LadderParams, body LadderTerms) error {
	return ladders.Open(c.ctx, c.club, c.actor, p.Game, *cmp.Or(typed(body.Reach), new("")))
}

func (c *call) closeLadder(p *LadderParams, _ nothing) error {
	return ladders.Close(c.ctx, c.club, c.actor, p.Game)
}

// A LadderMember names a player.
type LadderMember struct {
	Name   string `json:"name" required:"true"`
	Remove bool   `json:"remove"`
	Agreement
}

func (c *call) changeMember(p *LadderParams, body LadderMember) error {
	switch player, err := c.club.PlayerNamed(c.ctx, body.Name); {
	case err != nil:
		return err
	case body.Remove:
		return ladders.Leave(c.ctx, c.club, c.actor, p.Game, player.ID, body.Confirm)
	default:
		return ladders.Join(c.ctx, c.club, c.actor, p.Game, player.ID)
	}
}

// RatingParams pick a page of a game's ratings.
type RatingParams struct {
	ListParams
	Game string `path:"game"`
}

func (c *call) listRatings(p *RatingParams) (Page[jsonapi.RatedPlayer], error) {
	rows, err := ratings.Table(c.ctx, c.club, p.Game)
	return pageAmong(c, p.Paging, rows, jsonapi.RatedPlayerOf), err
}
