package api

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/posts"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (s *Server) addPosts() {
	read(s, inTournament("get-standings-post", "/posts/standings", "Get the standings, as a post"), ofTournament((*call).getStandingsPost))
	read(s, inTournament("get-round-post", "/posts/rounds/{round}", "Get a round's draw, as a post"), ofTournament((*call).getRoundPost))
}

// Reported is a report, whole and in parts.
type Reported struct {
	Report string   `json:"report"`
	Parts  []string `json:"report_parts,omitempty" doc:"With the format markdown, the report as messages of at most 2,000 characters, for Discord."`
}

func (m Markup) report(doc document.Document) Reported {
	switch format := document.Format(m.Format); format {
	case "html":
		return Reported{Report: string(doc.HTML())}
	case document.Markdown:
		return Reported{Report: doc.Render(format), Parts: doc.Parts(format, document.DiscordLimit)}
	default:
		return Reported{Report: doc.Render(format)}
	}
}

// PostParams name a tournament, and a markup.
type PostParams struct {
	TournamentParams
	Markup
}

func (c *call) getStandingsPost(p *PostParams, t club.Tournament) (Reported, error) {
	return p.report(posts.Standings(c.p, t)), nil
}

// RoundPostParams name a round.
type RoundPostParams struct {
	PostParams
	Round int `path:"round" minimum:"1" maximum:"1000000000"`
}

func (c *call) getRoundPost(p *RoundPostParams, t club.Tournament) (Reported, error) {
	if len(t.MatchesIn(p.Round)) == 0 {
		return Reported{}, refusal.NotFound("import.no_round", locale.Int("round", p.Round), locale.Count(t.Round()))
	}
	return p.report(posts.Round(c.p, t, p.Round)), nil
}
