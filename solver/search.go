package solver

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver/internal/kernel"
	"github.com/arbitre-club/arbitre/solver/internal/matrixgame"
)

const (
	// noise is the least gain that is not taken for rounding error.
	noise = 1e-12

	// targetGap leaves room under Tolerance for another program's rounding.
	targetGap = Tolerance / 10

	// clearFavourite is the estimate from which a hero may be sure to win.
	clearFavourite = 0.99

	// maxIdleSteps is how many steps may find no better reply before the search
	// gives up. The others are finite in number, so a search always ends.
	maxIdleSteps = 500

	// A sweep is due when the shortlists have cut the regret to sweepRatio of
	// what the last one found. From under endgame, they are run to the end.
	sweepRatio = 0.2
	endgame    = 0.05
)

const first, second = matrixgame.First, matrixgame.Second

// A search is one run of the double oracle.
//
// A replay is worth the very chance that is being sought. So the matrix game
// pays [Odds.edge] for an estimate of that chance, and the estimate follows the
// game's equilibrium, which is Newton's method.
type search struct {
	heroes [2]*hero            // the same hero twice when the budgets are equal
	sides  []matrixgame.Player // one for each distinct hero
	game   *matrixgame.Game
	winA   float64 // the estimate

	sweepAt      float64 // the regret under which a sweep is due
	idleSteps    int
	triedSureWin bool
}

func newSearch(a, b duel.Budget) *search {
	h := newHero(a)
	s := &search{heroes: [2]*hero{h, h}, sides: []matrixgame.Player{first}, winA: 0.5, sweepAt: math.Inf(1)}
	if a != b {
		s.heroes[second], s.sides = newHero(b), append(s.sides, second)
	}
	s.game = matrixgame.New(s.payoffs)
	return s
}

func (s *search) run(ctx context.Context, report func(Progress)) (Solution, error) {
	a, b := s.heroes[first], s.heroes[second]
	for progress := (Progress{Step: 1}); s.idleSteps < maxIdleSteps; progress.Step++ {
		if err := s.step(ctx); err != nil {
			return Solution{}, err
		}
		gap := max(1-a.guarantee-b.guarantee, 0)
		progress.Low, progress.High = a.guarantee, a.guarantee+gap
		progress.Done = max(progress.Done, shareDone(gap, s.regret()))
		if report != nil {
			report(progress)
		}
		if gap <= targetGap {
			return Solution{WinA: 0.5 + (a.guarantee-b.guarantee)/2, A: a.proved, B: slices.Clone(b.proved), Gap: gap}, nil
		}
	}
	return Solution{}, fmt.Errorf("no certificate after %d idle steps: %w", s.idleSteps, matrixgame.ErrStalled)
}

// shareDone guesses at [Progress.Done]: most of the time goes on bringing the
// gap and the regret down from 1 to a thousandth.
func shareDone(gap, regret float64) float64 {
	if gap <= targetGap {
		return 1
	}
	return min(-math.Log10(gap*max(regret, gap/10))/7, 0.95)
}

// step solves the game with the last replies added, and finds the next ones.
func (s *search) step(ctx context.Context) error {
	for p, h := range s.heroes {
		s.game.Add(matrixgame.Player(p), h.replies)
		for _, class := range h.replies {
			h.inGame[class] = true
		}
	}
	if err := s.game.Solve(ctx); err != nil {
		return err
	}
	for _, p := range s.sides {
		s.heroes[p].mix = s.game.Mix(p)
	}
	afterReload := s.outOfReplies()
	if afterReload {
		s.idleSteps++
	}
	s.prune()
	if err := s.consult(ctx); err != nil {
		return err
	}
	// What may be the last sweep waits for a game just cleared of rounding error.
	if s.regret() < s.sweepAt || afterReload && s.outOfReplies() && s.drift() < noise {
		if err := s.sweep(ctx); err != nil {
			return err
		}
	}
	if s.outOfReplies() || s.drift() > 2*s.regret() {
		s.winA = s.nextEstimate()
		s.game.Reload()
	}
	return s.trySureWin(ctx)
}

