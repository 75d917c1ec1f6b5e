package api

import (
	"maps"
	"time"

	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
)

func (s *Server) addProposals() {
	consult(s, route{id: "list-proposals", path: "/proposals", summary: "List the changes of sheet that players ask for, oldest first"}, (*call).listProposals)
	write(s, route{id: "propose-sheet", path: "/proposals", playersOnly: true,
		summary: "Ask for a change of your sheet, in place of any that waits"}, (*call).propose, (*call).listProposals)
	answer := func(verb, summary string, accepted bool) {
		write(s, route{id: verb + "-proposal", path: "/proposals/{number}/" + verb, summary: summary + ", and list the others"},
			func(c *call, p *NumberParams, _ nothing) error {
				return fighters.AnswerProposal(c.ctx, c.club, c.actor, p.Number, accepted)
			},
			func(c *call, p *NumberParams) (Page[Proposal], error) { return c.listProposals(&p.Wording) })
	}
	answer("accept", "Make a proposed change", true)
	answer("decline", "Drop a proposed change", false)
}

// A Proposal is a change of sheet that waits for the game master. A player has one at most.
type Proposal struct {
	ID      int         `json:"id"`
	Player  int         `json:"player"`
	Name    string      `json:"name" doc:"The player's."`
	At      time.Time   `json:"at"`
	Changes game.Values `json:"changes" doc:"The fields that would change."`
	Lines   []string    `json:"lines" doc:"The same, in words."`
}

func (c *call) listProposals(*Wording) (Page[Proposal], error) {
	waiting, err := fighters.Proposals(c.ctx, c.club, c.actor)
	return Page[Proposal]{Items: mapped(waiting, func(p fighters.Proposal) Proposal {
		return Proposal{ID: p.ID, Player: p.Player.ID, Name: p.Player.Name, At: p.At, Changes: p.Changes, Lines: c.sayAll(p.Lines())}
	})}, err
}

func (c *call) propose(_ *Wording, body SheetChange) error {
	f, err := fighters.FindFighter(c.ctx, c.club, c.actor.Player())
	if err != nil {
		return err
	}
	whole := game.Values{}
	maps.Copy(whole, f.Sheet.Only(f.Game.Info().Sheet))
	maps.Copy(whole, body.Sheet)
	_, err = fighters.Propose(c.ctx, c.club, c.actor, whole)
	return err
}
