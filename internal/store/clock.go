package store

import "github.com/arbitre-club/arbitre/internal/clock"

// Clock returns what the club remembers of the time.
func (t *Tx) Clock() (clock.Memory, error) {
	return one(t, func(c *clock.Memory) []any { return []any{instant{&c.Seen}, instant{&c.Jumped}} }, `SELECT seen_at, jumped_to FROM clock`)
}

// SaveClock replaces it. Time passing is no change to the club, so this alone leaves the revision as it is.
func (t *Tx) SaveClock(c clock.Memory) error {
	return t.execQuietly(`UPDATE clock SET seen_at = $1, jumped_to = $2`, instant{&c.Seen}, instant{&c.Jumped})
}
