package api

import (
	"io"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

const tournamentPath = "/tournaments/{id}"

// inTournament returns a route under a tournament's path.
func inTournament(id, path, summary string) route {
	return route{id: id, path: tournamentPath + path, summary: summary}
}

func (s *Server) addTournaments() {
	read(s, route{id: "list-tournaments", path: "/tournaments", summary: "List tournaments, newest first"}, (*call).listTournaments)
	read(s, route{id: "get-tournament", path: tournamentPath, summary: "Get a tournament"}, (*call).getTournament)
	read(s, inTournament("list-entrants", "/entrants", "List entrants, in order of entry"), ofTournament((*call).listEntrants))
	read(s, inTournament("list-standings", "/standings", "List the standings, best first"), ofTournament((*call).listStandings))
	read(s, inTournament("list-teams", "/teams", "List the teams, by the sum of their members' points"), ofTournament((*call).listTeams))
	read(s, inTournament("get-record", "/record", "Get the public record, which `arbitre verify` rechecks"), (*call).getRecord)
}

// TournamentParams name a tournament.
type TournamentParams struct {
	Wording
	ID string `path:"id" doc:"The tournament's ID."`
}

func (p TournamentParams) tournamentID() string { return p.ID }

// ofTournament hands a read the tournament that its address names.
func ofTournament[P interface{ tournamentID() string }, R any](show func(*call, *P, club.Tournament) (R, error)) func(*call, *P) (R, error) {
	return func(c *call, params *P) (resource R, err error) {
		t, err := c.club.Tournament(c.ctx, (*params).tournamentID())
		if err != nil {
			return resource, err
		}
		return show(c, params, t)
	}
}

// TournamentListParams name a page of one of a tournament's lists.
type TournamentListParams struct {
	TournamentParams
	Paging
}

// TournamentFilter picks tournaments.
type TournamentFilter struct {
	ListParams
	Game   string           `query:"game"`
	Season string           `query:"season"`
	State  tournament.State `query:"state" enum:"planned,running,finished,cancelled"`
}

// A Tournament is a tournament without its lists.
type Tournament struct {
	jsonapi.Listing
	Settings      Settings    `json:"settings"`
	Round         int         `json:"round" doc:"The latest drawn, or 0."`
	Rounds        int         `json:"rounds" doc:"How many are planned."`
	OpenMatches   int         `json:"open_matches"`
	Drawable      bool        `json:"drawable" doc:"A draw would open matches now."`
	Held          bool        `json:"held" doc:"An undo keeps it from running by itself, until it is resumed."`
	PausedSeconds int         `json:"paused_seconds,omitempty" doc:"What is left of the round, while its clock is paused."`
	UndoableStep  int         `json:"undoable_step" doc:"The step that undo would take back, or 0."`
	Fingerprint   fair.Digest `json:"fingerprint"`
	Notices       []string    `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

// An Entrant is a player's place in a tournament.
type Entrant struct {
	Name      string      `json:"name"`
	Player    int         `json:"player" doc:"The player's id."`
	Club      string      `json:"club,omitempty"`
	Sheet     game.Values `json:"sheet,omitempty"`
	Members   []string    `json:"members,omitempty" doc:"Of a pair or a team that plays as one."`
	Columns   game.Values `json:"columns,omitempty" doc:"The organiser's public columns."`
	Pool      int         `json:"pool,omitempty" doc:"From 1, once drawn."`
	Seed      int         `json:"seed,omitempty" doc:"From the first draw."`
	Budget    game.Budget `json:"budget,omitzero" doc:"Frozen at the first draw."`
	Withdrawn bool        `json:"withdrawn"`
	CheckedIn bool        `json:"checked_in"`
	SitsOut   []int       `json:"sits_out,omitempty" doc:"The rounds that they miss."`
	StandIn   bool        `json:"stand_in" doc:"Plays to spare someone a bye, and is not ranked."`
}

func (c *call) listTournaments(p *TournamentFilter) (Page[jsonapi.Listing], error) {
	filter := club.Filter{Game: p.Game, Season: p.Season}
	if p.State != "" {
		filter.States = []tournament.State{p.State}
	}
	rows, err := c.club.Tournaments(c.ctx, filter, p.window())
	return pageOf(c, p.Paging, rows, jsonapi.ListingOf), err
}

func (c *call) getTournament(p *TournamentParams) (Tournament, error) {
	t, err := c.club.Tournament(c.ctx, p.ID)
	if err != nil {
		return Tournament{}, err
	}
	return Tournament{
		Listing: jsonapi.ListingOf(t.Summary()), Settings: settingsOf(t.Settings), Round: t.Round(), Rounds: t.Rounds(), OpenMatches: len(t.OpenMatches()),
		Drawable: t.Drawable(), Held: t.Held(), UndoableStep: t.LastUndoable(), Fingerprint: t.Fingerprint(), Notices: c.notices(),
		PausedSeconds: int(t.Paused().Seconds()),
	}, nil
}

func (c *call) listEntrants(p *TournamentListParams, t club.Tournament) (page Page[Entrant], err error) {
	return pageAmong(c, p.Paging, t.Entrants(), func(e *tournament.Entrant) Entrant {
		profile := t.Profile(e.Number)
		return Entrant{
			Name: t.Name(e.Number), Player: t.PlayerOf(e.Number), Club: profile.Club, Sheet: profile.Sheet,
			Members: profile.Members, Columns: t.Labels.Cells[e.Number], Pool: e.Pool,
			Seed: e.Seed, Budget: e.Budget, Withdrawn: e.Withdrawn, CheckedIn: e.CheckedIn, SitsOut: e.SitsOut, StandIn: e.StandIn,
		}
	}), nil
}

func (c *call) listStandings(p *TournamentListParams, t club.Tournament) (page Page[record.Standing], err error) {
	return pageAmong(c, p.Paging, record.StateOf(t.Tournament, t.Labels).Standings, itself), nil
}

func (c *call) listTeams(p *TournamentListParams, t club.Tournament) (page Page[jsonapi.Team], err error) {
	return pageAmong(c, p.Paging, jsonapi.TeamsOf(t), itself), nil
}

// getRecord streams its answer. What it returns only gives the ETag: the rest follows from the fingerprint and the names.
func (c *call) getRecord(p *TournamentParams) (record.Record, error) {
	r, err := c.club.Record(c.ctx, p.ID)
	if err == nil {
		c.reply.stream = func(w io.Writer) error { return r.WriteCompact(w, r.Entries(c.r.Context())) }
	}
	heading := r.Record
	heading.Matches = nil
	return heading, err
}
