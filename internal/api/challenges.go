package api

import (
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

const challengePath = "/challenges/{number}"

func (s *Server) addChallenges() {
	show := (*call).getChallenge
	answer := func(id, summary string) route {
		return route{id: id + "-challenge", path: challengePath + "/" + id, summary: summary, playersOnly: true}
	}
	read(s, route{id: "list-challenges", path: "/challenges", summary: "List challenges, newest first"}, (*call).listChallenges)
	read(s, route{id: "get-challenge", path: challengePath, summary: "Get a challenge"}, (*call).getChallenge)
	write(s, route{id: "issue-challenge", path: "/challenges", playersOnly: true, creates: true,
		summary: "Challenge another player, or accept the same challenge from them"}, (*call).issueChallenge, (*call).newChallenge)
	write(s, answer("accept", "Accept a challenge made to you, which opens its friendly"), (*call).acceptChallenge, show)
	write(s, answer("decline", "Decline a challenge made to you"), (*call).declineChallenge, show)
	write(s, answer("withdraw", "Take back your own challenge"), (*call).withdrawChallenge, show)
	write(s, route{id: "void-challenge", path: challengePath + "/void", summary: "Void a challenge, and its friendly"}, (*call).voidChallenge, (*call).voidedChallenge)
}

// ChallengeFilter picks challenges.
type ChallengeFilter struct {
	ListParams
	Player string `query:"player" doc:"Only those made by or to the player of that name."`
}

// NumberParams name a challenge or a proposal.
type NumberParams struct {
	Wording
	Number int `path:"number" minimum:"1" maximum:"1000000000"`
}

func (c *call) listChallenges(p *ChallengeFilter) (Page[jsonapi.Challenge], error) {
	if p.Player == "" {
		rows, err := challenges.List(c.ctx, c.club, p.window())
		return pageOf(c, p.Paging, rows, jsonapi.ChallengeOf), err
	}
	player, err := c.club.PlayerNamed(c.ctx, p.Player)
	if err != nil {
		return Page[jsonapi.Challenge]{}, err
	}
	rows, err := challenges.Of(c.ctx, c.club, player.ID, p.window())
	return pageOf(c, p.Paging, rows, jsonapi.ChallengeOf), err
}

func (c *call) getChallenge(p *NumberParams) (jsonapi.Challenge, error) {
	ch, err := challenges.Find(c.ctx, c.club, p.Number)
	return jsonapi.ChallengeOf(ch), err
}

// A NewChallenge is a challenge to make.
type NewChallenge struct {
	Game     string `json:"game" required:"true"`
	Opponent string `json:"opponent" required:"true" doc:"Their name."`
	Ladder   bool   `json:"ladder" doc:"It is for their place on the game's ladder."`
}

func (c *call) issueChallenge(_ *Wording, body NewChallenge) error {
	ch, err := challenges.Issue(c.ctx, c.club, c.actor, challenges.New(body))
	c.done.challenge = ch.ID
	return err
}

func (c *call) newChallenge(_ *Wording) (jsonapi.Challenge, error) {
	c.created("challenges", strconv.Itoa(c.done.challenge))
	return c.getChallenge(&NumberParams{Number: c.done.challenge})
}

func (c *call) acceptChallenge(p *NumberParams, _ nothing) error {
	_, err := challenges.Accept(c.ctx, c.club, c.actor, p.Number)
	return err
}

func (c *call) declineChallenge(p *NumberParams, body Agreement) error {
	_, err := challenges.Decline(c.ctx, c.club, c.actor, p.Number, body.Confirm)
	return err
}

func (c *call) withdrawChallenge(p *NumberParams, _ nothing) error {
	_, err := challenges.Withdraw(c.ctx, c.club, c.actor, p.Number)
	return err
}

func (c *call) voidChallenge(p *NumberParams, body Voiding) error {
	_, warnings, err := challenges.Void(c.ctx, c.club, c.actor, p.Number, body.Reason)
	return c.warned(warnings, err)
}

// A VoidedChallenge is a challenge, with what went with its friendly.
type VoidedChallenge struct {
	jsonapi.Challenge
	Notices []string `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

func (c *call) voidedChallenge(p *NumberParams) (VoidedChallenge, error) {
	ch, err := c.getChallenge(p)
	return VoidedChallenge{Challenge: ch, Notices: c.notices()}, err
}
