package public

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// leaderCount is the length of a short list of who leads.
const leaderCount = 8

type overviewView struct {
	T       view.PublicTournament
	Bracket *chart.Bracket // of a knockout; else Lists and Leaders
	Lists   []view.MatchList
	Leaders []ranking
}

// showOverview shows what a visitor most likely came for.
func showOverview(r *page.Request, t view.PublicTournament) error {
	if !t.Started() {
		return showPublicEntrants(r, t)
	}
	if matches := t.Matches(); t.Traits().Friendly && len(matches) > 0 {
		return renderMatchReport(r, t, matches[0])
	}
	data := overviewView{T: t}
	if t.Traits().Bracket {
		data.Bracket = bracketPicture(t, r.Printer)
	} else {
		data.Lists = t.ListsOf(t.CurrentMatches())
		if !t.InFirstRound() {
			for _, one := range wholeRankings(t) {
				one.Lines = one.Lines[:min(len(one.Lines), max(leaderCount/max(t.Pools(), 1), 3))]
				data.Leaders = append(data.Leaders, one)
			}
		}
	}
	return r.Render("public-overview", data)
}

type entrantsView struct {
	T        view.PublicTournament
	Entrants []view.PublicEntrant
	// The columns that have something in them:
	Seeded, Clubs, Budgets bool
	Fields                 []game.Field
	Columns                column.Columns
}

func showPublicEntrants(r *page.Request, t view.PublicTournament) error {
	data := entrantsView{T: t, Columns: t.PublicColumns(), Seeded: t.Started() && t.Traits().Bracket, Budgets: t.Started() && t.Game.Info().Budgets != nil}
	for _, e := range t.Entrants() {
		entrant := t.PublicEntrantOf(e.Number)
		data.Entrants, data.Clubs = append(data.Entrants, entrant), data.Clubs || entrant.ClubName != ""
	}
	if names.SortPeople(data.Entrants, func(e view.PublicEntrant) string { return e.Name }); data.Seeded {
		slices.SortStableFunc(data.Entrants, func(a, b view.PublicEntrant) int {
			return cmp.Or(a.Seed, terms.MaxEntrants) - cmp.Or(b.Seed, terms.MaxEntrants)
		})
	}
	for _, field := range t.Game.Info().Sheet {
		if slices.ContainsFunc(data.Entrants, func(e view.PublicEntrant) bool { return e.Value(field) != "" }) {
			data.Fields = append(data.Fields, field)
		}
	}
	return r.Render("public-entrants", data)
}
