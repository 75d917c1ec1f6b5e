package public

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const (
	// chartedPlayers is how many lines a reader can tell apart.
	chartedPlayers = 6
	// maxSeasonColumns is how many tournaments get a column of their own.
	maxSeasonColumns = 16
)

type seasonView struct {
	seasons.Table
	Seasons []seasons.Heading
	Columns []seasons.Event
	Extra   bool // someone has opening points or an adjustment
	Lines   []seasonLine
	Pager   page.Pager
	Chart   *chart.Lines // nil until a point is scored
	History []history.Line
}

type seasonLine struct {
	seasons.Row
	Results []seasonResult // one for each event
}

type seasonResult struct {
	season.Result
	Title  string
	Played bool
}

// showSeason shows the season that the path names, or else the latest.
func showSeason(r *page.Request) (err error) {
	id := r.Path("id")
	var data seasonView
	if data.Seasons, err = seasons.List(r.Ctx, r.Club); err != nil {
		return err
	}
	if id == "" && len(data.Seasons) == 0 {
		return r.Render("public-no-season", nil)
	}
	if id == "" {
		id = data.Seasons[0].ID
	}
	if data.Table, err = seasons.TableOf(r.Ctx, r.Club, id); err != nil {
		return err
	}
	if data.History, err = history.OfSeason(r.Ctx, r.Club, id); err != nil {
		return err
	}
	if len(data.Events) <= maxSeasonColumns {
		data.Columns = data.Events
	}
	data.Extra = slices.ContainsFunc(data.Rows, func(row seasons.Row) bool { return row.Extra != 0 })
	data.Chart = seasonChart(r.Printer, data.Table)
	var rows []seasons.Row
	rows, data.Pager = page.PagedAmong(r, data.Rows)
	for _, row := range rows {
		line := seasonLine{Row: row}
		for i, event := range data.Events {
			result, played := row.Earned[i]
			line.Results = append(line.Results, seasonResult{Result: result, Title: event.Title, Played: played})
		}
		data.Lines = append(data.Lines, line)
	}
	return r.Render("public-season", data)
}

// seasonChart follows the leaders' totals from one event to the next. A result that is dropped adds nothing.
func seasonChart(p *locale.Printer, s seasons.Table) *chart.Lines {
	if len(s.Events) == 0 || len(s.Rows) == 0 || s.Rows[0].Points.Sign() <= 0 {
		return nil
	}
	lines := &chart.Lines{Caption: p.T("home.season_chart"), Steps: []string{p.T("home.season_start")}}
	for i := range s.Events {
		lines.Steps = append(lines.Steps, p.T("home.tournament_short", locale.Int("n", i+1)))
	}
	for _, row := range s.Rows[:min(len(s.Rows), chartedPlayers)] {
		totals := []float64{float64(row.Extra)}
		for i := range s.Events {
			if totals = append(totals, totals[i]); !row.Earned[i].Dropped {
				totals[i+1] += row.Earned[i].Points.Float()
			}
		}
		lines.Series = append(lines.Series, chart.Series{Name: row.Name, Values: totals})
	}
	return lines
}
