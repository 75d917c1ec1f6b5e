package api

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/club/circuit"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// addCircuit adds a season's terms and its events.
func (s *Server) addCircuit() {
	show := (*call).getSeason
	write(s, route{id: "create-season", path: "/seasons", summary: "Create a season, after the others", creates: true}, (*call).createSeason, (*call).newSeason)
	write(s, route{id: "configure-season", path: seasonPath + "/settings", summary: "Change a season's title or settings"}, (*call).configureSeason, show)
	write(s, route{id: "weigh-event", path: seasonPath + "/weights", summary: "Set the weight of one of a season's events"}, (*call).weighEvent, show)
	write(s, route{id: "count-event", path: seasonPath + "/results", summary: "Count an event that was run elsewhere"}, (*call).countEvent, show)
	write(s, route{id: "remove-event", path: seasonPath + "/results/remove", summary: "Stop counting an event that was run elsewhere"}, (*call).removeEvent, show)
}

// SeasonSettings are a season's. What a change leaves out stays as it is.
type SeasonSettings struct {
	Reset  *bool        `json:"reset" doc:"Every budget starts afresh."`
	Cap    *game.Budget `json:"cap" doc:"0/0 for none."`
	Budget *game.Budget `json:"budget" doc:"What a hero starts with; 0/0 for the game's own."`
	Gains  *string      `json:"gains" doc:"What a petit's winner and finalist add to their budgets, then a grand's, such as 1/0 0/0 1/1 0/1; an empty text for the usual."`
	Best   *int         `json:"best" doc:"Only that many of a player's results count; 0 for all."`
	Points *string      `json:"points" doc:"A formula of rank and field, or an empty text for each tournament's awards."`
}

func describeSeasonSettings(s season.Settings) SeasonSettings {
	return SeasonSettings{Reset: &s.Reset, Cap: &s.Cap, Budget: &s.Start, Gains: new(s.Gains.String()), Best: &s.Best, Points: &s.Points}
}

// A SeasonChange changes a season. What is left out stays as it is.
type SeasonChange struct {
	Title *string `json:"title"`
	SeasonSettings
}

func (body SeasonChange) edit() (func(*seasons.Terms), error) {
	gains, err := season.ParseGains(*cmp.Or(body.Gains, new("")))
	return func(terms *seasons.Terms) {
		s := &terms.Settings
		terms.Title, s.Reset, s.Cap = *cmp.Or(body.Title, &terms.Title), *cmp.Or(body.Reset, &s.Reset), *cmp.Or(body.Cap, &s.Cap)
		s.Start, s.Best, s.Points = *cmp.Or(body.Budget, &s.Start), *cmp.Or(body.Best, &s.Best), *cmp.Or(body.Points, &s.Points)
		if body.Gains != nil {
			s.Gains = gains
		}
	}, err
}

// A NewSeason is a season to create.
type NewSeason struct {
	ID string `json:"id" doc:"Made from the title if left out."`
	SeasonChange
}

func (c *call) createSeason(_ *ListParams, body NewSeason) error {
	edit, err := body.edit()
	if err != nil {
		return err
	}
	var terms seasons.Terms
	edit(&terms)
	c.done.id, err = seasons.Create(c.ctx, c.club, c.actor, body.ID, terms)
	return err
}

func (c *call) newSeason(p *ListParams) (SeasonTable, error) {
	c.created("seasons", c.done.id)
	return c.getSeason(&SeasonTableParams{SeasonParams{ID: c.done.id}, p.Paging})
}

func (c *call) configureSeason(p *SeasonTableParams, body SeasonChange) error {
	edit, err := body.edit()
	if err != nil {
		return err
	}
	return seasons.Configure(c.ctx, c.club, c.actor, p.ID, edit)
}

// A Weighing multiplies what an event is worth.
type Weighing struct {
	Event  string `json:"event" required:"true" doc:"A tournament's ID, or the title of an event run elsewhere."`
	Weight string `json:"weight" required:"true" doc:"Such as 1.5."`
}

func (c *call) weighEvent(p *SeasonTableParams, body Weighing) error {
	return circuit.Weigh(c.ctx, c.club, c.actor, p.ID, body.Event, body.Weight)
}

// An OutsideEvent is the final standings of an event run elsewhere. It replaces one of the same title, once confirmed.
type OutsideEvent struct {
	Title    string      `json:"title" required:"true"`
	Grade    terms.Grade `json:"grade" doc:"Whose awards serve a season that has no formula."`
	Field    int         `json:"field" doc:"How many played, if more than those listed."`
	Weight   string      `json:"weight" doc:"Such as 1.5."`
	Placings []Placing   `json:"placings" required:"true"`
	Agreement
}

// A Placing is where someone finished.
type Placing struct {
	Name string `json:"name" required:"true" doc:"A name that the club does not know makes a new player."`
	Rank int    `json:"rank" required:"true"`
}

func (c *call) countEvent(p *SeasonTableParams, body OutsideEvent) error {
	return c.warned(circuit.Import(c.ctx, c.club, c.actor, p.ID, circuit.Event{
		Title: body.Title, Grade: body.Grade, Field: body.Field, Weight: body.Weight,
		Placings: mapped(body.Placings, func(p Placing) circuit.Placing { return circuit.Placing(p) }),
	}, body.Confirm))
}

// An EventRemoval names an event run elsewhere.
type EventRemoval struct {
	Title string `json:"title" required:"true"`
	Agreement
}

func (c *call) removeEvent(p *SeasonTableParams, body EventRemoval) error {
	return circuit.Remove(c.ctx, c.club, c.actor, p.ID, body.Title, body.Confirm)
}
