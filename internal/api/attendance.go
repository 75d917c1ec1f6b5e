package api

import (
	"cmp"
	"maps"
	"slices"

	"github.com/arbitre-club/arbitre/internal/column"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/members"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// addAttendance adds who is in a tournament and who is there, as the referee or a player says it.
func (s *Server) addAttendance() {
	show := (*call).getTournament
	write(s, route{id: "check-in", path: tournamentPath + "/check-in", summary: "Check entrants in, or out again", players: true, results: true}, (*call).checkIn, show)
	write(s, route{id: "sit-out", path: tournamentPath + "/sit-out", summary: "Leave entrants out of a round not yet drawn, or put them back", players: true}, (*call).sitOut, show)
	write(s, inTournament("withdraw-absent", "/withdraw-absent", "Withdraw everyone who has not checked in"), (*call).withdrawAbsent, show)
	write(s, inTournament("amend-entrant", "/amend", "Change an entrant's club, sheet or columns"), (*call).amend, show)
	write(s, inTournament("adjust-total", "/adjust", "Add to an entrant's total, or take from it"), (*call).adjustTotal, show)
	write(s, route{id: "join-tournament", path: tournamentPath + "/join", summary: "Enter a tournament whose sign-ups are open", playersOnly: true}, (*call).join, show)
	write(s, route{id: "leave-tournament", path: tournamentPath + "/leave", summary: "Withdraw from a tournament", playersOnly: true}, (*call).leave, show)
}

// entrants returns a tournament and the numbers of some of its entrants.
func (c *call) entrants(id string, names ...string) (club.Tournament, []int, error) {
	return refereeing.FindEntrants(c.ctx, c.club, id, names...)
}

// onlySelf reports whether the caller is a player who names nobody else.
func (c *call) onlySelf(t club.Tournament, entrants []int) bool {
	return c.actor.Player() != 0 && !slices.ContainsFunc(entrants, func(e int) bool { return e != t.EntrantOf(c.actor.Player()) })
}

// A CheckIn names who is in the hall.
type CheckIn struct {
	Names  []string `json:"names" doc:"A player may name only themselves, or nobody."`
	Absent bool     `json:"absent" doc:"Take their check-in back, as only a referee may."`
}

func (c *call) checkIn(p *TournamentParams, body CheckIn) error {
	t, entrants, err := c.entrants(p.ID, body.Names...)
	if err != nil {
		return err
	}
	if c.onlySelf(t, entrants) && !body.Absent {
		return members.CheckIn(c.ctx, c.club, c.actor, p.ID)
	}
	return c.changed(refereeing.CheckIn(c.ctx, c.club, c.actor, p.ID, !body.Absent, entrants...))
}

// A SitOut names who misses a round.
type SitOut struct {
	Names []string `json:"names" doc:"A player may name only themselves, or nobody."`
	Round int      `json:"round" doc:"By default, the next."`
	Back  bool     `json:"back" doc:"Put them back in that round."`
}

func (c *call) sitOut(p *TournamentParams, body SitOut) error {
	t, entrants, err := c.entrants(p.ID, body.Names...)
	if err != nil {
		return err
	}
	if c.onlySelf(t, entrants) {
		return members.SitOut(c.ctx, c.club, c.actor, p.ID, body.Round, !body.Back)
	}
	return c.changed(refereeing.SitOut(c.ctx, c.club, c.actor, p.ID, body.Round, !body.Back, entrants...))
}

// An Agreement answers a problem of kind unconfirmed.
type Agreement struct {
	Confirm bool `json:"confirm" doc:"Go ahead. Without it, what would be lost is told in a problem of kind unconfirmed."`
}

func (c *call) withdrawAbsent(p *TournamentParams, body Agreement) error {
	return c.changed(refereeing.WithdrawAbsent(c.ctx, c.club, c.actor, p.ID, body.Confirm))
}

// An Amendment changes an entrant. What is left out stays as it is.
type Amendment struct {
	Name    string      `json:"name" required:"true"`
	Club    *string     `json:"club"`
	Sheet   game.Values `json:"sheet" doc:"By the names in the game's sheet."`
	Columns game.Values `json:"columns" doc:"By the names of the organiser's columns."`
	Members []string    `json:"members" doc:"The players of a pair or a team that plays as one."`
	StandIn *bool       `json:"stand_in"`
}

func (c *call) amend(p *TournamentParams, body Amendment) error {
	t, entrants, err := c.entrants(p.ID, body.Name)
	if err != nil {
		return err
	}
	profile := t.Profile(entrants[0])
	maps.Copy(profile.Sheet, body.Sheet)
	if body.Members != nil {
		profile.Members = body.Members
	}
	profile.Cells, profile.Club, profile.StandIn = body.Columns, *cmp.Or(body.Club, &profile.Club), *cmp.Or(body.StandIn, &profile.StandIn)
	return c.changed(refereeing.Amend(c.ctx, c.club, c.actor, p.ID, entrants[0], profile))
}

// A TotalChange is a bonus, or a penalty, with its reason.
type TotalChange struct {
	Name   string       `json:"name" required:"true"`
	Points exact.Number `json:"points" required:"true"`
	Reason string       `json:"reason" required:"true" doc:"It is public."`
}

func (c *call) adjustTotal(p *TournamentParams, body TotalChange) error {
	_, entrants, err := c.entrants(p.ID, body.Name)
	if err != nil {
		return err
	}
	return c.changed(refereeing.AdjustTotal(c.ctx, c.club, c.actor, p.ID, entrants[0], body.Points, body.Reason))
}

// A Joining is a player's own entry.
type Joining struct {
	Sheet   game.Values `json:"sheet" doc:"By the names in the game's sheet, unless the game master keeps it."`
	Columns game.Values `json:"columns" doc:"By the names of the columns that are asked."`
}

func (c *call) told(what locale.Message, err error) error {
	return c.warned([]locale.Message{what}, err)
}

func (c *call) join(p *TournamentParams, body Joining) error {
	answers := game.Values{}
	maps.Copy(answers, body.Sheet)
	for name, cell := range body.Columns {
		answers[column.Column{Name: column.Named(name)}.Input()] = cell
	}
	return c.told(members.Enter(c.ctx, c.club, c.actor, p.ID, answers))
}

func (c *call) leave(p *TournamentParams, body Agreement) error {
	return c.told(members.Withdraw(c.ctx, c.club, c.actor, p.ID, body.Confirm))
}
