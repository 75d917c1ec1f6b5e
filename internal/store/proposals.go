package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/game"
)

// A Proposal is a change of sheet that a player asks for.
type Proposal struct {
	ID      int
	Player  Party
	At      time.Time
	Changes game.Values
}

// Proposals returns those that wait, oldest first: a player's own, or everyone's for player 0.
func (t *Tx) Proposals(player int) ([]Proposal, error) {
	return all(t, func(p *Proposal) []any {
		return []any{&p.ID, &p.Player.ID, &p.Player.Name, instant{&p.At}, asJSON[game.Values]{&p.Changes}}
	}, `SELECT x.id, p.id, p.name, x.at, x.changes FROM proposals x JOIN players p ON p.id = x.player_id WHERE CAST($1 AS BIGINT) IN (p.id, 0) ORDER BY x.id`, player)
}

// AddProposal stores a proposal under a new id. Its player must have no other.
func (t *Tx) AddProposal(p Proposal) error {
	return t.insert("proposals", `INSERT INTO proposals (id, player_id, at, changes) VALUES ($1, $2, $3, $4)`, p.Player.ID, instant{&p.At}, asJSON[game.Values]{&p.Changes})
}

// DeleteProposalOf drops a player's proposal.
func (t *Tx) DeleteProposalOf(player int) error {
	return t.exec(`DELETE FROM proposals WHERE player_id = $1`, player)
}
