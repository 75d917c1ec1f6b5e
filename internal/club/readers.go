package club

import (
	"fmt"
	"math"

	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A Reader is given every event once, in order, from the start of the stream.
// It is brought up to date within each action that causes events, so what it
// writes is committed with them. It must only write to the database: whatever
// goes out to the world is queued there, and sent later.
type Reader struct {
	Name string // the key of its cursor, which is stored
	// Read fails the whole action if it returns an error.
	Read func(*Txn, Event) error
	// Start, unless nil, runs once, when the club is first opened: what it played under an earlier release gave no events.
	Start func(*Txn) error
	// Rebuild, unless nil, runs when the past has changed without an event: players were merged, or journals deleted.
	Rebuild func(*Txn) error
}

// feedReaders takes three statements, however many readers there are.
func (txn *Txn) feedReaders() error {
	cursors, err := txn.Store.Cursors()
	if err != nil || len(txn.Club.readers) == 0 {
		return err
	}
	var names []string
	earliest := math.MaxInt
	for _, reader := range txn.Club.readers {
		names, earliest = append(names, reader.Name), min(earliest, cursors[reader.Name])
	}
	events, err := txn.Store.EventsAfter(earliest, Page{})
	if err != nil || len(events) == 0 {
		return err
	}
	for _, reader := range txn.Club.readers {
		for _, e := range events {
			if e.ID <= cursors[reader.Name] || e.Type == TournamentDeleted {
				continue
			}
			if err := reader.Read(txn, e); err != nil {
				return fmt.Errorf("reader %s, event %d: %w", reader.Name, e.ID, err)
			}
		}
	}
	return txn.Store.SaveCursors(names, events[len(events)-1].ID)
}

// A cause is a tournament on either side of one action.
type cause struct {
	journalID, length int
	before, after     *tournament.Tournament
}

// Around returns an event's tournament just before and just after the action
// that caused it. before is nil if that action created it. A challenge's event has no tournament to ask for.
func (txn *Txn) Around(e Event) (before, after *tournament.Tournament, err error) {
	if txn.cause.journalID == e.JournalID && txn.cause.length == e.After {
		return txn.cause.before, txn.cause.after, nil
	}
	loaded, err := txn.find(store.OfTournament, e.Tournament)
	if err != nil {
		return nil, nil, err
	}
	entries := loaded.entries()
	if e.Before > 0 {
		if before, err = tournament.Load(txn.Club.Games(), entries[:e.Before:e.Before]); err != nil {
			return nil, nil, err
		}
	}
	if after, err = tournament.Load(txn.Club.Games(), entries[:e.After:e.After]); err == nil {
		txn.cause = cause{e.JournalID, e.After, before, after}
	}
	return before, after, err
}
