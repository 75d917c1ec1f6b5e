package club

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A Checkup is what a full reading of the club found.
type Checkup struct {
	Contents
	Faults []locale.Message // journals that are damaged or break a rule
	Stale  []string         // tournaments whose derived tables differ from their journal
	Latest time.Time        // of any fact
}

// Where names the club's database, without its password.
func (c *Club) Where() string { return c.store.Where() }

// CheckDatabase checks the database's own structure.
func (c *Club) CheckDatabase(ctx context.Context) error { return c.store.Check(ctx) }

// CheckJournals reads every journal afresh, holds it to the rules, and
// compares the derived tables with it.
func (c *Club) CheckJournals(ctx context.Context, by Actor) (Checkup, error) {
	return refereeQuery(ctx, c, by, func(w *work) (found Checkup, err error) {
		found.Contents, err = w.eachJournal(func(j store.Journal) error { return w.checkJournal(j, &found) })
		return found, err
	})
}

func (w *work) checkJournal(j store.Journal, found *Checkup) error {
	fault := func(why locale.Message) {
		found.Faults = append(found.Faults, locale.M("doctor.journal_fault", locale.Text("id", j.Slug), locale.Sub("fault", why)))
	}
	b, err := w.catchUp(j, nil)
	if store.Damaged(err) {
		fault(locale.Verbatim(store.Cause(err)))
		return nil
	}
	if err != nil {
		return err
	}
	entries := b.entries()
	if at := entries[len(entries)-1].At; at.After(found.Latest) {
		found.Latest = at
	}
	notes, err := w.tx.Notes(j.ID)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(notes, func(n store.Note) bool { return journal.NoteOf(n.Salt, n.Text) != n.Note }); i >= 0 {
		fault(locale.M("record.note", locale.Excerpt("text", notes[i].Text)))
	}
	if b.tournament == nil {
		return nil
	}
	if _, err := tournament.Audit(w.club.games, entries); err != nil {
		fault(refusal.Reason(err))
	}
	agrees, err := w.derivedAgree(b)
	if !agrees {
		found.Stale = append(found.Stale, j.Slug)
	}
	return err
}

func (w *work) derivedAgree(b *book) (bool, error) {
	summary, err := w.tx.Summary(b.journal.ID)
	if err != nil {
		return false, orElse(err, nil)
	}
	results, err := w.tx.Results(b.journal.ID)
	if err != nil {
		return false, err
	}
	traces, err := w.tx.TracesIn(b.journal.ID)
	if err != nil {
		return false, err
	}
	dueResults := slices.SortedFunc(maps.Values(resultsOf(b.tournament)), func(a, b store.Result) int { return a.Number - b.Number })
	var dueTraces []store.MatchTrace
	for id := 1; b.tournament.Match(id) != nil; id++ {
		for _, trace := range tracesOf(tracedMatch(b.tournament, id)) {
			dueTraces = append(dueTraces, store.MatchTrace{Match: id, Trace: trace})
		}
	}
	due := &sitting{margin: margin{w: w, book: *b}, summary: summary}
	due.summarise(len(dueResults), false)
	sameDeadline := due.summary.NextDeadline.Unix() == summary.NextDeadline.Unix()
	due.summary.UpdatedAt, due.summary.NextDeadline = summary.UpdatedAt, summary.NextDeadline
	return due.summary == summary && sameDeadline && slices.Equal(results, dueResults) && slices.Equal(traces, dueTraces), nil
}

// Rederive rebuilds a tournament's derived tables from its journal.
func (c *Club) Rederive(ctx context.Context, by Actor, id string) error {
	return c.referee(ctx, by, func(w *work) error {
		b, err := w.find(store.OfTournament, id)
		if err != nil {
			return err
		}
		s := &sitting{margin: margin{w: w, book: *b}}
		if s.summary, err = w.tx.Summary(b.journal.ID); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		s.summary.JournalID = b.journal.ID
		if err := w.tx.DeleteDerived(b.journal.ID); err != nil {
			return err
		}
		if err := s.derive(nil, b.entries()); err != nil {
			return err
		}
		return w.log("rederive", 0)
	})
}
