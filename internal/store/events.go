package store

import (
	"time"
)

// An EventType says what happened.
type EventType string

// An Event is something that happened in a tournament or to a challenge, in public terms.
type Event struct {
	ID         int // rises in the order that events were committed
	At         time.Time
	Type       EventType
	Challenge  int // 0 unless it is about one, and then the fields below are zero
	JournalID  int
	Tournament string // its ID
	Match      int    // 0 unless it is about one
	Round      int    // 0 unless it is about a match or a round
	// Before and After are the lengths of the journal around the action that caused the event.
	Before, After int
}

// AddEvents adds to the stream.
func (t *Tx) AddEvents(events []Event) error {
	err := t.exec(reserveIDs("stream"), len(events))
	for i := 0; err == nil && i < len(events); i++ {
		e := events[i]
		err = t.exec(`INSERT INTO stream (id, at, type, journal_id, match_id, round, length_before, length_after, challenge_id)
			VALUES (`+lastReserved("stream")+` - $1, $2, $3, NULLIF(CAST($4 AS BIGINT), 0), $5, $6, $7, $8, $9)`,
			len(events)-1-i, instant{&e.At}, string(e.Type), e.JournalID, e.Match, e.Round, e.Before, e.After, e.Challenge)
	}
	return err
}

// EventsAfter returns the events whose id is above one, oldest first.
func (t *Tx) EventsAfter(id int, page Page) ([]Event, error) {
	return all(t, func(e *Event) []any {
		return []any{&e.ID, instant{&e.At}, &e.Type, &e.JournalID, &e.Tournament, &e.Match, &e.Round, &e.Before, &e.After, &e.Challenge}
	}, `SELECT e.id, e.at, e.type, COALESCE(e.journal_id, 0), COALESCE((SELECT slug FROM journals WHERE id = e.journal_id), ''),
		e.match_id, e.round, e.length_before, e.length_after, e.challenge_id FROM stream e WHERE e.id > $1 ORDER BY e.id`+page.sql(), id)
}

// Cursors returns the last event that each reader was given, by its name.
func (t *Tx) Cursors() (map[string]int, error) {
	return byKey(t, func(reader *string, event *int) []any { return []any{reader, event} }, `SELECT reader, event_id FROM cursors`)
}

// SaveCursor moves a reader's cursor.
func (t *Tx) SaveCursor(reader string, event int) error {
	return t.SaveCursors([]string{reader}, event)
}

// SaveCursors moves the cursors of one or more readers to the same event.
func (t *Tx) SaveCursors(readers []string, event int) error {
	args := []any{event}
	rows := bind(&args, "(?, $1)", readers...)
	return t.exec(`INSERT INTO cursors (reader, event_id) VALUES `+rows+`
		ON CONFLICT (reader) DO UPDATE SET event_id = excluded.event_id`, args...)
}

// LastEvent returns the id of the latest event, or 0.
func (t *Tx) LastEvent() (int, error) {
	return one(t, itself[int], `SELECT COALESCE(MAX(id), 0) FROM stream`)
}

// CountEventsAfter counts the events whose id is above one.
func (t *Tx) CountEventsAfter(id int) (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM stream WHERE id > $1`, id)
}

// EventTypesSince returns the types of the events that a round has had since a time.
func (t *Tx) EventTypesSince(journalID, round int, since time.Time) ([]EventType, error) {
	return all(t, itself[EventType], `SELECT DISTINCT type FROM stream WHERE journal_id = $1 AND round = $2 AND at > $3`, journalID, round, instant{&since})
}
