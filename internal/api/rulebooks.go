package api

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const rulebookPath = "/rulebooks/{id}"

func (s *Server) addRulebooks() {
	show := (*call).getRulebook
	read(s, route{id: "list-rulebooks", path: "/rulebooks", summary: "List the club's rulebooks"}, (*call).listRulebooks)
	read(s, route{id: "get-rulebook", path: rulebookPath, summary: "Get a rulebook, as a file and in words"}, show)
	write(s, route{id: "save-rulebook", path: rulebookPath, summary: "Save a rulebook, or replace it; tournaments keep the text that they have"}, (*call).saveRulebook, show)
	write(s, route{id: "adopt-rulebook", path: rulebookPath + "/adopt", summary: "Play a game by this rulebook unless another is chosen"}, (*call).adoptRulebook, show)
	write(s, route{id: "delete-rulebook", path: rulebookPath + "/delete", summary: "Delete a rulebook, and list the others"}, (*call).deleteRulebook, (*call).otherRulebooks)
}

func (c *call) listRulebooks(p *ListParams) (Page[jsonapi.Rulebook], error) {
	all, err := rulebooks.List(c.ctx, c.club)
	return pageAmong(c, p.Paging, all, jsonapi.RulebookOf), err
}

// RulebookParams name a rulebook.
type RulebookParams struct {
	ReportParams
	ID string `path:"id"`
}

// A RulebookDetail is a rulebook, with its rules explained in its report.
type RulebookDetail struct {
	jsonapi.Rulebook
	Text    string  `json:"text" doc:"As a TOML file."`
	Options []Field `json:"options" doc:"What a tournament's options may hold under it."`
	Sheet   []Field `json:"sheet" doc:"What an entrant's sheet may hold under it."`
	Reported
	Notices []string `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

func (c *call) getRulebook(p *RulebookParams) (RulebookDetail, error) {
	s, err := rulebooks.Find(c.ctx, c.club, p.ID)
	if err != nil {
		return RulebookDetail{}, err
	}
	info := s.Game.Info()
	return RulebookDetail{
		Rulebook: jsonapi.RulebookOf(s), Text: string(s.Text()), Options: mapped(info.Options, c.describeField), Sheet: mapped(info.Sheet, c.describeField),
		Reported: p.report(s.Game.Explain(c.p)), Notices: c.notices(),
	}, nil
}

// A RulebookText is a rulebook to save.
type RulebookText struct {
	Text string `json:"text" required:"true" doc:"A TOML file."`
}

func (c *call) saveRulebook(p *RulebookParams, body RulebookText) error {
	g, err := rulebooks.Chosen(c.ctx, c.club, game.Rulebook(body.Text))
	if err != nil {
		return err
	}
	warnings, err := rulebooks.Replace(c.ctx, c.club, c.actor, p.ID, g)
	if refusal.Is(err, refusal.KindNotFound) {
		_, err = rulebooks.Add(c.ctx, c.club, c.actor, p.ID, g)
	}
	return c.warned(warnings, err)
}

// An Adoption may be ended.
type Adoption struct {
	End bool `json:"end" doc:"Go back to the original rules."`
}

func (c *call) adoptRulebook(p *RulebookParams, body Adoption) error {
	done, warnings, err := rulebooks.Adopt(c.ctx, c.club, c.actor, p.ID, !body.End)
	return c.warned(slices.Insert(warnings, 0, done), err)
}

// OtherRulebooks are those that a deletion leaves.
type OtherRulebooks struct {
	Page[jsonapi.Rulebook]
	Notices []string `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

func (c *call) deleteRulebook(p *RulebookParams, _ nothing) error {
	return c.warned(rulebooks.Delete(c.ctx, c.club, c.actor, p.ID))
}

func (c *call) otherRulebooks(*RulebookParams) (OtherRulebooks, error) {
	all, err := rulebooks.List(c.ctx, c.club)
	return OtherRulebooks{Page: Page[jsonapi.Rulebook]{Items: mapped(all, jsonapi.RulebookOf)}, Notices: c.notices()}, err
}
