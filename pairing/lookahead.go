package pairing

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/arbitre-club/arbitre/pairing/internal/matching"
	"github.com/arbitre-club/arbitre/pairing/internal/packing"
)

// MaxLookAhead is the largest field for which [Swiss] looks at later rounds: 12.
const MaxLookAhead = packing.MaxPlayers

// A LookAhead tells how a Swiss round leaves the rounds after it. It is zero
// when there are none, or when the field is larger than [MaxLookAhead].
type LookAhead struct {
	Planned  int  // rounds after this one
	Playable int  // how many of them can still be played without a rematch
	Changed  bool // a pairing of lower Cost was turned down, as it left fewer
}

// An option is one of the pairings of a small field: 10,395 at most.
type option struct {
	opponents [MaxLookAhead]uint8
	games     packing.Games
	rematches int
	weight    matching.Cost
	ticket    uint64 // in the lot
}

// pairLookingAhead tries the pairings with fewest rematches from the cheapest
// up, and keeps the first of those that leave the most rounds playable.
func pairLookingAhead(c *criteria, planned int, lot *rand.Rand) Round {
	options := leastRematches(c)
	for i := range options {
		options[i].ticket = lot.Uint64()
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(a.weight.Compare(b.weight), cmp.Compare(a.ticket, b.ticket))
	})

	best, ahead := options[0], LookAhead{Planned: max(planned, 0)}
	if planned > 0 {
		future := packing.New(c.players, unplayed(c))
		for _, o := range options {
			if ahead.Playable == planned || !future.Fits(ahead.Playable+1, o.games) {
				continue
			}
			most := min(planned, c.players)
			for most > ahead.Playable+1 && !future.Fits(most, o.games) {
				most--
			}
			best, ahead.Playable = o, most
		}
		ahead.Changed = best.weight != options[0].weight
	}

	opponents := make([]int, c.seats())
	for seat := range opponents {
		opponents[seat] = int(best.opponents[seat])
	}
	r := c.round(opponents)
	r.LookAhead = ahead
	return r
}

// leastRematches lists the pairings that have the fewest rematches.
func leastRematches(c *criteria) []option {
	var options []option
	var extend func(o option, cost Cost, free uint)
	extend = func(o option, cost Cost, free uint) {
		if len(options) > 0 && cost.Rematches > options[0].rematches {
			return
		}
		if free == 0 {
			if len(options) > 0 && cost.Rematches < options[0].rematches {
				options = options[:0]
			}
			o.rematches, o.weight = cost.Rematches, cost.weight()
			options = append(options, o)
			return
		}
		a := bits.TrailingZeros(free)
		free &^= 1 << a
		for others := free; others != 0; others &= others - 1 {
			b, next := bits.TrailingZeros(others), o
			next.opponents[a], next.opponents[b] = uint8(b), uint8(a)
			if b < c.players {
				next.games = o.games.With(a, b)
			}
			extend(next, cost.plus(c.cost(a, b)), free&^(1<<b))
		}
	}
	extend(option{}, Cost{}, 1<<c.seats()-1)
	return options
}

// unplayed returns the games that would not be rematches.
func unplayed(c *criteria) packing.Games {
	var games packing.Games
	for b := range c.players {
		for a := range b {
			if !c.pair(a, b).Rematch {
				games = games.With(a, b)
			}
		}
	}
	return games
}