// trySureWin runs [sureWin] once, when a hero has become the clear favourite.
func (s *search) trySureWin(ctx context.Context) error {
	p := first
	if s.winA < 0.5 {
		p = second
	}
	if s.triedSureWin || s.replayChance(p) < clearFavourite {
		return nil
	}
	s.triedSureWin = true
	favourite, outsider := s.heroes[p], s.heroes[p.Other()]
	mix, err := sureWin(ctx, favourite.classes, outsider.classes)
	if mix == nil {
		return err
	}
	favourite.mix = mix
	return outsider.sweep(ctx, favourite, 0)
}

// prune keeps the matrix game small, and its pivots quick.
func (s *search) prune() {
	if len(s.sides) == 2 {
		for _, p := range s.sides {
			s.game.Remove(p, s.heroes[p].prune(s.game.Idle(p)))
		}
		return
	}
	idle := s.game.Idle(second)
	idleTwice := slices.DeleteFunc(s.game.Idle(first), func(class int) bool { return !slices.Contains(idle, class) })
	leaving := s.heroes[first].prune(idleTwice)
	s.game.Remove(first, leaving)
	s.game.Remove(second, leaving)
}

func (s *search) consult(ctx context.Context) error {
	if s.heroes[first].proved == nil {
		return nil // the first sweep has yet to draw up the shortlists
	}
	for _, p := range s.sides {
		if err := s.heroes[p].consult(ctx, s.heroes[p.Other()], s.replayChance(p)); err != nil {
			return err
		}
	}
	return nil
}

func (s *search) sweep(ctx context.Context) error {
	for _, p := range s.sides {
		if err := s.heroes[p].sweep(ctx, s.heroes[p.Other()], s.replayChance(p)); err != nil {
			return err
		}
	}
	if err := s.consult(ctx); err != nil {
		return err
	}
	if s.sweepAt = sweepRatio * s.regret(); s.regret() < endgame {
		s.sweepAt = math.Inf(-1)
	}
	return nil
}

func (s *search) regret() float64 { return s.heroes[first].regret + s.heroes[second].regret }

func (s *search) outOfReplies() bool {
	return len(s.heroes[first].replies)+len(s.heroes[second].replies) == 0
}

// nextEstimate returns A's chance when the two mixes meet, but keeps it from
// rushing to 0 or 1 ahead of what is proved: there a replay is as good as a win,
// and the favourite would stop trying for one.
func (s *search) nextEstimate() float64 {
	odds := s.heroes[first].odds
	if len(s.sides) == 1 || odds == (Odds{}) {
		return s.winA
	}
	low, high := s.heroes[first].guarantee, 1-s.heroes[second].guarantee
	return min(max(odds.Chance(), max(s.winA, high)/4), 1-(1-min(s.winA, low))/4)
}

func (s *search) drift() float64 { return math.Abs(s.nextEstimate() - s.winA) }

func (s *search) replayChance(p matrixgame.Player) float64 {
	if p == first {
		return s.winA
	}
	return 1 - s.winA
}

// payoffs implements [matrixgame.Payoffs].
func (s *search) payoffs(p matrixgame.Player, class int, against []int) []float64 {
	opposing := kernel.Table{Blocks: make([]kernel.Block, 0, len(against)/kernel.Lanes+1)}
	for _, other := range against {
		opposing.Append(s.heroes[p.Other()].classes.At(other))
	}
	scores, edges := make([]kernel.Score, len(opposing.Blocks)), make([]float64, len(against))
	kernel.Shuffled(scores, opposing.Blocks, s.heroes[p].classes.At(class))
	for i := range edges {
		theirs, lane := &scores[i/kernel.Lanes], i%kernel.Lanes
		edges[i] = share(theirs.Losses[lane], theirs.Wins[lane], kernel.Shuffles).edge(s.replayChance(p))
	}
	return edges
}
