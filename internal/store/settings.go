package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// Settings are the club's own.
type Settings struct {
	Name     string
	Language locale.Language
	Zone     string // an IANA name
	Paused   bool   // no mail moves and no deadline closes
}

// Settings returns the club's settings.
func (t *Tx) Settings() (Settings, error) {
	return one(t, func(s *Settings) []any { return []any{&s.Name, &s.Language, &s.Zone, &s.Paused} },
		`SELECT name, language, zone, paused FROM club`)
}

// SaveSettings replaces the club's settings.
func (t *Tx) SaveSettings(s Settings) error {
	return t.exec(`UPDATE club SET name = $1, language = $2, zone = $3, paused = $4`, s.Name, string(s.Language), s.Zone, s.Paused)
}

// An Event is something done to the club outside any journal.
type Event struct {
	At         time.Time
	By         journal.Author // an entrant's ID is the player's here
	Kind       string
	Player     int    // whom it concerns, or 0
	PlayerName string // filled in when read
}

// AddEvent adds to the club's history.
func (t *Tx) AddEvent(e Event) error {
	return t.exec(`INSERT INTO events (id, at, role, author_id, kind, player_id)
		VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM events), $1, $2, $3, $4, $5)`,
		instant{&e.At}, string(e.By.Role), e.By.ID, e.Kind, e.Player)
}

// Events returns the club's history, newest first.
func (t *Tx) Events(page Page) ([]Event, error) {
	return all(t, func(e *Event) []any {
		return []any{instant{&e.At}, &e.By.Role, &e.By.ID, &e.Kind, &e.Player, &e.PlayerName}
	},
		`SELECT e.at, e.role, e.author_id, e.kind, e.player_id, COALESCE(p.name, '')
		FROM events e LEFT JOIN players p ON p.id = e.player_id ORDER BY e.id DESC`+page.sql())
}
