package packing

import (
	"iter"
	"math/bits"
)

// MaxPlayers is the largest field.
const MaxPlayers = 12

// maxGames is the number of different games in the largest field.
const maxGames = MaxPlayers * (MaxPlayers - 1) / 2

// Games is a set of games between players 0 to [MaxPlayers]-1, one bit each.
type Games struct{ low, high uint64 }

// With returns the set with the game between players a and b added.
func (g Games) With(a, b int) Games {
	return g.or(only(number(min(a, b), max(a, b))))
}

// number counts the games from 0. It needs a < b.
func number(a, b int) int { return b*(b-1)/2 + a }

// only returns the set of one game, given by its number.
func only(game int) Games {
	if game < 64 {
		return Games{low: 1 << game}
	}
	return Games{high: 1 << (game - 64)}
}

func (g Games) or(h Games) Games      { return Games{g.low | h.low, g.high | h.high} }
func (g Games) and(h Games) Games     { return Games{g.low & h.low, g.high & h.high} }
func (g Games) without(h Games) Games { return Games{g.low &^ h.low, g.high &^ h.high} }
func (g Games) meets(h Games) bool    { return g.low&h.low|g.high&h.high != 0 }

// all yields the numbers of the games.
func (g Games) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{g.low, g.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
