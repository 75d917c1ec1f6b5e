package pairing

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/arbitre-club/arbitre/pairing/internal/matching"
)

// A ladder is a Swiss field as a [matching.Graph]. Its rungs are the players by
// falling points, then the bye's seat. Level players stand in an order drawn
// by lot, which is how the lot chooses between equally good pairings.
type ladder struct {
	criteria *criteria
	seat     []int // by rung
}

func newLadder(c *criteria, lot *rand.Rand) ladder {
	seat := lot.Perm(c.players)
	slices.SortStableFunc(seat, func(a, b int) int { return cmp.Compare(c.points[b], c.points[a]) })
	if c.seats() > c.players {
		seat = append(seat, c.players)
	}
	return ladder{c, seat}
}

// opponents returns each seat's opponent in a pairing of least cost.
func (l ladder) opponents() []int {
	opponents := make([]int, len(l.seat))
	for u, v := range matching.Solve(l).Mate {
		opponents[l.seat[u]] = l.seat[v]
	}
	return opponents
}

func (l ladder) Len() int { return len(l.seat) }

func (l ladder) Cost(u, v int) matching.Cost {
	a, b := l.seat[u], l.seat[v]
	return l.criteria.cost(min(a, b), max(a, b)).weight()
}

// Likely joins each rung to the next few.
func (l ladder) Likely() iter.Seq2[int, int] {
	const reach = 3
	return func(yield func(int, int) bool) {
		for step := 1; step <= reach; step++ {
			for u := range len(l.seat) - step {
				if !yield(u, u+step) {
					return
				}
			}
		}
	}
}

// Near starts with the bye, then goes by the gap in points, which is the floor.
func (l ladder) Near(u int) iter.Seq2[int, matching.Cost] {
	players, points := l.criteria.players, l.criteria.points
	return func(yield func(int, matching.Cost) bool) {
		if u < players && players < len(l.seat) && !yield(players, matching.Cost{}) {
			return
		}
		gap := func(v int) int {
			if u == players {
				return 0
			}
			gap := points[l.seat[u]] - points[l.seat[v]]
			return max(gap, -gap)
		}
		for up, down := u-1, u+1; up >= 0 || down < players; {
			v := down
			if down >= players || up >= 0 && cmp.Or(gap(up)-gap(down), (u-up)-(down-u)) < 0 {
				v = up
				up--
			} else {
				down++
			}
			if !yield(v, gapCost(gap(v)).weight()) {
				return
			}
		}
	}
}
