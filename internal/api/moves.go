package api

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/holds"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/battles"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (s *Server) addMoves() {
	show := (*call).getMatch
	write(s, route{id: "seal-orders", path: matchPath + "/orders", summary: "Seal orders for a duel", players: true, results: true}, (*call).sealOrders, show)
	write(s, route{id: "record-slip", path: matchPath + "/slip", players: true, results: true,
		summary: "Record or correct a battle's slip; as a player, report it for confirmation"}, (*call).recordSlip, show)
	write(s, route{id: "submit-form", path: matchPath + "/forms/{form}", summary: "Submit one of a match's forms", players: true, results: true}, (*call).submitForm,
		func(c *call, p *FormParams) (MatchDetail, error) { return show(c, &p.MatchParams) })
	write(s, route{id: "close-match", path: matchPath + "/close", summary: "Act as if a match's deadline had come"}, (*call).closeMatch, show)
	write(s, route{id: "award", path: matchPath + "/award", summary: "Decide or overturn a match"}, (*call).award, show)
}

// Guards keep a move from landing on a match that is no longer the one its caller saw.
type Guards struct {
	Attempt  int `json:"attempt" doc:"The match's attempt as you last saw it. If it has gone to a replay since, the move is refused."`
	Revision int `json:"revision" doc:"The match's revision as you last saw it. If it has changed in any way since, the move is refused."`
}

// Confirmation lets a result change although later matches depend on it.
type Confirmation struct {
	Confirm bool `json:"confirm" doc:"Void the later matches that depend on this result. Without it, they are listed in a problem of kind unconfirmed."`
}

// play makes the move that plan picks for a match as it stands within the write.
func (c *call) play(id string, match int, guards Guards, confirmed bool, plan func(club.Tournament, *tournament.Match) (game.Move, error)) error {
	return c.changed(playing.PlayWith(c.ctx, c.club, c.actor, id, confirmed, func(t club.Tournament) ([]club.Move, error) {
		m, err := t.FindMatch(match)
		if err != nil {
			return nil, err
		}
		if err := t.CheckAttempt(m, guards.Attempt); err != nil {
			return nil, err
		}
		move, err := plan(t, m)
		return []club.Move{{Match: m.ID, Move: move, Seen: guards.Revision}}, err
	}))
}

// side returns the side of the entrant named, or else the calling player's own.
func (c *call) side(t club.Tournament, m *tournament.Match, name string) (rules.Side, error) {
	switch seat := t.Seat(c.actor, m); {
	case name != "":
		return t.FindSide(m, name)
	case seat.Referee:
		return rules.Nobody, refusal.Invalid("api.whose").In("name")
	default:
		return seat.Side, nil
	}
}

// Orders are a hero's orders for one duel.
type Orders struct {
	Name    string           `json:"name" doc:"Whose they are. A player may leave it out."`
	Attack  [duel.Rounds]int `json:"attack" required:"true"`
	Defence [duel.Rounds]int `json:"defence" required:"true"`
	Final   bool             `json:"final" doc:"The hero gives up changing them, so the duel may close early."`
	Guards
}

func (c *call) sealOrders(p *MatchParams, body Orders) error {
	return c.play(p.ID, p.number(), body.Guards, false, func(t club.Tournament, m *tournament.Match) (game.Move, error) {
		side, err := c.side(t, m, body.Name)
		return duels.Seal{Side: side, Orders: duel.Orders{Attack: body.Attack, Defence: body.Defence}, Final: body.Final}, err
	})
}

// A Slip is a battle's result, by the match's sides.
type Slip struct {
	A SlipSide `json:"a" required:"true"`
	B SlipSide `json:"b" required:"true"`
	Guards
	Confirmation
}

// A SlipSide is one army's half of a slip. Its total is by default the entrant's.
type SlipSide struct {
	jsonapi.BattleSide
	Reason string `json:"reason" doc:"Needed with a penalty."`
	Absent bool   `json:"absent"`
}

func (s SlipSide) half() battles.Half {
	half := s.Half()
	half.Reason, half.Absent = s.Reason, s.Absent
	return half
}

func (c *call) recordSlip(p *MatchParams, body Slip) error {
	return c.play(p.ID, p.number(), body.Guards, body.Confirm, func(club.Tournament, *tournament.Match) (game.Move, error) {
		halves := [2]battles.Half{body.A.half(), body.B.half()}
		if c.actor.Referee() {
			return battles.RecordSlip(halves), nil
		}
		return battles.ReportSlip(halves), nil
	})
}

// FormParams name one of a match's forms.
type FormParams struct {
	MatchParams
	Form string `path:"form" doc:"An id from the match's forms."`
}

// A Submission is a form, filled in.
type Submission struct {
	Values game.Values `json:"values" doc:"By the names of the form's fields."`
	Guards
	Confirmation
}

func (c *call) submitForm(p *FormParams, body Submission) error {
	return c.changed(playing.Submit(c.ctx, c.club, c.actor, p.ID, c.p, playing.Submission{
		Match: p.number(), Form: p.Form, Values: body.Values, Partial: true, Seen: body.Revision, Attempt: body.Attempt, Confirmed: body.Confirm,
	}))
}

func (c *call) closeMatch(p *MatchParams, _ nothing) error {
	return c.changed(holds.Close(c.ctx, c.club, c.actor, p.ID, p.number()))
}

// A Decision is the referee's: a winner, a draw or a double forfeit.
type Decision struct {
	Winner   string           `json:"winner" doc:"A name. Give exactly one of winner, draw and forfeit."`
	Draw     bool             `json:"draw"`
	Forfeit  bool             `json:"forfeit" doc:"Both sides lose."`
	Points   *[2]exact.Number `json:"points" doc:"Of sides a and b. By default, the usual figures."`
	Reason   string           `json:"reason" required:"true" doc:"It is public."`
	Revision int              `json:"revision" doc:"The match's revision as you last saw it. If it has changed in any way since, the decision is refused."`
	Confirmation
}

func (c *call) award(p *MatchParams, body Decision) error {
	if won := body.Winner != ""; won == (body.Draw || body.Forfeit) || body.Draw && body.Forfeit {
		return refusal.Invalid("api.one_result").In("winner")
	}
	t, m, err := c.findMatch(p)
	decision := tournament.Decision{Forfeit: body.Forfeit, Points: body.Points, Reason: body.Reason, Seen: body.Revision}
	if err == nil && body.Winner != "" {
		decision.Winner, err = t.FindSide(m, body.Winner)
	}
	if err != nil {
		return err
	}
	return c.changed(refereeing.Award(c.ctx, c.club, c.actor, p.ID, m.ID, decision, body.Confirm))
}
