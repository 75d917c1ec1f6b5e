package api

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

const matchPath = tournamentPath + "/matches/{match}"

func (s *Server) addMatches() {
	read(s, inTournament("list-matches", "/matches", "List the matches drawn and not voided"), ofTournament((*call).listMatches))
	read(s, route{id: "get-match", path: matchPath, summary: "Get a match, its report, and the forms open to the caller"}, (*call).getMatch)
}

// MatchFilter picks matches.
type MatchFilter struct {
	TournamentListParams
	Round   int    `query:"round" minimum:"1"`
	State   string `query:"state" enum:"open,done"`
	Entrant string `query:"entrant" doc:"A name."`
}

// Markup is the parameter of whatever has a report.
type Markup struct {
	Format string `query:"format" enum:"text,markdown,bbcode,html" default:"text" doc:"The markup of the report."`
}

// MatchParams name a match.
type MatchParams struct {
	TournamentParams
	Markup
	Match string `path:"match" pattern:"^[0-9]{1,9}$" doc:"The match's id."`
}

func (p *MatchParams) number() int {
	n, _ := strconv.Atoi(p.Match) // it has matched its pattern
	return n
}

// A MatchDetail is one match, as its caller may see it.
type MatchDetail struct {
	jsonapi.Match
	Voided   bool     `json:"voided"`
	Revision int      `json:"revision" doc:"It grows whenever the match changes."`
	Awaited  []string `json:"awaited" doc:"Who has yet to make their move."`
	Summary  string   `json:"summary" doc:"How it stands, in a sentence."`
	Reported
	Forms   []Form   `json:"forms" doc:"What the caller can do now, the most likely first."`
	Notices []string `json:"notices,omitempty" doc:"What looks odd but was accepted."`
}

// A Form asks for one of a game's moves.
type Form struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Help   string  `json:"help,omitempty"`
	Groups []Group `json:"groups"`
}

// A Group is fields that go together.
type Group struct {
	Legend string  `json:"legend,omitempty"`
	Total  int     `json:"total,omitempty" doc:"What the fields must add up to."`
	Fields []Field `json:"fields"`
}

func (c *call) listMatches(p *MatchFilter, t club.Tournament) (page Page[record.Match], err error) {
	matches := t.Matches()
	if p.Entrant != "" {
		entrant, err := t.Find(p.Entrant)
		if err != nil {
			return page, err
		}
		matches = t.MatchesOf(entrant)
	}
	matches = slices.DeleteFunc(matches, func(m *tournament.Match) bool {
		return p.Round != 0 && m.Round != p.Round || p.State != "" && m.Open() != (p.State == "open")
	})
	return pageAmong(c, p.Paging, matches, func(m *tournament.Match) record.Match { return record.MatchOf(m, t.Labels) }), nil
}

func (c *call) findMatch(p *MatchParams) (club.Tournament, *tournament.Match, error) {
	t, err := c.club.Tournament(c.ctx, p.ID)
	if err != nil {
		return t, nil, err
	}
	m, err := t.FindMatch(p.number())
	return t, m, err
}

func (c *call) getMatch(p *MatchParams) (MatchDetail, error) {
	t, m, err := c.findMatch(p)
	if err != nil {
		return MatchDetail{}, err
	}
	seat := t.Seat(c.actor, m)
	return MatchDetail{
		Match: jsonapi.MatchesOf(t, m)[0], Voided: m.Voided, Revision: m.Revision, Awaited: mapped(m.Awaited(), t.Name),
		Summary: c.p.Say(m.Summary(t.Labels)), Reported: p.report(t.Report(c.p, m)),
		Forms: mapped(t.Forms(c.p, t.Labels, m, seat), c.describeForm), Notices: c.sayAll(slices.Concat(c.done.notices, t.Warnings(c.p, m, seat))),
	}, nil
}

func (c *call) describeForm(f game.Form) Form {
	return Form{ID: f.ID, Title: c.p.Say(f.Title), Help: c.p.Say(f.Help), Groups: mapped(f.Groups, func(g game.Group) Group {
		return Group{Legend: c.p.Say(g.Legend), Total: g.Total, Fields: mapped(g.Fields, func(f game.Field) Field {
			field := c.describeField(f)
			field.Name, field.Default = g.Prefix+f.Name, cmp.Or(g.Filled[f.Name], f.Default)
			return field
		})}
	})}
}
