package tournament

import "github.com/arbitre-club/arbitre/pairing"

// sixteenFromFinal is how many rounds before the final the round of 16 comes.
const sixteenFromFinal = 3

// A Bracket is a knockout laid out whole, matches still to come included.
type Bracket struct {
	Rounds      [][]Slot // the first round first; slots 2i and 2i+1 lead to slot i of the next
	Consolation []Slot

	misfits []*Match
}

// A Slot is a place for a match in a bracket.
type Slot struct {
	Sides   [2]int  // entrants, upper first; 0 for nobody
	Awaited [2]bool // the side depends on a result still to come
	Match   *Match  // nil until drawn, and for good if there is nothing to play
	Settled bool
	Winner  int // 0 if nobody goes through
}

func (s Slot) known() bool { return !s.Awaited[0] && !s.Awaited[1] }

// drawable reports whether the slot's match can be opened now.
func (s Slot) drawable() bool { return s.known() && !s.Settled && s.Match == nil }

// matchSides returns the sides as a match has them: an only entrant comes first.
func (s Slot) matchSides() [2]int {
	if s.Sides[0] == 0 {
		return [2]int{s.Sides[1], 0}
	}
	return s.Sides
}

func (s Slot) loser() int {
	if s.Match == nil {
		return 0
	}
	return s.Match.Loser()
}

type place struct {
	stage       Stage
	round, slot int
}

// Bracket lays out a knockout. It is empty before the first draw.
func (t *Tournament) Bracket() Bracket {
	order, err := pairing.Bracket(len(t.seeds))
	if err != nil || !t.Started() || t.Settings.Format != Knockout {
		return Bracket{}
	}
	unplaced := make(map[place]*Match, len(t.matches))
	for m := range t.live() {
		unplaced[place{m.Stage, m.Round, m.Slot}] = m
	}
	placed := make([]bool, len(t.matches)+1)
	fill := func(slot *Slot, at place) {
		if m := unplaced[at]; m != nil && slot.known() && m.Sides == slot.matchSides() {
			placed[m.ID] = true
			slot.Match, slot.Settled, slot.Winner = m, m.Outcome != nil, m.Winner()
		}
	}

	var b Bracket
	for size := len(order) / 2; size >= 1; size /= 2 {
		slots := make([]Slot, size)
		for i := range slots {
			slot := &slots[i]
			for side := range 2 {
				if len(b.Rounds) > 0 {
					from := b.Rounds[len(b.Rounds)-1][2*i+side]
					slot.Sides[side], slot.Awaited[side] = from.Winner, !from.Settled
				} else if seed := order[2*i+side]; seed != pairing.Nobody {
					slot.Sides[side] = t.seeds[seed]
				}
			}
			slot.Settled = slot.known() && slot.Sides == [2]int{}
			fill(slot, place{Main, len(b.Rounds) + 1, i})
		}
		b.Rounds = append(b.Rounds, slots)
	}
	b.Consolation = b.consolation()
	for i := range b.Consolation {
		fill(&b.Consolation[i], place{Consolation, b.consolationRound(), i})
	}
	for m := range t.live() {
		if !placed[m.ID] {
			b.misfits = append(b.misfits, m)
		}
	}
	return b
}

// consolationRound is the round of the quarter-finals, beside which the consolation is played.
func (b Bracket) consolationRound() int { return len(b.Rounds) - sixteenFromFinal + 1 }

// consolation pairs off the losers of the round of 16 in bracket order, byes
// left out. A walkover keeps its place in the list and sends nobody, so that
// who meets whom never shifts with a result elsewhere.
func (b Bracket) consolation() []Slot {
	sixteen := len(b.Rounds) - 1 - sixteenFromFinal
	if sixteen < 0 {
		return nil
	}
	var slots []Slot
	listed := 0
	for _, from := range b.Rounds[sixteen] {
		if sixteen == 0 && from.matchSides()[1] == 0 {
			continue
		}
		if listed%2 == 0 {
			slots = append(slots, Slot{})
		}
		slot := &slots[listed/2]
		slot.Sides[listed%2], slot.Awaited[listed%2] = from.loser(), !from.Settled
		listed++
	}
	for i, slot := range slots {
		if sides := slot.matchSides(); slot.known() && sides[1] == 0 {
			slots[i].Settled, slots[i].Winner = true, sides[0]
		}
	}
	return slots
}
