package store

import (
	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
)

// A Member is the player behind one of a journal's numbers.
type Member struct {
	Number    int
	Player    int
	Name, Key string
}

// Roster returns who a journal's numbers are.
func (t *Tx) Roster(journalID int) ([]Member, error) {
	return all(t, func(m *Member) []any { return []any{&m.Number, &m.Player, &m.Name, &m.Key} },
		`SELECT r.number, p.id, p.name, p.name_key FROM roster r JOIN players p ON p.id = r.player_id
		WHERE r.journal_id = $1 ORDER BY r.number`, journalID)
}

// AddMember gives a player a number in a journal.
func (t *Tx) AddMember(journalID int, m Member) error {
	return t.exec(`INSERT INTO roster (journal_id, number, player_id) VALUES ($1, $2, $3)`, journalID, m.Number, m.Player)
}

// A Note is a personal text, with the salt that ties it to a journal.
type Note struct {
	Note journal.Note
	Salt fair.Secret
	Text string
}

// Notes returns the texts beside a journal.
func (t *Tx) Notes(journalID int) ([]Note, error) {
	return all(t, func(n *Note) []any { return []any{asText{&n.Note}, asText{&n.Salt}, &n.Text} },
		`SELECT note, salt, text FROM notes WHERE journal_id = $1 ORDER BY note`, journalID)
}

// AddNote stores a text beside a journal.
func (t *Tx) AddNote(journalID int, n Note) error {
	return t.exec(`INSERT INTO notes (journal_id, note, salt, text) VALUES ($1, $2, $3, $4)`, journalID, n.Note.String(), n.Salt.String(), n.Text)
}

// TouchLabels marks a journal's roster or notes as changed, and updates j to match.
func (t *Tx) TouchLabels(j *Journal) error {
	j.LabelsRevision = t.revision
	return t.exec(`UPDATE journals SET labels_revision = $2 WHERE id = $1`, j.ID, t.revision)
}

// TouchLabelsOf marks as changed the labels of every journal that a player is in.
func (t *Tx) TouchLabelsOf(player int) error {
	return t.exec(`UPDATE journals SET labels_revision = $2 WHERE id IN (SELECT journal_id FROM roster WHERE player_id = $1)`, player, t.revision)
}

// Secret returns what a journal's seal hides.
func (t *Tx) Secret(journalID int, seal fair.Digest) (game.Hidden, error) {
	return one(t, func(h *game.Hidden) []any { return []any{asText{&h.Secret}, &h.Text} },
		`SELECT secret, text FROM secrets WHERE journal_id = $1 AND seal = $2`, journalID, seal.String())
}

// AddSecret stores what a journal's seal hides.
func (t *Tx) AddSecret(journalID int, seal fair.Digest, h game.Hidden) error {
	return t.exec(`INSERT INTO secrets (journal_id, seal, secret, text) VALUES ($1, $2, $3, $4)`, journalID, seal.String(), h.Secret.String(), h.Text)
}
