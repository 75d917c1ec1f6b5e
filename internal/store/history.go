package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/journal"
)

// A HistoryLine is something done to the club outside any journal. Its table is "events"; that of an [Event] is "stream".
type HistoryLine struct {
	At         time.Time
	By         journal.Author // an entrant's ID is the player's here
	Kind       string
	Player     int    // whom it concerns, or 0
	PlayerName string // filled in when read
}

// AddHistory adds to the club's history.
func (t *Tx) AddHistory(e HistoryLine) error {
	return t.insert("events", `INSERT INTO events (id, at, role, author_id, kind, player_id) VALUES ($1, $2, $3, $4, $5, $6)`,
		instant{&e.At}, string(e.By.Role), e.By.ID, e.Kind, e.Player)
}

// ClubHistory returns the club's history, newest first.
func (t *Tx) ClubHistory(page Page) ([]HistoryLine, error) {
	return all(t, func(e *HistoryLine) []any {
		return []any{instant{&e.At}, &e.By.Role, &e.By.ID, &e.Kind, &e.Player, &e.PlayerName}
	},
		`SELECT e.at, e.role, e.author_id, e.kind, e.player_id, COALESCE(p.name, '')
		FROM events e LEFT JOIN players p ON p.id = e.player_id ORDER BY e.id DESC`+page.sql())
}

// HistoryOf returns the club's history of a player, oldest first.
func (t *Tx) HistoryOf(player int) ([]HistoryLine, error) {
	return all(t, func(e *HistoryLine) []any { return []any{instant{&e.At}, &e.Kind} },
		`SELECT at, kind FROM events WHERE player_id = $1 ORDER BY id`, player)
}

// Milestones are the times by which a club's backups are judged. Each is zero if there was none.
type Milestones struct {
	Began    time.Time // the first line of its history, or its first event
	Changed  time.Time // the last action in a tournament
	TakenOut time.Time // the last backup that somebody took, or restored
}

// Milestones returns the club's.
func (t *Tx) Milestones() (Milestones, error) {
	return one(t, func(m *Milestones) []any { return []any{instant{&m.Began}, instant{&m.Changed}, instant{&m.TakenOut}} }, `SELECT
		COALESCE((SELECT at FROM events ORDER BY id LIMIT 1), (SELECT at FROM stream ORDER BY id LIMIT 1), 0),
		COALESCE((SELECT MAX(updated_at) FROM tournaments t JOIN journals ON journals.id = t.journal_id WHERE NOT `+markedJournal+`), 0),
		COALESCE((SELECT MAX(at) FROM events WHERE kind IN ('backup', 'restore')), 0)`)
}
