// Package packing tells how many rounds a small field can still play without
// a rematch: how many disjoint matchings fit in the graph of unplayed games.
package packing

import "math/bits"

// A Future is what remains to be played in a field. It remembers its searches,
// so that thousands of related questions cost little more than one.
type Future struct {
	players int
	open    Games
	rounds  []Games // every round made of open games, with any bye
	gamesOf [MaxPlayers]Games
	tooMany map[Games]int // a number of rounds known not to fit in those games
}

// New returns the future of a field in which the open games are yet unplayed.
func New(players int, open Games) *Future {
	f := &Future{players: players, open: open, tooMany: map[Games]int{}}
	for b := range players {
		for a := range b {
			f.gamesOf[a], f.gamesOf[b] = f.gamesOf[a].With(a, b), f.gamesOf[b].With(a, b)
		}
	}
	f.listRounds(Games{}, 1<<(players+players%2)-1)
	return f
}

// listRounds completes a round in every way, given the seats still free.
func (f *Future) listRounds(round Games, free uint) {
	if free == 0 {
		f.rounds = append(f.rounds, round)
		return
	}
	a := bits.TrailingZeros(free)
	free &^= 1 << a
	for others := free; others != 0; others &= others - 1 {
		b := bits.TrailingZeros(others)
		if b == f.players {
			f.listRounds(round, free&^(1<<b))
		} else if f.open.meets(Games{}.With(a, b)) {
			f.listRounds(round.With(a, b), free&^(1<<b))
		}
	}
}

// Fits reports whether that many rounds, at least one, can be played without
// a rematch once the spent games have been.
func (f *Future) Fits(rounds int, spent Games) bool {
	return f.mayFit(rounds, f.open.without(spent)) && f.search(rounds, avoiding(f.rounds, spent))
}

func (f *Future) mayFit(wanted int, open Games) bool {
	if known, ok := f.tooMany[open]; ok && wanted >= known {
		return false
	}
	byes := 0
	for _, games := range f.gamesOf[:f.players] {
		byes += max(0, wanted-games.and(open).count())
	}
	return byes <= wanted*(f.players%2)
}

// search looks for wanted disjoint rounds among these. It takes the game that
// fewest rounds hold: one of those is played, or the game never is.
func (f *Future) search(wanted int, rounds []Games) bool {
	if wanted == 1 {
		return len(rounds) > 0
	}
	var tried []Games
	for len(rounds) >= wanted {
		var open Games
		for _, r := range rounds {
			open = open.or(r)
		}
		if !f.mayFit(wanted, open) {
			break
		}
		tried = append(tried, open)
		game := rarest(rounds, open)
		for _, r := range rounds {
			if r.meets(game) && f.mayFit(wanted-1, open.without(r)) && f.search(wanted-1, avoiding(rounds, r)) {
				return true
			}
		}
		rounds = avoiding(rounds, game)
	}
	for _, open := range tried {
		f.tooMany[open] = wanted
	}
	return false
}

func rarest(rounds []Games, open Games) Games {
	var uses [maxGames]int
	for _, r := range rounds {
		for game := range r.all() {
			uses[game]++
		}
	}
	best := -1
	for game := range open.all() {
		if best < 0 || uses[game] < uses[best] {
			best = game
		}
	}
	return only(best)
}

// avoiding returns the rounds that hold none of the games.
func avoiding(rounds []Games, games Games) []Games {
	var kept []Games
	for _, r := range rounds {
		if !r.meets(games) {
			kept = append(kept, r)
		}
	}
	return kept
}
