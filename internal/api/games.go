package api

import "github.com/arbitre-club/arbitre/internal/game"

func (s *Server) addGames() {
	read(s, route{id: "list-games", path: "/games", summary: "List the games, with their options and sheets"}, (*call).listGames)
}

// A Game is one of the games that the club plays.
type Game struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Options []Field `json:"options" doc:"What a tournament's options may hold."`
	Sheet   []Field `json:"sheet" doc:"What an entrant's sheet may hold."`
}

// A Field is one value of options, of a sheet or of a form.
type Field struct {
	Name     string         `json:"name"`
	Label    string         `json:"label"`
	Kind     game.FieldKind `json:"kind"`
	Min      *int           `json:"min,omitempty"`
	Max      *int           `json:"max,omitempty"`
	Choices  []string       `json:"choices,omitempty"`
	Default  string         `json:"default,omitempty" doc:"What is taken if the field is left out."`
	Required bool           `json:"required"`
}

// ListParams are the parameters of a list that has no filter.
type ListParams struct {
	Wording
	Paging
}

func (c *call) listGames(p *ListParams) (Page[Game], error) {
	return pageAmong(c, p.Paging, c.club.Games(), func(g game.Game) Game {
		info := g.Info()
		return Game{ID: info.ID, Name: c.p.Say(game.Name(info.ID)), Options: mapped(info.Options, c.describeField), Sheet: mapped(info.Sheet, c.describeField)}
	}), nil
}

func (c *call) describeField(f game.Field) Field {
	field := Field{Name: f.Name, Label: c.p.Say(f.Label()), Kind: f.Kind, Choices: f.Choices, Default: f.Default, Required: f.Required}
	if f.Kind == game.Whole || f.Kind == game.Decimal {
		field.Min, field.Max = &f.Min, &f.Max
	}
	return field
}
