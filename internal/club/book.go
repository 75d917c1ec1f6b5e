package club

import (
	"errors"
	"fmt"
	"slices"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A book is a journal folded, with what lies beside it. It is never changed
// once made, so transactions share it.
type book struct {
	journal    store.Journal
	roster     *roster
	tournament *tournament.Tournament // or
	season     *season.Season
}

// find returns the book of that kind with that ID, or a refusal that offers near misses.
func (w *work) find(kind store.JournalKind, id string) (*book, error) {
	j, err := w.tx.Journal(kind, names.Key(id))
	if err == nil {
		return w.book(j)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	journals, err := w.tx.Journals(kind)
	if err != nil {
		return nil, err
	}
	slugs := make([]string, len(journals))
	for i, j := range journals {
		slugs[i] = j.Slug
	}
	return nil, withNearMisses(refusal.NotFound("club.no_"+string(kind), locale.Excerpt("id", id)), id, slugs)
}

func withNearMisses(refused *refusal.Error, typed string, candidates []string) error {
	for _, near := range names.Near(typed, candidates) {
		refused = refused.With(locale.M("club.did_you_mean", locale.Text("name", near)))
	}
	return refused
}

// book returns a journal folded, reading only what the cached copy lacks.
func (w *work) book(j store.Journal) (*book, error) {
	cached, ok := w.books[j.ID]
	if !ok {
		cached, _ = w.club.books.Get(j.ID)
	}
	reading := w.tx.Revision() == 0
	// A reader that began before the last write may as well see it.
	if cached != nil && (cached.journal == j || reading && cached.follows(j)) {
		return cached, nil
	}
	b, err := w.catchUp(j, cached)
	if err != nil && cached != nil {
		b, err = w.catchUp(j, nil)
	}
	if err != nil {
		return nil, err
	}
	if w.books[j.ID] = b; reading {
		w.club.books.Add(j.ID, b)
	}
	return b, nil
}

func (w *work) catchUp(j store.Journal, from *book) (*book, error) {
	b := &book{}
	if from != nil {
		*b = *from
	}
	stored, err := w.tx.Facts(j.ID, b.journal.Length)
	if err != nil {
		return nil, err
	}
	if err := b.fold(w.club, j, stored); err != nil {
		return nil, fmt.Errorf("%w: %s %s: %w", store.ErrDamaged, j.Kind, j.Slug, err)
	}
	if b.roster == nil || b.journal.LabelsRevision != j.LabelsRevision {
		if b.roster, err = w.readRoster(j.ID); err != nil {
			return nil, err
		}
	}
	b.journal = j
	return b, nil
}

// follows reports whether the book is a later state of that very journal. An id
// alone does not say so: it is given again once a journal is deleted.
func (b *book) follows(j store.Journal) bool {
	entries := b.entries()
	return j.Length > 0 && j.Length < len(entries) && entries[j.Length-1].Hash == j.Head
}

func (b *book) entries() []*journal.Entry {
	switch {
	case b.tournament != nil:
		return b.tournament.Entries()
	case b.season != nil:
		return b.season.Entries
	default:
		return nil
	}
}

// fold adds stored entries to the book, which must then end where j says.
func (b *book) fold(c *Club, j store.Journal, stored [][]byte) error {
	reader := c.reader
	if j.Kind == store.OfSeason {
		reader = season.NewReader()
	}
	var last *journal.Entry
	known := b.entries()
	if len(known) > 0 {
		last = known[len(known)-1]
	}
	entries, err := reader.Read(last, stored)
	if err != nil {
		return err
	}
	if len(entries) > 0 {
		last = entries[len(entries)-1]
	}
	switch {
	case last == nil || last.Hash != j.Head:
		return errors.New("the journal does not end on its fingerprint")
	case len(entries) == 0:
	case j.Kind == store.OfSeason:
		b.season, err = season.Load(slices.Concat(known, entries))
	case b.tournament == nil:
		b.tournament, err = tournament.Load(c.games, entries)
	default:
		b.tournament, err = b.tournament.Extend(entries)
	}
	return err
}
