package tournament

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/arbitre-club/arbitre/internal/refusal"
)

type knockout struct{}

// roundsToLeaveOne is how many times a field must be halved to leave one winner.
func roundsToLeaveOne(field int) int { return bits.Len(uint(max(field, 2) - 1)) }

func (knockout) rounds(t *Tournament) int { return roundsToLeaveOne(len(t.field())) }

func (knockout) admits(*Tournament) error { return refusal.Conflict("tournament.bracket_fixed") }

func (knockout) misfits(t *Tournament) []*Match { return t.Bracket().misfits }

func (knockout) finished(t *Tournament) bool {
	b := t.Bracket()
	return b.Rounds[len(b.Rounds)-1][0].Settled && !slices.ContainsFunc(b.Consolation, func(s Slot) bool { return !s.Settled })
}

// draw goes round by round, since a bye or a walkover makes a later match playable at once.
func (knockout) draw(e *Edit) error {
	for round := 1; round <= e.Rounds(); round++ {
		b := e.Bracket()
		if err := e.drawSlots(b.Rounds[round-1], Main, round); err != nil {
			return err
		}
		if round == b.consolationRound() {
			if err := e.drawSlots(b.Consolation, Consolation, round); err != nil {
				return err
			}
		}
	}
	return nil
}

// drawSlots gives each match the lowest table that no open match holds.
func (e *Edit) drawSlots(slots []Slot, stage Stage, round int) error {
	taken := map[int]bool{}
	for m := range e.live() {
		if m.Open() || m.Round == round {
			taken[m.Table] = true
		}
	}
	table := 0
	for i, slot := range slots {
		if !slot.drawable() {
			continue
		}
		drawn := Drawn{Round: round, Stage: stage, Slot: i, Sides: slot.matchSides()}
		if drawn.Sides[1] != 0 {
			for table++; taken[table]; {
				table++
			}
			drawn.Table = table
		}
		if err := e.openMatch(drawn); err != nil {
			return err
		}
	}
	return nil
}

// standings give those still in the points they are sure of. Budget is gained
// only by a result that is in.
func (knockout) standings(t *Tournament) []Standing {
	rows := t.tally(t.field())
	b := t.Bracket()
	byEntrant := indexRows(rows)
	for r, slots := range b.Rounds {
		for _, slot := range slots {
			for _, entrant := range slot.Sides {
				if row := byEntrant[entrant]; row != nil {
					row.Reached, row.Out = r+1, slot.Settled && slot.Winner != entrant
					row.Award = t.Settings.Awards.at(slot, entrant, len(b.Rounds)-1-r)
				}
			}
		}
	}
	for _, slot := range b.Consolation {
		if slot.Winner != 0 {
			byEntrant[slot.Winner].Award = t.Settings.Awards.Consoled
		}
	}
	for i := range rows {
		rows[i].Points = rows[i].Award.Points
	}
	// Everyone still in ranks ahead of everyone who is out.
	depth := func(s Standing) int {
		if s.Out {
			return s.Reached
		}
		return len(b.Rounds) + 1
	}
	slices.SortStableFunc(rows, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(depth(b), depth(a)), cmp.Compare(b.Points, a.Points))
	})
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && depth(rows[i]) == depth(rows[i-1]) {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

// at returns an entrant's award for having reached a slot that many rounds before the final.
func (a *Awards) at(slot Slot, entrant, distance int) Award {
	switch {
	case distance == 0 && slot.Winner == entrant:
		return a.Winner
	case !slot.Settled, distance == 0 && slot.Winner == 0:
		return a.outAt(distance).withoutGains()
	default:
		return a.outAt(distance)
	}
}
