// Package agenda sorts a tournament's open matches by what each is waiting for.
package agenda

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/tournament"
)

// An Agenda is what a tournament is waiting for.
type Agenda struct {
	Drawable bool                // a draw would open matches
	Open     []*tournament.Match // every match without a result
	Overdue  []*tournament.Match // past their deadline, and so ready to be closed
	Ready    []*tournament.Match // both sides are done before the deadline
	Claimed  []*tournament.Match // played at a table, with a result that a side has reported
	Disputed []*tournament.Match // played at a table, with different results reported
	Awaited  []int               // those who are [Owing] in the other matches, in a game not played at tables
}

// Of returns what a tournament is waiting for at that time.
func Of(t *tournament.Tournament, now time.Time) Agenda {
	if t.Cancelled != nil {
		return Agenda{}
	}
	a := Agenda{Open: t.OpenMatches(), Drawable: t.Drawable()}
	tables := t.Game.Info().Tables
	for _, m := range a.Open {
		progress := m.Play().Progress()
		switch {
		case progress.Disputed:
			a.Disputed = append(a.Disputed, m)
		case tables && progress.Awaited != [2]bool{true, true}:
			a.Claimed = append(a.Claimed, m)
		case tables:
		case m.Overdue(now) && !m.Unsettled():
			a.Overdue = append(a.Overdue, m)
		case m.Ready():
			a.Ready = append(a.Ready, m)
		default:
			a.Awaited = append(a.Awaited, Owing(m)...)
		}
	}
	return a
}

// Owing returns the entrants whom a match awaits, unless it can do without their moves.
func Owing(m *tournament.Match) []int {
	if !m.Open() || m.Play().Progress().Optional {
		return nil
	}
	return m.Awaited()
}
