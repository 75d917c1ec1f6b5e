package store

import (
	"github.com/arbitre-club/arbitre/internal/game"
)

// A Sheet is what the club keeps of a player for one game.
type Sheet struct {
	Values         game.Values
	StandingOrders string // the move played for them when they are absent; a secret
}

// Sheet returns a player's sheet for a game, empty if they have none.
func (t *Tx) Sheet(player int, gameID string) (Sheet, error) {
	return oneOrZero(t, func(s *Sheet) []any { return []any{asJSON[game.Values]{&s.Values}, &s.StandingOrders} },
		`SELECT sheet, standing FROM sheets WHERE player_id = $1 AND game = $2`, player, gameID)
}

// SaveSheet replaces a player's sheet for a game.
func (t *Tx) SaveSheet(player int, gameID string, s Sheet) error {
	return t.exec(`INSERT INTO sheets (player_id, game, sheet, standing) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player_id, game) DO UPDATE SET sheet = excluded.sheet, standing = excluded.standing`,
		player, gameID, asJSON[game.Values]{&s.Values}, s.StandingOrders)
}

// SheetsIn returns the sheets for a game of those on a journal's roster, by number.
func (t *Tx) SheetsIn(journalID int, gameID string) (map[int]game.Values, error) {
	return byKey(t, func(number *int, v *game.Values) []any { return []any{number, asJSON[game.Values]{v}} },
		`SELECT r.number, s.sheet FROM roster r JOIN sheets s ON s.player_id = r.player_id WHERE r.journal_id = $1 AND s.game = $2`, journalID, gameID)
}

// HasSheetOrTraces reports whether a player has a sheet for a game, or it may have left something on them.
func (t *Tx) HasSheetOrTraces(player int, gameID string) (bool, error) {
	return one(t, itself[bool], `SELECT EXISTS (SELECT 1 FROM sheets WHERE player_id = $1 AND game = $2)
		OR EXISTS (SELECT 1 FROM old_traces WHERE player_id = $1 AND game = $2)
		OR EXISTS (SELECT 1 FROM roster r JOIN tournaments t ON t.journal_id = r.journal_id WHERE r.player_id = $1 AND t.game = $2)`, player, gameID)
}

// A PlayerSheet is a player with their sheet for one game.
type PlayerSheet struct {
	Player
	Values game.Values
}

// PlayerSheets returns the players who have a sheet for a game, by name.
func (t *Tx) PlayerSheets(gameID string) ([]PlayerSheet, error) {
	columns := func(s *PlayerSheet) []any {
		return []any{&s.ID, &s.Name, &s.Club, &s.Organiser, asJSON[game.Values]{&s.Values}}
	}
	return all(t, columns, `SELECT p.id, p.name, p.club, p.organiser, s.sheet FROM players p
		JOIN sheets s ON s.player_id = p.id WHERE s.game = $1 ORDER BY p.name_key`, gameID)
}
