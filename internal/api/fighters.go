package api

import (
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/rules/bout"
)

const fighterPath = "/fighters/{id}"

func (s *Server) addFighters() {
	show := (*call).getFighter
	read(s, route{id: "list-fighters", path: "/fighters", summary: "List the players who have a sheet for the bout, by name"}, (*call).listFighters)
	read(s, route{id: "get-fighter", path: fighterPath, summary: "Get a player's sheet and wounds"}, show)
	write(s, route{id: "save-fighter", path: fighterPath + "/sheet", summary: "Change some fields of a fighter's sheet"}, (*call).saveFighter, show)
	write(s, route{id: "add-wound", path: fighterPath + "/wounds", summary: "Record a wound that was taken elsewhere"}, (*call).addWound, show)
	write(s, route{id: "remove-wound", path: fighterPath + "/wounds/{wound}/remove", summary: "Strike out a wound that was recorded so"}, (*call).removeWound,
		func(c *call, p *WoundParams) (FighterDetail, error) { return show(c, &p.PlayerParams) })
}

// A FighterDetail is a player as the bout knows them today.
type FighterDetail struct {
	ID      int            `json:"id" doc:"The player's."`
	Name    string         `json:"name"`
	Sheet   game.Values    `json:"sheet,omitempty"`
	Penalty int            `json:"penalty" doc:"What their wounds cost today."`
	Unfit   bool           `json:"unfit"`
	Summary string         `json:"summary" doc:"Their condition, in a sentence."`
	Wounds  []FighterWound `json:"wounds" doc:"Oldest first, healed ones included."`
	Notices []string       `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

// A FighterWound is a line of the wound register.
type FighterWound struct {
	ID         int           `json:"id,omitempty" doc:"If it was taken elsewhere."`
	Tournament string        `json:"tournament,omitempty"`
	Match      int           `json:"match,omitempty"`
	Date       bout.Date     `json:"date"`
	Location   bout.Location `json:"location"`
	Wound      bout.Wound    `json:"wound" doc:"As it was taken."`
	Today      bout.Wound    `json:"today" doc:"As it is now; null once healed."`
	Recovery   string        `json:"recovery" doc:"How it heals, in a sentence."`
}

func (c *call) describeFighter(f fighters.Fighter) FighterDetail {
	today := bout.DateOf(c.club.Now().In(c.p.Zone()))
	condition := f.Condition(today)
	return FighterDetail{
		ID: f.ID, Name: f.Name, Sheet: f.Sheet, Penalty: condition.Penalty, Unfit: condition.Unfit, Summary: c.p.Say(bouts.Fitness(f.Name, today, f.Injuries())),
		Wounds: mapped(f.Wounds, func(w fighters.Wound) FighterWound {
			return FighterWound{
				ID: w.ID, Tournament: w.Tournament, Match: w.Match, Date: w.Date, Location: w.Location, Wound: w.Wound,
				Today: w.On(today), Recovery: bouts.DescribeRecovery(c.p, w.Injury),
			}
		}),
		Notices: c.notices(),
	}
}

func (c *call) listFighters(p *ListParams) (Page[FighterDetail], error) {
	rows, err := fighters.Fighters(c.ctx, c.club, p.window())
	return pageOf(c, p.Paging, rows, c.describeFighter), err
}

func (c *call) getFighter(p *PlayerParams) (FighterDetail, error) {
	player, err := c.club.KeptPlayer(c.ctx, p.ID)
	if err != nil {
		return FighterDetail{}, err
	}
	f, err := fighters.FindFighter(c.ctx, c.club, player.ID)
	if err != nil {
		return FighterDetail{}, err
	}
	return c.describeFighter(f), nil
}

// A SheetChange sets some fields of a sheet.
type SheetChange struct {
	Sheet game.Values `json:"sheet" required:"true" doc:"By the names in the sheet of the game bout, under the rulebook that the club has adopted."`
}

func (c *call) saveFighter(p *PlayerParams, body SheetChange) error {
	player, err := c.club.Player(c.ctx, p.ID)
	if err != nil {
		return err
	}
	saved, err := fighters.SaveFighter(c.ctx, c.club, c.actor, player.Name, body.Sheet)
	if err != nil {
		return err
	}
	return c.warned(saved.Game.Advise(saved.Name, saved.Sheet), nil)
}

// A NewWound is one that was taken elsewhere.
type NewWound struct {
	Wound    string `json:"wound" required:"true" enum:"light,medium,grave"`
	Location string `json:"location"`
	Date     string `json:"date" required:"true" doc:"Such as 2026-03-06."`
}

func (c *call) addWound(p *PlayerParams, body NewWound) error {
	return c.warned(fighters.AddWound(c.ctx, c.club, c.actor, p.ID, game.Values{"wound": body.Wound, "location": body.Location, "date": body.Date}))
}

// WoundParams name a wound.
type WoundParams struct {
	PlayerParams
	Wound int `path:"wound" minimum:"1" maximum:"1000000000"`
}

func (c *call) removeWound(p *WoundParams, _ nothing) error {
	return c.warned(fighters.RemoveWound(c.ctx, c.club, c.actor, p.ID, p.Wound))
}
