package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/column"
)

// A Secrecy says whether a tournament asks for army lists, and who may see them.
type Secrecy string

// The secrecies.
const (
	NoLists       Secrecy = ""
	ListsHidden   Secrecy = "hidden" // and so are the armies
	ListsRevealed Secrecy = "revealed"
)

// A Registration is what a tournament asks of its entrants.
type Registration struct {
	Columns column.Columns
	Lists   Secrecy
}

// Registration returns what a tournament asks of its entrants, which may be nothing.
func (t *Tx) Registration(journalID int) (Registration, error) {
	return oneOrZero(t, func(r *Registration) []any { return []any{asJSON[column.Columns]{&r.Columns}, &r.Lists} },
		`SELECT headings, lists FROM registrations WHERE journal_id = $1`, journalID)
}

// SaveRegistration replaces what a tournament asks of its entrants.
func (t *Tx) SaveRegistration(journalID int, r Registration) error {
	return t.exec(`INSERT INTO registrations (journal_id, headings, lists) VALUES ($1, $2, $3)
		ON CONFLICT (journal_id) DO UPDATE SET headings = excluded.headings, lists = excluded.lists`,
		journalID, asJSON[column.Columns]{&r.Columns}, string(r.Lists))
}

// Cells returns the cells of a tournament's players, private ones included.
func (t *Tx) Cells(journalID int) (map[int]column.Cells, error) {
	return byKey(t, func(player *int, c *column.Cells) []any { return []any{player, asJSON[column.Cells]{c}} },
		`SELECT player_id, body FROM cells WHERE journal_id = $1`, journalID)
}

// CellsOf returns one player's cells in a tournament, which may be nil.
func (t *Tx) CellsOf(journalID, player int) (column.Cells, error) {
	return oneOrZero(t, inJSON[column.Cells], `SELECT body FROM cells WHERE journal_id = $1 AND player_id = $2`, journalID, player)
}

// SaveCells replaces a player's cells in a tournament.
func (t *Tx) SaveCells(journalID, player int, cells column.Cells) error {
	return t.exec(`INSERT INTO cells (journal_id, player_id, body) VALUES ($1, $2, $3)
		ON CONFLICT (journal_id, player_id) DO UPDATE SET body = excluded.body`, journalID, player, asJSON[column.Cells]{&cells})
}

// RegistrationsOf returns the tournaments in which a player has cells or a list, oldest first.
func (t *Tx) RegistrationsOf(player int) ([]Journal, error) {
	return all(t, journalColumns, selectJournals+`WHERE id IN (SELECT journal_id FROM cells WHERE player_id = $1
		UNION SELECT journal_id FROM army_lists WHERE player_id = $1) ORDER BY id`, player)
}

// A Programme is what is announced of a tournament. All of it is public.
type Programme struct {
	From        string          `json:"from,omitempty"` // days, as "2026-03-06"
	To          string          `json:"to,omitempty"`
	Place       string          `json:"place,omitempty"`
	Description string          `json:"description,omitempty"`
	Timetable   []Session       `json:"timetable,omitempty"`
	Fee         column.Sum      `json:"fee,omitempty"`
	Currency    column.Currency `json:"currency,omitempty"`
	Pairs       bool            `json:"pairs,omitempty"` // it is pairs that sign up
	ListsDue    time.Time       `json:"lists_due,omitzero"`
	Unlisted    bool            `json:"unlisted,omitempty"` // its page does not give its sign-up link
	Changed     time.Time       `json:"changed,omitzero"`

	Places int        `json:"places,omitempty"` // while sign-ups are closed, those that they last had
	Former *Programme `json:"former,omitempty"` // in a copy, until it has a first day: its original's days and timetable
}

// A Session is a line of a timetable. One with no title is the next round.
type Session struct {
	At    time.Time `json:"at"`
	Title string    `json:"title,omitempty"`
}

// Programme returns a tournament's programme, which may be zero.
func (t *Tx) Programme(journalID int) (Programme, error) {
	return oneOrZero(t, inJSON[Programme], `SELECT body FROM programmes WHERE journal_id = $1`, journalID)
}

// SaveProgramme replaces a tournament's programme.
func (t *Tx) SaveProgramme(journalID int, p Programme) error {
	return t.exec(`INSERT INTO programmes (journal_id, body) VALUES ($1, $2) ON CONFLICT (journal_id) DO UPDATE SET body = excluded.body`,
		journalID, asJSON[Programme]{&p})
}
