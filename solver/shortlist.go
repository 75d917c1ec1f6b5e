package solver

import (
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/solver/internal/kernel"
	"github.com/arbitre-club/arbitre/solver/internal/matrixgame"
)

// A shortlist is the classes among which a hero looks for replies between two
// sweeps. It includes all those in the matrix game.
type shortlist struct {
	classes []int // in rising order
	table   kernel.Table
	scores  map[int][]kernel.Score // against each opposing class that has been played
	rated   rating
	edges   []float64
}

func (s *shortlist) fill(all *kernel.Table, classes []int) {
	s.classes, s.scores = classes, map[int][]kernel.Score{}
	s.table.Clear()
	for _, class := range classes {
		s.table.Append(all.At(class))
	}
	s.rated = make(rating, len(s.table.Blocks))
}

// rate plays the shortlist against the opponent's mix.
func (s *shortlist) rate(ctx context.Context, opponent *hero, replayChance float64) error {
	var spare [][]kernel.Score
	for class, scores := range s.scores {
		if !opponent.inGame[class] {
			spare = append(spare, scores)
			delete(s.scores, class)
		}
	}
	plays := opponent.plays()
	for i, pick := range opponent.mix {
		scores, known := s.scores[pick.Option]
		if !known && len(spare) > 0 {
			scores, spare = spare[0], spare[1:]
		} else if !known {
			scores = make([]kernel.Score, len(s.rated))
		}
		s.scores[pick.Option], plays[i].scores, plays[i].known = scores, scores, known
	}
	if err := s.rated.sweep(ctx, &s.table, plays); err != nil {
		return err
	}
	s.edges = s.rated.edges(s.edges, s.table.Len, replayChance)
	return nil
}

// odds returns how a mix of shortlisted classes fared at the last rating.
func (s *shortlist) odds(mix []matrixgame.Pick) (odds Odds) {
	for _, pick := range mix {
		i, _ := slices.BinarySearch(s.classes, pick.Option)
		odds = odds.plus(s.rated.odds(i), pick.Weight)
	}
	return odds
}

// replies returns up to n classes, the best of those that are not in the game
// and had more than the given edge at the last rating.
func (s *shortlist) replies(n int, edge float64, inGame []bool) []int {
	var classes []int
	var edges []float64
	for i, e := range s.edges {
		if e > edge && !inGame[s.classes[i]] {
			classes, edges = append(classes, s.classes[i]), append(edges, e)
		}
	}
	best := highest(edges, n)
	for k, i := range best {
		best[k] = classes[i]
	}
	return best
}

// highest returns the indices of the n highest values, in rising order.
func highest(values []float64, n int) []int {
	if n = min(n, len(values)); n == 0 {
		return nil
	}
	least := nthLowest(slices.Clone(values), len(values)-n)
	ties := n
	for _, v := range values {
		if v > least {
			ties--
		}
	}
	indices := make([]int, 0, n)
	for i, v := range values {
		if v == least && ties > 0 {
			ties--
			indices = append(indices, i)
		} else if v > least {
			indices = append(indices, i)
		}
	}
	return indices
}

// nthLowest is Hoare's selection. It counts from 0, and reorders the values.
func nthLowest(values []float64, n int) float64 {
	for low, high := 0, len(values)-1; low < high; {
		pivot, i, j := values[n], low, high
		for i <= j {
			for values[i] < pivot {
				i++
			}
			for values[j] > pivot {
				j--
			}
			if i <= j {
				values[i], values[j] = values[j], values[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			low = i
		}
		if n < i {
			high = j
		}
	}
	return values[n]
}
