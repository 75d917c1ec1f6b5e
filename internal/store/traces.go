package store

import (
	"encoding/json"

	"github.com/arbitre-club/arbitre/internal/game"
)

// A Trace is what a match left on one entrant.
type Trace struct {
	Number int
	Data   string
}

// SaveTraces replaces a match's traces.
func (t *Tx) SaveTraces(journalID, match int, traces []Trace) error {
	if err := t.exec(`DELETE FROM traces WHERE journal_id = $1 AND match_id = $2`, journalID, match); err != nil {
		return err
	}
	for i, trace := range traces {
		err := t.exec(`INSERT INTO traces (journal_id, match_id, position, number, data) VALUES ($1, $2, $3, $4, $5)`,
			journalID, match, i, trace.Number, trace.Data)
		if err != nil {
			return err
		}
	}
	return nil
}

func traceColumns(t *game.PastTrace) []any { return []any{&t.Tournament, &t.Match, (*[]byte)(&t.Data)} }

// Traces returns what a game's matches left on a player, oldest tournament first.
func (t *Tx) Traces(player int, gameID string) ([]game.PastTrace, error) {
	return all(t, traceColumns, `SELECT j.slug, x.match_id, x.data FROM roster r
		JOIN traces x ON x.journal_id = r.journal_id AND x.number = r.number
		JOIN tournaments t ON t.journal_id = r.journal_id JOIN journals j ON j.id = r.journal_id
		WHERE r.player_id = $1 AND t.game = $2 ORDER BY x.journal_id, x.match_id, x.position`, player, gameID)
}

// RecentTraces returns what a game's matches left on anyone, newest tournament first.
func (t *Tx) RecentTraces(gameID string, page Page) ([]game.PastTrace, error) {
	return all(t, traceColumns, `SELECT j.slug, x.match_id, x.data FROM traces x
		JOIN tournaments t ON t.journal_id = x.journal_id JOIN journals j ON j.id = x.journal_id
		WHERE t.game = $1 ORDER BY x.journal_id DESC, x.match_id DESC, x.position DESC`+page.sql(), gameID)
}

// A MatchTrace is a trace with the match that left it.
type MatchTrace struct {
	Match int
	Trace
}

// TracesIn returns the traces of a tournament's matches, in order.
func (t *Tx) TracesIn(journalID int) ([]MatchTrace, error) {
	return all(t, func(m *MatchTrace) []any { return []any{&m.Match, &m.Number, &m.Data} },
		`SELECT match_id, number, data FROM traces WHERE journal_id = $1 ORDER BY match_id, position`, journalID)
}

// An OldTrace is what a match played outside Arbitre left on a player.
type OldTrace struct {
	ID   int
	Data json.RawMessage
}

// OldTraces returns a player's old traces in a game, as they were typed in.
func (t *Tx) OldTraces(player int, gameID string) ([]OldTrace, error) {
	return all(t, func(o *OldTrace) []any { return []any{&o.ID, (*[]byte)(&o.Data)} },
		`SELECT id, data FROM old_traces WHERE player_id = $1 AND game = $2 ORDER BY id`, player, gameID)
}

// AddOldTrace stores an old trace.
func (t *Tx) AddOldTrace(player int, gameID string, data json.RawMessage) error {
	return t.insert("old_traces", `INSERT INTO old_traces (id, player_id, game, data) VALUES ($1, $2, $3, $4)`, player, gameID, string(data))
}

// DeleteOldTrace drops an old trace.
func (t *Tx) DeleteOldTrace(id int) error { return t.exec(`DELETE FROM old_traces WHERE id = $1`, id) }
