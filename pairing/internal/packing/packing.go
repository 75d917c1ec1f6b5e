// Package packing tells how many rounds a small field can still play without
// a rematch: how many disjoint matchings fit in the graph of unplayed games.
//
// The search is exact. It is steered, and cut short, by the same problem with
// rounds played in fractions, which is a linear program. Floating point only
// ever suggests: a branch is given up on a [toll], checked in whole numbers.
package packing

import (
	"math/bits"
	"slices"
)

// A round is a way to pair the whole field, but for a bye.
type round struct {
	games Games
	list  [MaxPlayers / 2]uint8 // the games' numbers, filled up with noGame
}

const noGame = maxGames

// A Future is what remains to be played in a field. It learns from each
// refusal, so that thousands of related questions cost little more than a few.
type Future struct {
	open   Games
	rounds []round // all those made of open games
	tolls  []toll  // that every one of the rounds pays
}

// New returns the future of a field in which the open games are yet unplayed.
func New(players int, open Games) *Future {
	f := &Future{open: open}
	var extend func(r round, size int, free uint)
	extend = func(r round, size int, free uint) {
		if free == 0 {
			f.rounds = append(f.rounds, r)
			return
		}
		a := bits.TrailingZeros(free)
		free &^= 1 << a
		for others := free; others != 0; others &= others - 1 {
			b := bits.TrailingZeros(others)
			if b == players { // the bye's seat
				extend(r, size, free&^(1<<b))
			} else if game := number(a, b); open.meets(only(game)) {
				next := r
				next.games, next.list[size] = r.games.or(only(game)), uint8(game)
				extend(next, size+1, free&^(1<<b))
			}
		}
	}
	var empty round
	for i := range empty.list {
		empty.list[i] = noGame
	}
	extend(empty, 0, 1<<(players+players%2)-1)
	return f
}

// Fits reports whether that many rounds can be played without a rematch once
// the spent games have been.
func (f *Future) Fits(wanted int, spent Games) bool {
	left := f.open.without(spent)
	for i := range f.tolls {
		if f.tolls[i].forbids(wanted, left) {
			return false
		}
	}
	fits, proof := search(wanted, avoiding(f.rounds, spent), left)
	if proof != nil {
		proof.widen(f.rounds, f.open.and(spent))
		f.tolls = append(f.tolls, *proof)
	}
	return fits
}

// search looks for wanted disjoint rounds among these, which are made of the
// open games. If a toll that they all pay rules it out at once, it returns it.
// Otherwise the likeliest round is played, and if that fails it never is.
func search(wanted int, rounds []round, open Games) (bool, *toll) {
	if wanted <= 1 || len(rounds) == 0 {
		return wanted <= len(rounds), nil
	}
	for first := true; len(rounds) > 0; first = false {
		likeliest, prices := relax(rounds, wanted)
		if t := newToll(prices, rounds); t.forbids(wanted, open) {
			if first {
				return false, &t
			}
			break
		}
		played := rounds[likeliest].games
		if fits, _ := search(wanted-1, avoiding(rounds, played), open.without(played)); fits {
			return true, nil
		}
		rounds = slices.Delete(rounds, likeliest, likeliest+1)
	}
	return false, nil
}

// avoiding returns the rounds that hold none of the games.
func avoiding(rounds []round, games Games) []round {
	var kept []round
	for _, r := range rounds {
		if !r.games.meets(games) {
			kept = append(kept, r)
		}
	}
	return kept
}
