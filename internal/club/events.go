package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// An Event is something that happened in a tournament or to a challenge, in public terms.
// It is stored in the transaction of the action that caused it.
type Event = store.Event

// The types of event. An action gives one event for each match that it changed,
// which says where that match now stands. Undo is an action like any other.
const (
	MatchOpened      store.EventType = "match.opened"      // drawn, to be replayed, or open again after an undo
	MatchUpdated     store.EventType = "match.updated"     // a move that changed neither its outcome nor its deadline
	MatchRescheduled store.EventType = "match.rescheduled" // its deadline moved
	MatchDecided     store.EventType = "match.decided"     // it has an outcome, or another one
	MatchVoided      store.EventType = "match.voided"      // struck out, called off while open, or its draw undone

	RoundPublished      store.EventType = "round.published" // before the events of the matches drawn
	DeadlineNear        store.EventType = "deadline.near"   // a round still awaits a move, within [DeadlineLead] of its deadline
	TournamentFinished  store.EventType = "tournament.finished"
	TournamentCancelled store.EventType = "tournament.cancelled"
	TournamentResumed   store.EventType = "tournament.resumed" // its cancellation was undone; before any other event
	TournamentDeleted   store.EventType = "tournament.deleted" // after a draw. It is for feeds: no reader is given it

	// These have a Challenge and no tournament. An accepted challenge's friendly gives events of its own.
	ChallengeOpened    store.EventType = "challenge.opened"
	ChallengeAccepted  store.EventType = "challenge.accepted"
	ChallengeDeclined  store.EventType = "challenge.declined"
	ChallengeWithdrawn store.EventType = "challenge.withdrawn"
	ChallengeLapsed    store.EventType = "challenge.lapsed"
	ChallengeVoided    store.EventType = "challenge.voided"
)

// DeadlineLead is how long before a deadline the late are reminded.
const DeadlineLead = 24 * time.Hour

// eventsBetween returns what an action made happen. before is nil for a new tournament.
func eventsBetween(before, after *tournament.Tournament) []Event {
	was := tournament.Planned
	if before != nil {
		was = before.State()
	}
	is := after.State()
	var rounds, matches []Event
	for id := 1; after.Match(id) != nil || matchIn(before, id) != nil; id++ {
		old, now := matchIn(before, id), after.Match(id)
		if old == now && (was == tournament.CalledOff) == (is == tournament.CalledOff) {
			continue
		}
		round := cmp.Or(now, old).Round
		if published := (Event{Type: RoundPublished, Round: round}); old == nil && !slices.Contains(rounds, published) {
			rounds = append(rounds, published)
		}
		if kind := matchEvent(stateOf(old, was), stateOf(now, is)); kind != "" {
			matches = append(matches, Event{Type: kind, Match: id, Round: round})
		}
	}
	events := slices.Concat(rounds, matches)
	if was == tournament.CalledOff && is != was {
		events = slices.Insert(events, 0, Event{Type: TournamentResumed})
	}
	switch is {
	case was:
	case tournament.Over:
		events = append(events, Event{Type: TournamentFinished})
	case tournament.CalledOff:
		events = append(events, Event{Type: TournamentCancelled})
	default:
	}
	return events
}

func matchIn(t *tournament.Tournament, id int) *tournament.Match {
	if t == nil {
		return nil
	}
	return t.Match(id)
}

// A matchState is what tells one type of event from another. It is zero for a match that does not count.
type matchState struct {
	attempts int
	outcome  facts.Outcome
	deadline int64
	revision int
}

func stateOf(m *tournament.Match, in tournament.State) matchState {
	if m == nil || m.Voided || m.Open() && in == tournament.CalledOff {
		return matchState{}
	}
	outcome := *cmp.Or(m.Outcome, new(facts.Outcome))
	if outcome.Mean { // its points follow other matches, which have their own events
		clear(outcome.Points[:])
	}
	return matchState{attempts: len(m.Attempts), outcome: outcome, deadline: m.Deadline.Unix(), revision: m.Revision}
}

func matchEvent(was, is matchState) store.EventType {
	switch {
	case is == was:
		return ""
	case is == matchState{}:
		return MatchVoided
	case is.outcome != was.outcome && is.outcome.How != "":
		return MatchDecided
	case is.outcome != was.outcome, is.attempts != was.attempts:
		return MatchOpened
	case is.deadline != was.deadline:
		return MatchRescheduled
	default:
		return MatchUpdated
	}
}

// announce stores the events that the action caused, and brings the readers up to date.
func (act *Action) announce(before *tournament.Tournament, added int) error {
	if added == 0 {
		return nil
	}
	events := eventsBetween(before, act.tournament)
	if len(events) == 0 {
		return nil
	}
	length := act.journal.Length
	for i := range events {
		e := &events[i]
		e.At, e.JournalID, e.Before, e.After = act.Txn.Now, act.journal.ID, length-added, length
	}
	if err := act.Txn.Store.AddEvents(events); err != nil {
		return err
	}
	act.Txn.cause = cause{act.journal.ID, length, before, act.tournament}
	return act.Txn.feedReaders()
}

// AnnounceChallenge stores what has happened to a challenge, and brings the readers up to date.
func (txn *Txn) AnnounceChallenge(what store.EventType, challenge int) error {
	txn.challenge = challenge
	if err := txn.Store.AddEvents([]Event{{At: txn.Now, Type: what, Challenge: challenge}}); err != nil {
		return err
	}
	return txn.feedReaders()
}

// Events returns the events that follow the one with that id, oldest first.
func (c *Club) Events(ctx context.Context, after int, page Page) ([]Event, error) {
	return Query(ctx, c, func(txn *Txn) ([]Event, error) { return txn.Store.EventsAfter(after, page) })
}
