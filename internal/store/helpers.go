package store

import "time"

// A Helper may check players in and enter slips for one tournament.
type Helper struct {
	ID, JournalID int
	Tournament    string // its ID; filled in when read
	Name          string // "" for a day's code
	Link          string
	Expires       time.Time // zero once revoked
}

const selectHelpers = `SELECT h.id, h.journal_id, j.slug, h.name, h.link, h.expires FROM helpers h JOIN journals j ON j.id = h.journal_id `

func helperColumns(h *Helper) []any {
	return []any{&h.ID, &h.JournalID, &h.Tournament, &h.Name, &h.Link, instant{&h.Expires}}
}

// NamedHelpers returns every helper who has had a name.
func (t *Tx) NamedHelpers() ([]Helper, error) {
	return all(t, helperColumns, selectHelpers+`WHERE h.name <> '' ORDER BY h.id`)
}

// Helpers returns those of a tournament whose link still works.
func (t *Tx) Helpers(journalID int, now time.Time) ([]Helper, error) {
	return all(t, helperColumns, selectHelpers+`WHERE h.journal_id = $1 AND h.expires > $2 ORDER BY h.id`, journalID, instant{&now})
}

// HelperByLink returns the helper with that link, if it still works.
func (t *Tx) HelperByLink(link string, now time.Time) (Helper, error) {
	return one(t, helperColumns, selectHelpers+`WHERE h.link = $1 AND h.expires > $2`, link, instant{&now})
}

// AddHelper stores a helper.
func (t *Tx) AddHelper(h Helper) error {
	return t.insert("helpers", `INSERT INTO helpers (id, journal_id, name, link, expires) VALUES ($1, $2, $3, $4, $5)`, h.JournalID, h.Name, h.Link, instant{&h.Expires})
}

// RevokeHelper ends a helper's link.
func (t *Tx) RevokeHelper(id int) error {
	return t.exec(`UPDATE helpers SET expires = 0 WHERE id = $1`, id)
}
