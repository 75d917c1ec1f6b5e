package solver

import (
	"iter"
	"slices"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver/internal/kernel"
)

// A split is one line of a set of orders: points spread over the rounds.
type split = [duel.Rounds]uint8

// splits returns every way to spread total with at least 1 in each round.
func splits(total int) (all []split) {
	var s split
	var fill func(round, left int)
	fill = func(round, left int) {
		if round == duel.Rounds-1 {
			s[round] = uint8(left)
			all = append(all, s)
			return
		}
		for points := 1; points <= left-(duel.Rounds-1-round); points++ {
			s[round] = uint8(points)
			fill(round+1, left-points)
		}
	}
	fill(0, total)
	return all
}

func join(attack, defence split) (o kernel.Orders) {
	copy(o[:], attack[:])
	copy(o[duel.Rounds:], defence[:])
	return o
}

// steps has a bit set for each round that gets more points than the one before,
// and in level for each that gets as many.
func steps(s split) (rising, level uint8) {
	for i := 1; i < duel.Rounds; i++ {
		if s[i] > s[i-1] {
			rising |= 1 << i
		} else if s[i] == s[i-1] {
			level |= 1 << i
		}
	}
	return rising, level
}

// classes yields one set of orders for all those that differ only by a shuffle
// of the rounds: the one whose rounds descend by attack, then by defence.
func classes(b duel.Budget) iter.Seq[kernel.Orders] {
	return func(yield func(kernel.Orders) bool) {
		defences := splits(b.Defence)
		rises := make([]uint8, len(defences))
		for i, defence := range defences {
			rises[i], _ = steps(defence)
		}
		for _, attack := range splits(b.Attack) {
			rising, level := steps(attack)
			if rising != 0 {
				continue
			}
			for i, defence := range defences {
				if rises[i]&level == 0 && !yield(join(attack, defence)) {
					return
				}
			}
		}
	}
}

// classSize returns how many sets of orders one of [classes] stands for.
func classSize(o kernel.Orders) int {
	size, alike := kernel.Shuffles, 1
	for i := 1; i < duel.Rounds; i++ {
		if o[i] != o[i-1] || o[duel.Rounds+i] != o[duel.Rounds+i-1] {
			alike = 1
			continue
		}
		alike++
		size /= alike
	}
	return size
}

func classTable(b duel.Budget) *kernel.Table {
	count := 0
	for range classes(b) {
		count++
	}
	table := &kernel.Table{Blocks: slices.Grow([]kernel.Block(nil), count/kernel.Lanes+1)}
	for o := range classes(b) {
		table.Append(o)
	}
	return table
}
