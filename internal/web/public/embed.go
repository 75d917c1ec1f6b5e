package public

import (
	"fmt"
	"html"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type embedView struct {
	T        view.PublicTournament
	URL      string // of what is inside the frame alone
	Bracket  *chart.Bracket
	Rankings []ranking
}

// embedBracket shows the standings of a format that has no bracket.
func embedBracket(r *page.Request, t view.PublicTournament) error {
	if !t.Traits().Bracket || !t.Started() {
		return embedStandings(r, t)
	}
	return renderEmbed(r, embedView{T: t, Bracket: bracketPicture(t, r.Printer)})
}

func embedStandings(r *page.Request, t view.PublicTournament) error {
	return renderEmbed(r, embedView{T: t, Rankings: wholeRankings(t)})
}

func renderEmbed(r *page.Request, data embedView) error {
	data.URL = r.HTTP.URL.EscapedPath() + "?part=1&lang=" + string(r.Printer.Language())
	return r.RenderLive("embed", "embedded", data)
}

// An embedCode is the HTML that puts a view in another site's page.
type embedCode struct {
	Name locale.Message
	HTML string
}

// embedCodes returns none where a forum's readers could not reach the site.
func embedCodes(r *page.Request, t view.PublicTournament) (codes []embedCode) {
	if r.Publishing() || r.OnlyLocal() || t.Traits().Friendly {
		return nil
	}
	add := func(name locale.Message, path string) {
		codes = append(codes, embedCode{Name: name, HTML: fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="500" style="border:0"></iframe>`,
			html.EscapeString(r.Absolute(t.URL+path)), html.EscapeString(t.Title))})
	}
	if t.Traits().Bracket {
		add(locale.M("public.bracket"), "/embed/bracket")
	}
	add(locale.M("public.standings"), "/embed/standings")
	return codes
}
