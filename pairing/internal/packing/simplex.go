package packing

import "math"

const (
	epsilon   = 1e-9
	maxPivots = 2000 // a guard against cycling; stopping early is only a poorer hint
	sample    = 300  // rounds priced before the best so far is taken
	idle      = -1   // in the basis: the unplayed share of a game
)

// prices are the duals of the games; that of noGame is always zero.
type prices [maxGames + 1]float64

// A simplex plays as many rounds as it can, in fractions, and no game more
// than once. It is the revised method, with a row for each game.
type simplex struct {
	rounds  []round
	basis   [maxGames]int // by row, a round or idle
	share   [maxGames]float64
	inverse [maxGames]prices
	prices  prices
	played  float64
	cursor  int // the next round to price
}

// relax returns the round of largest share and the games' prices, when the
// fractions reach their greatest sum or are well above the number wanted.
func relax(rounds []round, wanted int) (int, *prices) {
	s := &simplex{rounds: rounds}
	for row := range maxGames {
		s.basis[row], s.inverse[row][row] = idle, 1
		s.share[row] = 1 + 1e-6*math.Sqrt(float64(row)) // unequal, so that pivots do not stall
	}
	for range maxPivots {
		if s.played > float64(wanted)+0.5 || !s.improve() {
			break
		}
	}
	likeliest, largest := 0, 0.0
	for row, r := range s.basis {
		if r != idle && s.share[row] > largest {
			likeliest, largest = r, s.share[row]
		}
	}
	return likeliest, &s.prices
}

// improve makes one pivot, and reports whether there was one to make.
func (s *simplex) improve() bool {
	for game, price := range s.prices {
		if price < -epsilon {
			return s.pivot(idle, []uint8{uint8(game)}, -price)
		}
	}
	best, bestGain := idle, epsilon
	for priced := 0; priced < len(s.rounds) && (best == idle || priced < sample); priced++ {
		if s.cursor++; s.cursor == len(s.rounds) {
			s.cursor = 0
		}
		gain := 1.0
		for _, game := range s.rounds[s.cursor].list {
			gain -= s.prices[game]
		}
		if gain > bestGain {
			best, bestGain = s.cursor, gain
		}
	}
	return best != idle && s.pivot(best, s.rounds[best].list[:], bestGain)
}

// pivot brings into the basis a column that uses these games.
func (s *simplex) pivot(entering int, games []uint8, gain float64) bool {
	var column [maxGames]float64
	leaving, step := idle, math.Inf(1)
	for row := range column {
		for _, game := range games {
			column[row] += s.inverse[row][game]
		}
		if column[row] > epsilon && s.share[row] < step*column[row] {
			leaving, step = row, s.share[row]/column[row]
		}
	}
	if leaving == idle {
		return false
	}
	pivot := &s.inverse[leaving]
	for game := range pivot {
		pivot[game] /= column[leaving]
		s.prices[game] += gain * pivot[game]
	}
	for row, factor := range column {
		if row == leaving || factor == 0 {
			continue
		}
		s.share[row] -= step * factor
		for game := range pivot {
			s.inverse[row][game] -= factor * pivot[game]
		}
	}
	s.basis[leaving], s.share[leaving] = entering, step
	s.played += step * gain
	return true
}
