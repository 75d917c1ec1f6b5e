package tournament

import (
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/rules"
)

// A desk is an edit as a game sees it: narrowed to one match.
type desk struct {
	game.Vault
	edit *Edit
	id   int
}

func (d desk) match() *Match { return d.edit.Match(d.id) }
func (d desk) club() Club    { return d.edit.action.Club }

func (d desk) Now() time.Time              { return d.edit.action.Now }
func (d desk) Seat() game.Seat             { return SeatOf(d.edit.action.By, d.match()) }
func (d desk) Play() game.Play             { return d.match().Play() }
func (d desk) Deadline() time.Time         { return d.match().Deadline }
func (d desk) Record(fact game.Fact) error { return d.edit.record(d.id, fact) }

func (d desk) Name(side rules.Side) string { return d.club().Name(d.match().Entrant(side)) }

func (d desk) Sheet(side rules.Side) game.Values {
	return d.edit.Entrant(d.match().Entrant(side)).Sheet
}

func (d desk) Earlier() []game.Play {
	attempts := d.match().Attempts
	return slices.Clip(attempts[:len(attempts)-1])
}

// RestartClock never shortens a deadline that the referee has extended.
func (d desk) RestartClock() error {
	deadline := d.edit.Settings.deadline(d.Now())
	if d.Deadline().IsZero() || !deadline.After(d.Deadline()) {
		return nil
	}
	return d.edit.record(d.id, Rescheduled{Deadline: deadline})
}

func (d desk) Organiser(side rules.Side) (bool, error) {
	return d.club().Organiser(d.match().Entrant(side))
}

func (d desk) Standing(side rules.Side) (string, error) {
	return d.club().Standing(d.match().Entrant(side))
}

func (d desk) Traces(side rules.Side) ([]game.PastTrace, error) {
	traces, err := d.club().Traces(d.match().Entrant(side))
	return slices.DeleteFunc(traces, func(t game.PastTrace) bool { return t.Tournament == d.edit.ID && t.Match == d.id }), err
}
