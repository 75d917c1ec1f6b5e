package api

import (
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/tournament/drafts"
)

const draftPath = tournamentPath + "/draft"

func (s *Server) addDrafts() {
	show := (*call).getTournament
	consult(s, route{id: "get-draft", path: draftPath, summary: "Get the round that is paired and not yet published"}, (*call).getDraft)
	write(s, route{id: "edit-draft", path: draftPath, summary: "Pair the next round as a draft, unless there is one, and change it"}, (*call).editDraft, (*call).getDraft)
	write(s, route{id: "publish-draft", path: draftPath + "/publish", summary: "Publish the draft as you read it"}, (*call).publishDraft, show)
	write(s, route{id: "discard-draft", path: draftPath + "/discard", summary: "Drop the draft"}, (*call).discardDraft, show)
}

// A RoundDraft is a round that only the referee can see.
type RoundDraft struct {
	Round    int            `json:"round"`
	Version  string         `json:"version" doc:"It changes whenever the games do."`
	Pairings []DraftPairing `json:"pairings"`
	Unpaired []string       `json:"unpaired" doc:"Who could play, and is not in it."`
	Warnings []string       `json:"warnings"`
}

// A DraftPairing is a game of a draft, or a bye.
type DraftPairing struct {
	Table  int    `json:"table,omitempty"`
	A      string `json:"a"`
	B      string `json:"b,omitempty" doc:"Left out for a bye."`
	ByHand bool   `json:"by_hand"`
}

func (c *call) getDraft(p *TournamentParams) (RoundDraft, error) {
	draft, err := refereeing.FindDraft(c.ctx, c.club, c.actor, p.ID)
	if err != nil {
		return RoundDraft{}, err
	}
	if len(c.done.notices) > 0 { // only the edit's own warnings tell that it paired the round again
		draft.Warnings = c.done.notices
	}
	t := draft.Tournament
	return RoundDraft{
		Round: draft.Round, Version: draft.Version(), Unpaired: mapped(draft.Unpaired, t.Name), Warnings: c.sayAll(draft.Warnings),
		Pairings: mapped(draft.Pairings, func(p drafts.Pairing) DraftPairing {
			return DraftPairing{Table: p.Table, A: t.Name(p.Sides[0]), B: t.Name(p.Sides[1]), ByHand: p.ByHand}
		}),
	}, nil
}

// A DraftChange is one change to a draft. With no edit, the round is only paired.
type DraftChange struct {
	Edit  string `json:"edit" enum:"redo,swap,pair,bye,remove,table"`
	Name  string `json:"name" doc:"The entrant whom it is about, for all but redo."`
	Other string `json:"other" doc:"Whom they change places with, or meet."`
	Table int    `json:"table" doc:"Where their game moves to."`
}

func (c *call) editDraft(p *TournamentParams, body DraftChange) error {
	edit, names := refereeing.DraftEdit{Kind: refereeing.DraftEditKind(body.Edit), Table: body.Table}, []string{body.Name}
	switch edit.Kind {
	case refereeing.KeepDraft, refereeing.RedoDraft:
		names = nil
	case refereeing.SwapPlayers, refereeing.PairPlayers:
		names = append(names, body.Other)
	default:
	}
	_, entrants, err := c.entrants(p.ID, names...)
	if err != nil {
		return err
	}
	entrants = append(entrants, 0, 0)
	edit.Entrant, edit.Other = entrants[0], entrants[1]
	draft, err := refereeing.EditDraft(c.ctx, c.club, c.actor, p.ID, edit)
	return c.warned(draft.Warnings, err)
}

// A Publication says which draft it means.
type Publication struct {
	Version string `json:"version" required:"true" doc:"The draft's, as you last saw it. If that has changed, nothing is published."`
	Draw
}

func (c *call) publishDraft(p *TournamentParams, body Publication) error {
	return c.changed(refereeing.PublishDraft(c.ctx, c.club, c.actor, p.ID, body.Version, body.Deadline))
}

func (c *call) discardDraft(p *TournamentParams, _ nothing) error {
	return refereeing.DiscardDraft(c.ctx, c.club, c.actor, p.ID)
}
