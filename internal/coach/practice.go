package coach

import (
	"crypto/rand"
	"sync/atomic"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// A Challenge is a practice duel for which the house has sealed its orders.
// Only the latest ones are remembered, and only in memory.
type Challenge struct {
	Level   duels.Level
	Budgets Pair   // the visitor's, then the house's
	Wins    [2]int // in the duels that led to this one
	Seal    fair.Digest
	Adapted bool
}

// A Lesson is a practice duel that has been played.
type Lesson struct {
	Challenge
	Orders [2]duel.Orders // the visitor's, then the house's
	Proof  game.Proof
}

type practice struct {
	Challenge
	salt    fair.Secret
	house   duel.Orders
	visitor atomic.Pointer[duel.Orders] // set once
}

func (p *practice) sealed() []string { return []string{"practice", p.house.String()} }

// Challenge has the house choose and seal its orders. wins is the score so far.
func (c *Coach) Challenge(level duels.Level, budgets Pair, wins [2]int) (Challenge, error) {
	if err := checkPair(budgets); err != nil {
		return Challenge{}, err
	}
	if level != duels.Random {
		c.askForVisitor(budgets)
	}
	salt, err := fair.NewSecret(rand.Reader)
	if err != nil {
		return Challenge{}, err
	}
	p := &practice{Challenge: Challenge{Level: level, Budgets: budgets, Wins: wins}, salt: salt}
	p.house, p.Adapted = c.Orders(level, budgets[1], budgets[0], salt.Dice("house"))
	p.Seal = salt.Seal(p.sealed()...)
	c.practices.Add(p.Seal, p)
	return p.Challenge, nil
}

// Unanswered returns the challenge with that seal, if it can still be answered.
func (c *Coach) Unanswered(seal fair.Digest) (Challenge, bool) {
	if p, ok := c.practices.Get(seal); ok && p.visitor.Load() == nil {
		return p.Challenge, true
	}
	return Challenge{}, false
}

// Answer plays a visitor's orders against the ones under a seal. Sending the
// same orders again changes nothing; others come too late.
func (c *Coach) Answer(seal fair.Digest, orders duel.Orders) error {
	p, ok := c.practices.Get(seal)
	if !ok {
		return refusal.Conflict("practice.forgotten")
	}
	if err := orders.Check(p.Budgets[0]); err != nil {
		return explain(err)
	}
	if !p.visitor.CompareAndSwap(nil, &orders) && *p.visitor.Load() != orders {
		return refusal.Conflict("practice.answered")
	}
	return nil
}

// Lesson opens a seal, if its challenge has been answered.
func (c *Coach) Lesson(seal fair.Digest) (Lesson, bool) {
	p, ok := c.practices.Get(seal)
	if !ok || p.visitor.Load() == nil {
		return Lesson{}, false
	}
	return Lesson{
		Challenge: p.Challenge,
		Orders:    [2]duel.Orders{*p.visitor.Load(), p.house},
		Proof:     game.Proof{Label: locale.M("practice.house_orders"), Secret: p.salt, Parts: p.sealed(), Seal: seal},
	}, true
}

// Winner returns [rules.A] if the visitor won.
func (l Lesson) Winner() rules.Side { return duel.Resolve(l.Orders[0], l.Orders[1]).Winner }

// Score returns each side's wins, this duel included.
func (l Lesson) Score() [2]int {
	if winner := l.Winner(); winner != rules.Nobody {
		l.Wins[winner.Index()]++
	}
	return l.Wins
}
