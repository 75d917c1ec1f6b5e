package api

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/rules/duel"
)

const seasonPath = "/seasons/{id}"

func (s *Server) addSeasons() {
	read(s, route{id: "list-seasons", path: "/seasons", summary: "List seasons, newest first"}, (*call).listSeasons)
	read(s, route{id: "get-season", path: seasonPath, summary: "Get a season's table"}, (*call).getSeason)
	write(s, route{id: "open-balance", path: seasonPath + "/players/{name}/opening",
		summary: "Set a player's opening points and budget, in a season made on first use"}, (*call).openBalance, (*call).seasonStanding)
	write(s, route{id: "adjust", path: seasonPath + "/players/{name}/adjustments",
		summary: "Add to a player's season points or budget, or take from them"}, (*call).adjust, (*call).seasonStanding)
}

// SeasonParams name a season.
type SeasonParams struct {
	Wording
	ID string `path:"id" doc:"The season's ID."`
}

// SeasonTableParams name a page of a season's table.
type SeasonTableParams struct {
	SeasonParams
	Paging
}

// MemberParams name a player in a season.
type MemberParams struct {
	SeasonParams
	Name string `path:"name" doc:"The player's name."`
}

// A SeasonListing is a season in a list.
type SeasonListing struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// A SeasonTable is a season with a page of its standings.
type SeasonTable struct {
	jsonapi.Season
	Settings SeasonSettings `json:"settings"`
	Events   []SeasonEvent  `json:"events" doc:"Its tournaments, then the events run elsewhere."`
	Next     string         `json:"next,omitempty" doc:"The path and query of the next page, unless this is the last."`
	Notices  []string       `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

// A SeasonEvent is something that counts in a season.
type SeasonEvent struct {
	Tournament string  `json:"tournament,omitempty" doc:"Its ID, unless it was run elsewhere."`
	Title      string  `json:"title"`
	Weight     float64 `json:"weight"`
}

func describeSeasonEvent(e seasons.Event) SeasonEvent {
	if e.Outside {
		e.ID = ""
	}
	return SeasonEvent{Tournament: e.ID, Title: e.Title, Weight: e.Weight.Float()}
}

func (c *call) listSeasons(p *ListParams) (Page[SeasonListing], error) {
	all, err := seasons.List(c.ctx, c.club)
	return pageAmong(c, p.Paging, all, func(s seasons.Heading) SeasonListing { return SeasonListing(s) }), err
}

func (c *call) getSeason(p *SeasonTableParams) (SeasonTable, error) {
	s, err := seasons.TableOf(c.ctx, c.club, p.ID)
	table := SeasonTable{
		Season: jsonapi.SeasonOf(s), Settings: describeSeasonSettings(s.Settings), Events: mapped(s.Events, describeSeasonEvent), Notices: c.notices(),
	}
	page := pageAmong(c, p.Paging, table.Standings, itself)
	table.Standings, table.Next = page.Items, page.Next
	return table, err
}

func (c *call) seasonStanding(p *MemberParams) (jsonapi.SeasonStanding, error) {
	s, err := seasons.TableOf(c.ctx, c.club, p.ID)
	if err != nil {
		return jsonapi.SeasonStanding{}, err
	}
	rows, key := jsonapi.SeasonOf(s).Standings, names.Key(p.Name)
	if i := slices.IndexFunc(rows, func(row jsonapi.SeasonStanding) bool { return names.Key(row.Name) == key }); i >= 0 {
		return rows[i], nil
	}
	return jsonapi.SeasonStanding{}, refusal.NotFound("club.no_player", locale.Excerpt("name", p.Name)) // renamed since
}

// An Opening is where a player stood when the club's records begin.
type Opening struct {
	Points int         `json:"points"`
	Budget duel.Budget `json:"budget" doc:"By default, what is carried in."`
}

func (c *call) openBalance(p *MemberParams, body Opening) error {
	return seasons.OpenBalances(c.ctx, c.club, c.actor, p.ID, seasons.Opening{Name: p.Name, Points: body.Points, Budget: game.Budget(body.Budget)})
}

// An Adjustment is a gain, or a loss, with its reason.
type Adjustment struct {
	season.Gain
	Reason string `json:"reason" required:"true" doc:"It is public."`
}

func (c *call) adjust(p *MemberParams, body Adjustment) error {
	return seasons.Adjust(c.ctx, c.club, c.actor, p.ID, p.Name, body.Gain, body.Reason)
}
