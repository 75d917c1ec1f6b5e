package pairing

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/arbitre-club/arbitre/pairing/internal/matching"
)

// A ladder is a Swiss field as a [matching.Graph]. Its rungs are the players by
// falling points, then the bye's seat.
//
// The lot acts twice. It orders level players on the ladder, and it gives each
// two different scores a ticket, the last and least part of their games' cost.
// A ticket for each game would do both, but would have to be read for every
// game of round 1.
type ladder struct {
	criteria *criteria
	seat     []int // by rung
	points   []int // by rung, the bye's left out
	salt     uint64
}

const (
	ticketBits  = 4
	ticketsBits = ticketBits + 11 // room for the sum over MaxPlayers/2 games
	levelTicket = 1 << (ticketBits - 1)
)

func newLadder(c *criteria, lot *rand.Rand) ladder {
	seat := lot.Perm(c.players)
	slices.SortStableFunc(seat, func(a, b int) int { return cmp.Compare(c.points[b], c.points[a]) })
	points := make([]int, c.players)
	for rung, player := range seat {
		points[rung] = c.points[player]
	}
	if c.seats() > c.players {
		seat = append(seat, c.players)
	}
	return ladder{c, seat, points, lot.Uint64()}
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
	return l.criteria.cost(min(a, b), max(a, b)).weight().Then(ticketsBits, l.ticket(min(u, v), max(u, v)))
}

// ticket draws for the scores of two rungs, with u < v.
func (l ladder) ticket(u, v int) uint64 {
	if v == len(l.points) || l.points[u] == l.points[v] {
		return levelTicket
	}
	var draw rand.PCG
	draw.Seed(l.salt+uint64(l.points[u]), l.salt+uint64(l.points[v]))
	return draw.Uint64() >> (64 - ticketBits)
}

// floor is the least that a game across that gap can cost.
func floor(gap int) matching.Cost {
	if gap == 0 {
		return matching.NewCost(0, levelTicket)
	}
	return gapCost(gap).weight().Then(ticketsBits, 0)
}

// reach is how far on either side a likely opponent stands.
const reach = 3

// Likely joins each rung to the next few. It also lines the largest club up
// against everyone else, since its members may have to go far to avoid each other.
func (l ladder) Likely() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for step := 1; step <= reach; step++ {
			for u := range len(l.seat) - step {
				if !yield(u, u+step) {
					return
				}
			}
		}
		members, others := l.largestClub()
		for i, u := range members {
			facing := i * len(others) / len(members)
			for _, v := range others[max(facing-reach, 0):min(facing+reach+1, len(others))] {
				if !yield(u, v) {
					return
				}
			}
		}
	}
}

// largestClub splits the players' rungs between that club and the rest.
func (l ladder) largestClub() (members, others []int) {
	sizes := make([]int, len(l.points)+1)
	for _, club := range l.criteria.club {
		sizes[club]++
	}
	largest := 1 + slices.Index(sizes[1:], slices.Max(sizes[1:]))
	for rung := range l.points {
		if l.criteria.club[l.seat[rung]] == largest {
			members = append(members, rung)
		} else {
			others = append(others, rung)
		}
	}
	return members, others
}

// Near starts with the bye, then goes by the gap in points.
func (l ladder) Near(u int) iter.Seq2[int, matching.Cost] {
	players := len(l.points)
	return func(yield func(int, matching.Cost) bool) {
		if u == players {
			for v := range players {
				if !yield(v, matching.Cost{}) {
					break
				}
			}
			return
		}
		if players < len(l.seat) && !yield(players, matching.Cost{}) {
			return
		}
		own := l.points[u]
		for up, down := u-1, u+1; up >= 0 || down < players; {
			v := down
			if down == players || up >= 0 && l.nearer(u, up, down) {
				v = up
				up--
			} else {
				down++
			}
			if !yield(v, floor(own-l.points[v])) {
				return
			}
		}
	}
}

// nearer reports whether the rung above u is nearer to it than the rung below,
// in points or else in rungs.
func (l ladder) nearer(u, above, below int) bool {
	up, down := l.points[above]-l.points[u], l.points[u]-l.points[below]
	return up < down || up == down && u-above < below-u
}
