package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver/internal/kernel"
	"github.com/arbitre-club/arbitre/solver/internal/matrixgame"
)

// These settings change the speed of a search, not what it certifies.
const (
	shortlistRatio = 16   // classes for each place in the shortlist
	shortestList   = 2048 // classes
	repliesPerStep = 20
	idleKept       = 40 // classes that stay in the game though not played
	maxPrunings    = 6  // times that a class may leave the game
)

// A hero is one side of a search. A class goes by its index in classes.
type hero struct {
	classes  *kernel.Table
	inGame   []bool            // by class: whether the matrix game has it
	prunings []uint8           // by class: how often it has left the game
	mix      []matrixgame.Pick // the hero's side of the game's equilibrium

	// What sweeps have found.
	rated     rating   // of every class, the last time
	proved    Strategy // the safest mix to which every reply has been tried
	guarantee float64  // its chance against the best of them
	shortlist shortlist

	// What the shortlist last said.
	odds    Odds    // of the mix against the opponent's
	regret  float64 // the edge that the best reply has over the mix
	replies []int   // classes that do better than the mix, and should join the game
}

func newHero(b duel.Budget) *hero {
	classes := classTable(b)
	return &hero{
		classes: classes, replies: []int{classes.Len / 2}, rated: make(rating, len(classes.Blocks)),
		inGame: make([]bool, classes.Len), prunings: make([]uint8, classes.Len),
	}
}

func (h *hero) plays() []play {
	plays := make([]play, len(h.mix))
	for i, pick := range h.mix {
		plays[i] = play{orders: h.classes.At(pick.Option), p: pick.Weight}
	}
	return plays
}

func (h *hero) strategy() Strategy {
	s := make(Strategy, len(h.mix))
	for i, p := range h.plays() {
		s[i] = Entry{Orders: p.orders.Unpack(), P: p.p}
	}
	slices.SortStableFunc(s, func(a, b Entry) int { return cmp.Compare(b.P, a.P) })
	return s
}

// sweep tries every class against the opponent's mix. That proves what the mix
// guarantees, and shows which classes deserve the shortlist.
func (h *hero) sweep(ctx context.Context, opponent *hero, replayChance float64) error {
	if err := h.rated.sweep(ctx, h.classes, opponent.plays()); err != nil {
		return err
	}
	guarantee := 1 - h.rated.odds(h.rated.best(h.classes.Len)).Chance()
	if opponent.proved == nil || guarantee > opponent.guarantee {
		opponent.proved, opponent.guarantee = opponent.strategy(), guarantee
	}
	edges := h.rated.edges(nil, h.classes.Len, replayChance)
	members := 0
	for class, inGame := range h.inGame {
		if inGame {
			members++
			edges[class] = 2 // more than any odds give
		}
	}
	h.shortlist.fill(h.classes, highest(edges, max(h.classes.Len/shortlistRatio, shortestList, 2*members)))
	return nil
}

// consult looks for replies to the opponent's mix in the shortlist. It keeps the
// odds of the hero's own mix, and how much more edge the best reply has.
func (h *hero) consult(ctx context.Context, opponent *hero, replayChance float64) error {
	if err := h.shortlist.rate(ctx, opponent, replayChance); err != nil {
		return err
	}
	h.odds = h.shortlist.odds(h.mix)
	edge := h.odds.edge(replayChance)
	h.regret = slices.Max(h.shortlist.edges) - edge
	h.replies = h.shortlist.replies(repliesPerStep, edge+noise, h.inGame)
	return nil
}

// prune chooses which idle classes leave the game, given the nearest to being
// played first. A class that keeps coming back stays, so the search cannot cycle.
func (h *hero) prune(idle []int) (leaving []int) {
	for _, class := range idle[min(idleKept, len(idle)):] {
		if h.prunings[class] < maxPrunings {
			h.prunings[class]++
			h.inGame[class] = false
			leaving = append(leaving, class)
		}
	}
	return leaving
}
