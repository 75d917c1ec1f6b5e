package exchange

import (
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// With one row a player, an earlier round's file fits any draw. These are how
// many rows must repeat a round for that to be said, and for their order or
// their routs to prove it.
const (
	fewestRepeats = 4
	fewestToProve = 8
)

// checkRepeat refuses a sheet that is evidently an earlier round's, unless the
// referee named the round. One that only has the same figures gets a note.
func (batch slipBatch) checkRepeat() {
	for round := batch.roundAtHand() - 1; round > 0; round-- {
		earlier := batch.t.MatchesIn(round)
		repeats := batch.repeats(earlier)
		if repeats < fewestRepeats {
			continue
		}
		proven := batch.seatedAs(earlier) && !batch.seatedAs(batch.matches) || repeats >= fewestToProve &&
			(batch.listedAs(earlier) && !batch.listedAs(batch.matches) || batch.routsBoth(batch.matches) && !batch.routsBoth(earlier))
		if proven && batch.round == 0 && slices.ContainsFunc(batch.matches, batch.awaitsSheet) {
			batch.BlameSheet(locale.M("import.earlier_file", locale.Int("round", round), locale.Int("wanted", batch.roundAtHand())))
		} else {
			batch.Notes = append(batch.Notes, locale.M("import.same_as_before", locale.Int("round", round)))
		}
		return
	}
}

// repeats returns how many rows have their player's figures of some matches, or 0 if one has others.
func (batch slipBatch) repeats(matches []*tournament.Match) (count int) {
	for _, m := range matches {
		slip, counts := recordedSlip(batch.t, m)
		for i, entrant := range m.Sides {
			if l, ok := batch.lines[entrant]; ok && counts && !l.empty {
				if !sameHalf(batch.t, entrant, l.half, slip[i]) {
					return 0
				}
				count++
			}
		}
	}
	return count
}

// rowsOf returns the rows of a match's players, and reports whether both are filled in.
func (batch slipBatch) rowsOf(m *tournament.Match) (a, b line, filled bool) {
	a, b = batch.lines[m.Sides[0]], batch.lines[m.Sides[1]]
	return a, b, a.filled() && b.filled()
}

func (batch slipBatch) awaitsSheet(m *tournament.Match) bool {
	_, _, filled := batch.rowsOf(m)
	return filled && m.Open()
}

// fits reports whether the sheet fills in some of the matches, and all of those pass a test.
func (batch slipBatch) fits(matches []*tournament.Match, test func(m *tournament.Match, a, b line) bool) (some bool) {
	for _, m := range matches {
		if a, b, filled := batch.rowsOf(m); filled {
			if some = test(m, a, b); !some {
				return false
			}
		}
	}
	return some
}

// seatedAs reports whether the sheet's table numbers are those of some matches.
func (batch slipBatch) seatedAs(matches []*tournament.Match) bool {
	return batch.fits(matches, func(m *tournament.Match, a, b line) bool {
		table := strconv.Itoa(m.Table)
		return digits().FindString(a.row.Get(tableKey)+" "+b.row.Get(tableKey)) == table
	})
}

// listedAs reports whether the opponents of some matches follow each other in the sheet.
func (batch slipBatch) listedAs(matches []*tournament.Match) bool {
	return batch.fits(matches, func(_ *tournament.Match, a, b line) bool {
		return a.row.Number-b.row.Number == 1 || b.row.Number-a.row.Number == 1
	})
}

// routsBoth reports whether the sheet has both armies routed in one of some matches.
func (batch slipBatch) routsBoth(matches []*tournament.Match) bool {
	return slices.ContainsFunc(matches, func(m *tournament.Match) bool {
		a, b, _ := batch.rowsOf(m)
		return a.half.Flag("routed") && b.half.Flag("routed")
	})
}
