package bout

import "slices"

// A spread gives a chance to each of a run of consecutive scores.
type spread struct {
	first   int // the score of chances[0]
	chances []float64
}

func (s spread) total() (sum float64) {
	for _, chance := range s.chances {
		sum += chance
	}
	return sum
}

// trimmed returns the spread without the ends that are below floor.
func (s spread) trimmed(floor float64) spread {
	for len(s.chances) > 0 && s.chances[0] < floor {
		s.first, s.chances = s.first+1, s.chances[1:]
	}
	for len(s.chances) > 0 && s.chances[len(s.chances)-1] < floor {
		s.chances = s.chances[:len(s.chances)-1]
	}
	return s
}

// add adds factor times other, with its scores moved by shift.
func (s *spread) add(other spread, shift int, factor float64) {
	first := other.first + shift
	s.cover(first, first+len(other.chances))
	into := s.chances[first-s.first:][:len(other.chances)]
	for i, chance := range other.chances {
		into[i] += factor * chance
	}
}

// cover widens the spread to hold the scores from first up to, but without, end.
func (s *spread) cover(first, end int) {
	held := len(s.chances)
	if held == 0 {
		s.first = first
	}
	before, after := max(s.first-first, 0), max(end-s.first-held, 0)
	if before+after == 0 {
		return
	}
	s.chances = slices.Grow(s.chances, before+after)[:before+held+after]
	if before > 0 {
		copy(s.chances[before:], s.chances[:held])
		clear(s.chances[:before])
		s.first -= before
	}
	clear(s.chances[before+held:])
}
