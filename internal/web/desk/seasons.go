package desk

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func seasonRoutes() []page.Route {
	const one = "/desk/seasons/{id}"
	show, events := withSeason(showSeason), withSeason(showEvents)
	return []page.Route{
		page.Get(page.Organiser, "/desk/seasons", listSeasons),
		page.Post(page.Organiser, "/desk/seasons", createSeason).From(listSeasons),
		page.Get(page.Organiser, one, show),
		page.Get(page.Organiser, one+"/balance", showBalance),
		page.Post(page.Organiser, one, withSeason(configureSeason)).From(show),
		page.Post(page.Organiser, one+"/adjustments", withSeason(adjustSeason)).From(show),
		page.Post(page.Organiser, one+"/opening", withSeason(openBalance)).From(show),
		page.Post(page.Organiser, one+"/openings", withSeason(importBalances)).From(show).Uploads(),
		page.Get(page.Organiser, one+"/events", events),
		page.Post(page.Organiser, one+"/events", withSeason(importEvent)).From(events).Uploads(),
		page.Post(page.Organiser, one+"/events/weight", withSeason(weighEvent)).From(events),
		page.Post(page.Organiser, one+"/events/remove", withSeason(removeEvent)).From(events),
	}
}

func deskSeasonURL(id string) string { return "/desk/seasons/" + id }

// withSeason gives a handler the season that the path names.
func withSeason(h func(*page.Request, seasons.Table) error) page.Handler {
	return func(r *page.Request) error {
		found, err := seasons.TableOf(r.Ctx, r.Club, r.Path("id"))
		if err != nil {
			return err
		}
		return h(r, found)
	}
}

type seasonListView struct {
	Seasons []seasons.Heading
	New     seasons.Terms
}

func listSeasons(r *page.Request) error {
	seasons, err := seasons.List(r.Ctx, r.Club)
	if err != nil {
		return err
	}
	return r.Render("desk-seasons", seasonListView{Seasons: seasons})
}

// typedBudget reads an input that holds a budget, or nothing.
func typedBudget(r *page.Request, input string) (game.Budget, error) {
	if r.Text(input) == "" {
		return game.Budget{}, nil
	}
	budget, err := duel.ParseBudget(r.Text(input))
	return game.Budget(budget), page.BlameInput(duels.Refusal(err), input)
}

// typedSeasonTerms reads the part "season-fields".
func typedSeasonTerms(r *page.Request) (seasons.Terms, error) {
	if r.Text("title") == "" {
		return seasons.Terms{}, refusal.Invalid("club.no_name").In("title")
	}
	best, err := r.Whole("best", locale.M("circuit.best"))
	if err != nil {
		return seasons.Terms{}, err
	}
	most, errCap := typedBudget(r, "cap")
	start, errStart := typedBudget(r, "start")
	gains, errGains := season.ParseGains(r.Text("gains"))
	return seasons.Terms{Title: r.Text("title"), Settings: season.Settings{
		Reset: r.Ticked("reset"), Cap: most, Start: start, Gains: gains, Best: best, Points: r.Text("formula"),
	}}, cmp.Or(errCap, errStart, errGains)
}

func createSeason(r *page.Request) error {
	terms, err := typedSeasonTerms(r)
	if err != nil {
		return err
	}
	id, err := seasons.Create(r.Ctx, r.Club, r.Actor, "", terms)
	if err != nil {
		return err
	}
	return r.Redirect(deskSeasonURL(id), locale.M("ledger.created"))
}

// gainFields are the figures of an adjustment. The first is also an opening's.
func gainFields() (fields []game.Field) {
	for _, name := range []string{"points", "attack", "defence"} {
		fields = append(fields, game.Field{Name: name, Kind: game.Whole, Min: -season.MaxFigure, Max: season.MaxFigure})
	}
	return fields
}

type seasonView struct {
	seasons.Table
	URL         string
	Seen        string
	Budgeted    bool // its forms ask for budgets
	Gain        game.Group
	Names       []string
	Spreadsheet view.SpreadsheetInput
	History     []history.Line
}

func seasonStamp(s seasons.Table) string {
	return page.Stamp(seasons.Terms{Title: s.Title, Settings: s.Settings})
}

func showSeason(r *page.Request, found seasons.Table) (err error) {
	data := seasonView{Table: found, URL: deskSeasonURL(found.ID), Seen: r.Vouch(seasonStamp(found)), Gain: game.Group{Fields: gainFields()}}
	columns := locale.M("ledger.columns")
	if data.Budgeted = r.Games.Budgets || found.Budgets; !data.Budgeted {
		data.Gain.Fields, columns = data.Gain.Fields[:1], locale.M("ledger.point_columns")
	}
	if data.History, err = history.OfSeason(r.Ctx, r.Club, found.ID); err != nil {
		return err
	}
	slices.Reverse(data.History)
	if data.Spreadsheet, err = view.NewSpreadsheetInput(r, locale.M("ledger.pasted"), columns); err != nil {
		return err
	}
	if data.Names, err = view.PlayerNames(r); err != nil {
		return err
	}
	return r.Render("desk-season", data)
}

func configureSeason(r *page.Request, found seasons.Table) error {
	if err := r.RefuseStale(seasonStamp(found)); err != nil {
		return err
	}
	terms, err := typedSeasonTerms(r)
	if err != nil {
		return err
	}
	if err := seasons.Configure(r.Ctx, r.Club, r.Actor, found.ID, func(t *seasons.Terms) { *t = terms }); err != nil {
		return err
	}
	return r.Redirect(deskSeasonURL(found.ID), locale.M("ledger.saved"))
}

func adjustSeason(r *page.Request, found seasons.Table) error {
	read, err := game.ReadValues(gainFields(), r.Values("", gainFields()))
	if err != nil {
		return err
	}
	gain := season.Gain{Points: read.Int("points"), Attack: read.Int("attack"), Defence: read.Int("defence")}
	if err := seasons.Adjust(r.Ctx, r.Club, r.Actor, found.ID, r.Text("name"), gain, r.Text("reason")); err != nil {
		return err
	}
	return r.Redirect(deskSeasonURL(found.ID), locale.M("ledger.adjusted"))
}

func openBalance(r *page.Request, found seasons.Table) error {
	points := gainFields()[:1]
	read, err := game.ReadValues(points, r.Values("", points))
	if err != nil {
		return err
	}
	opening := seasons.Opening{Name: r.Text("name"), Points: read.Int("points")}
	if opening.Budget, err = typedBudget(r, "budget"); err != nil {
		return err
	}
	if err := seasons.OpenBalances(r.Ctx, r.Club, r.Actor, found.ID, opening); err != nil {
		return err
	}
	return r.Redirect(deskSeasonURL(found.ID), locale.M("ledger.opened", locale.Count(1)))
}

func importBalances(r *page.Request, found seasons.Table) error {
	file, err := view.RequiredSpreadsheet(r)
	if err != nil {
		return err
	}
	read, err := exchange.ImportBalances(r.Ctx, r.Club, r.Actor, found.ID, file)
	if err != nil {
		return err
	}
	r.Warn(read.Notes...)
	return r.Redirect(deskSeasonURL(found.ID), locale.M("ledger.opened", locale.Count(len(read.Openings))))
}
