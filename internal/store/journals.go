package store

import (
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/journal"
)

// A JournalKind is what a journal is of.
type JournalKind string

// The kinds of journal.
const (
	OfTournament JournalKind = "tournament"
	OfSeason     JournalKind = "season"
	Deleted      JournalKind = ""
)

// A Journal is a journal's heading: enough to tell whether a cached copy is current.
type Journal struct {
	ID             int
	Kind           JournalKind
	Slug           string
	Title          string
	Length         int
	Head           fair.Digest // the last entry's hash
	LabelsRevision int64       // the revision at which a name or a note beside it last changed
}

const (
	journalFields  = `j.id, j.kind, j.slug, j.title, j.length, j.head, j.labels_revision`
	selectJournals = `SELECT ` + journalFields + ` FROM journals j `
)

func journalColumns(j *Journal) []any {
	return []any{&j.ID, &j.Kind, &j.Slug, &j.Title, &j.Length, asText{&j.Head}, &j.LabelsRevision}
}

// Journal returns the journal of that kind whose slug has that key.
func (t *Tx) Journal(kind JournalKind, key string) (Journal, error) {
	return one(t, journalColumns, selectJournals+`WHERE kind = $1 AND slug_key = $2`, string(kind), key)
}

// Journals returns the journals of a kind, oldest first.
func (t *Tx) Journals(kind JournalKind) ([]Journal, error) {
	return all(t, journalColumns, selectJournals+`WHERE kind = $1 ORDER BY id`, string(kind))
}

// AddJournal stores an empty journal under the key of its slug, and gives it an id.
func (t *Tx) AddJournal(j *Journal, key string) (err error) {
	if j.ID, err = t.nextID("journals"); err != nil {
		return err
	}
	return t.exec(`INSERT INTO journals (id, kind, slug, slug_key, title, length, head, labels_revision) VALUES ($1, $2, $3, $4, $5, 0, $6, 0)`,
		j.ID, string(j.Kind), j.Slug, key, j.Title, j.Head.String())
}

// SaveTitle replaces a journal's title.
func (t *Tx) SaveTitle(journalID int, title string) error {
	return t.exec(`UPDATE journals SET title = $2 WHERE id = $1`, journalID, title)
}

// Facts returns the bytes of a journal's entries, from one place to another, both included.
func (t *Tx) Facts(journalID, first, last int) ([][]byte, error) {
	return all(t, itself[[]byte], `SELECT body FROM facts WHERE journal_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq`, journalID, first, last)
}

// Append adds entries to a journal, and updates j to match.
func (t *Tx) Append(j *Journal, entries []*journal.Entry) error {
	if len(entries) == 0 {
		return nil
	}
	for _, entry := range entries {
		if err := t.exec(`INSERT INTO facts (journal_id, seq, body) VALUES ($1, $2, $3)`, j.ID, entry.Seq, string(entry.JSON())); err != nil {
			return err
		}
		j.Length, j.Head = entry.Seq, entry.Hash
	}
	return t.exec(`UPDATE journals SET length = $2, head = $3 WHERE id = $1`, j.ID, j.Length, j.Head.String())
}

// SaveSlug replaces a journal's slug and its key.
func (t *Tx) SaveSlug(journalID int, slug, key string) error {
	return t.exec(`UPDATE journals SET slug = $2, slug_key = $3 WHERE id = $1`, journalID, slug, key)
}

// DeleteJournal deletes a journal and all that lies beside it. Its row stays,
// blank and of no kind: a receipt may still refer to its id.
func (t *Tx) DeleteJournal(id int) error { return t.deleteJournal(id, journalTables, "", "") }

// BuryJournal is [Tx.DeleteJournal], but keeps what the news of it needs: its slug, its title and who followed it.
func (t *Tx) BuryJournal(id int, slug, title string) error {
	return t.deleteJournal(id, slices.DeleteFunc(slices.Clone(journalTables), func(table string) bool { return table == "feed_tournaments" }), slug, title)
}

func (t *Tx) deleteJournal(id int, tables []string, slug, title string) error {
	for _, table := range tables {
		if err := t.exec(`DELETE FROM `+table+` WHERE journal_id = $1`, id); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE journals SET kind = '', slug = $3, slug_key = $2, title = $4, length = 0 WHERE id = $1`, id, strconv.Itoa(id), slug, title)
}

// BuriedJournal returns what is left of a journal that was deleted.
func (t *Tx) BuriedJournal(id int) (Journal, error) { return t.Journal(Deleted, strconv.Itoa(id)) }
