package duels

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// Seal is the move of handing in orders.
type Seal struct {
	Side     rules.Side
	Orders   duel.Orders
	Final    bool      // the hero gives up changing them, so the duel may close early
	Received time.Time // when they reached the club; zero for now
}

// Make implements [game.Move].
func (s Seal) Make(desk game.Desk) error {
	p, ok := desk.Play().(Play)
	if !ok {
		return refusal.Conflict("sealing.not_a_duel")
	}
	if seat := desk.Seat(); s.Side == rules.Nobody || !seat.Referee && seat.Side != s.Side {
		return refusal.Forbidden("sealing.not_yours")
	}
	if s.Received.IsZero() || s.Received.After(desk.Now()) {
		s.Received = desk.Now()
	}
	s.Received = s.Received.UTC().Truncate(time.Second)
	if err := p.takes(desk, s); err != nil {
		return err
	}
	first := p.First() == s.Side
	if err := p.sealOrders(desk, Sealed{Side: s.Side, Source: FromPlayer, Received: s.Received, Final: s.Final || first}, s.Orders); err != nil || !first {
		return err
	}
	if err := desk.RestartClock(); err != nil {
		return err
	}
	return p.sealForHouse(desk, s.Side.Other())
}

func (p Play) takes(desk game.Desk, s Seal) error {
	name, last := named(desk.Name(s.Side)), p.Seals[s.Side.Index()]
	switch deadline := desk.Deadline(); {
	case p.over():
		return refusal.Conflict("sealing.already_opened")
	case !deadline.IsZero() && !s.Received.Before(deadline):
		return refusal.Conflict("sealing.late", locale.Time("received", s.Received), locale.Time("deadline", deadline))
	case p.WaitsForOrganiser(s.Side):
		return refusal.Conflict("sealing.organiser_first", named(desk.Name(s.Side.Other())))
	case last != nil && last.Final:
		return refusal.Conflict("sealing.were_final", name)
	case last != nil && s.Received.Before(last.Received):
		return refusal.Conflict("sealing.superseded", name, locale.Time("received", last.Received))
	}
	if err := s.Orders.Check(p.Budget(s.Side)); err != nil {
		return Refusal(err)
	}
	return nil
}

func (p Play) sealOrders(desk game.Desk, sealed Sealed, orders duel.Orders) error {
	salt, err := desk.NewSecret()
	if err != nil {
		return err
	}
	sealed.Seal = salt.Seal(SealParts(p.Setup, sealed.Side, orders)...)
	if err := desk.Keep(sealed.Seal, game.Hidden{Secret: salt, Text: orders.String()}); err != nil {
		return err
	}
	return desk.Record(sealed)
}

// Begin implements [game.Play]. A house entrant seals at once, unless an
// organiser, who could read its orders, must go first.
func (p Play) Begin(desk game.Desk) (err error) {
	for i, side := range bothSides {
		if p.Guarded.Organisers[i], err = desk.Organiser(side); err != nil {
			return err
		}
	}
	if p.Guarded != (Guarded{}) {
		if err := desk.Record(p.Guarded); err != nil {
			return err
		}
	}
	for _, side := range bothSides {
		if !p.WaitsForOrganiser(side) {
			if err := p.sealForHouse(desk, side); err != nil {
				return err
			}
		}
	}
	return nil
}

// sealForHouse seals a side's orders if it is a house entrant.
func (p Play) sealForHouse(desk game.Desk, side rules.Side) error {
	level := HouseLevel(p.Setup.Sides[side.Index()].Sheet)
	if level == "" {
		return nil
	}
	shown, err := p.houseOrders(desk, side, level)
	if err != nil {
		return err
	}
	return p.sealOrders(desk, Sealed{Side: side, Source: shown.Source, Received: desk.Now().UTC().Truncate(time.Second), Final: true}, shown.Orders)
}

func (p Play) houseOrders(desk game.Desk, side rules.Side, level Level) (Shown, error) {
	seed, err := desk.NewSecret()
	if err != nil {
		return Shown{}, err
	}
	if p.house == nil {
		orders, err := solver.RandomOrders(p.Budget(side), seed.Dice("house"))
		return Shown{Orders: orders, Source: FromHouse}, err
	}
	orders, adapted := p.house.Orders(level, p.Budget(side), p.Budget(side.Other()), seed.Dice("house"))
	if adapted {
		return Shown{Orders: orders, Source: FromAdapted}, nil
	}
	return Shown{Orders: orders, Source: FromHouse}, nil
}
