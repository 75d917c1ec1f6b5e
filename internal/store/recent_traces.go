package store

import "github.com/arbitre-club/arbitre/internal/game"

// RecentTraces returns what a game's matches left on anyone, newest tournament first.
func (t *Tx) RecentTraces(gameID string, page Page) ([]game.PastTrace, error) {
	return all(t, traceColumns, `SELECT j.slug, x.match_id, x.data FROM traces x
		JOIN tournaments t ON t.journal_id = x.journal_id JOIN journals j ON j.id = x.journal_id
		WHERE t.game = $1 ORDER BY x.journal_id DESC, x.match_id DESC, x.position DESC`+page.sql(), gameID)
}
