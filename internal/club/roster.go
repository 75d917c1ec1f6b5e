package club

import (
	"maps"
	"slices"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A roster is who a journal's numbers are, and what its notes say.
type roster struct {
	tournament.Labels
	players map[int]int    // by number
	numbers map[int][]int  // by player; several only after a merge
	byKey   map[string]int // player, by the key of their name
}

func newRoster() *roster {
	return &roster{
		Labels:  tournament.Labels{Names: map[int]string{}, Texts: map[journal.Note]string{}},
		players: map[int]int{}, numbers: map[int][]int{}, byKey: map[string]int{},
	}
}

func (w *work) readRoster(journalID int) (*roster, error) {
	members, err := w.tx.Roster(journalID)
	if err != nil {
		return nil, err
	}
	notes, err := w.tx.Notes(journalID)
	r := newRoster()
	for _, m := range members {
		r.add(m)
	}
	for _, n := range notes {
		r.Texts[n.Note] = n.Text
	}
	return r, err
}

func (r *roster) add(m store.Member) {
	r.Names[m.Number], r.players[m.Number], r.byKey[m.Key] = m.Name, m.Player, m.Player
	r.numbers[m.Player] = append(slices.Clip(r.numbers[m.Player]), m.Number)
}

// A margin writes beside a journal. It works on a copy of the book, and copies
// the roster the first time that changes.
type margin struct {
	w *work
	book
	ownRoster bool
}

func (m *margin) changeRoster() error {
	if m.ownRoster {
		return nil
	}
	old := m.roster
	m.ownRoster, m.roster = true, &roster{
		Labels:  tournament.Labels{Names: maps.Clone(old.Names), Texts: maps.Clone(old.Texts)},
		players: maps.Clone(old.players), numbers: maps.Clone(old.numbers), byKey: maps.Clone(old.byKey),
	}
	return m.w.tx.TouchLabels(&m.journal)
}

// number returns a player's number in the journal, and gives them one if they have none.
func (m *margin) number(p store.Player) (int, error) {
	if numbers := m.roster.numbers[p.ID]; len(numbers) > 0 {
		return numbers[0], nil
	}
	if err := m.changeRoster(); err != nil {
		return 0, err
	}
	member := store.Member{Number: len(m.roster.players) + 1, Player: p.ID, Name: p.Name, Key: p.Key}
	m.roster.add(member)
	return member.Number, m.w.tx.AddMember(m.journal.ID, member)
}

// Note implements [game.Vault].
func (m *margin) Note(text string) (journal.Note, error) {
	if text == "" {
		return journal.Note{}, nil
	}
	salt, err := m.NewSecret()
	if err != nil {
		return journal.Note{}, err
	}
	if err := m.changeRoster(); err != nil {
		return journal.Note{}, err
	}
	note := journal.NoteOf(salt, text)
	m.roster.Texts[note] = text
	return note, m.w.tx.AddNote(m.journal.ID, store.Note{Note: note, Salt: salt, Text: text})
}

// Text implements [game.Vault].
func (m *margin) Text(note journal.Note) string { return m.roster.Text(note) }

// NewSecret implements [game.Vault].
func (m *margin) NewSecret() (fair.Secret, error) { return fair.NewSecret(m.w.club.random) }

// append stores entries, and makes the book the one that this transaction sees.
func (m *margin) append(entries []*journal.Entry) error {
	if err := m.w.tx.Append(&m.journal, entries); err != nil {
		return err
	}
	b := m.book
	m.w.books[b.journal.ID], m.w.touched = &b, b.journal.ID
	return nil
}
