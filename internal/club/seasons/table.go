package seasons

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A Table is a season's table.
type Table struct {
	Heading
	Settings    season.Settings
	Tournaments []club.Summary // oldest first, less those called off
	Events      []Event        // the tournaments, then the events run elsewhere
	Rows        []Row
	Budgets     bool           // budgets matter in it
	BudgetTerms locale.Message // what becomes of them
}

// Unpriced warns if the season's formula has no value for some of its results.
func (s Table) Unpriced() []locale.Message {
	var failed []season.Result
	for _, r := range s.Rows {
		for i := range s.Events {
			if r.Earned[i].Failed {
				failed = append(failed, r.Earned[i])
			}
		}
	}
	return s.Settings.Unpriced(failed)
}

// An Event is something that counts in a season.
type Event struct {
	ID, Title string
	Outside   bool             // it was run elsewhere, and has no page
	State     tournament.State // of a tournament
	Weight    exact.Number
}

// Weighted reports whether the event's weight is other than 1.
func (e Event) Weighted() bool { return e.Weight != exact.Whole(1) }

// Heading returns the event's title, with its weight unless that is 1.
func (e Event) Heading() locale.Message {
	if !e.Weighted() {
		return locale.Verbatim(e.Title)
	}
	return locale.M("circuit.heading", locale.Text("title", e.Title), locale.Exact("weight", e.Weight))
}

// A Row is one player's season.
type Row struct {
	Rank   int // shared on equal points
	Player int
	Name   string
	Points exact.Number
	Budget game.Budget           // for their next tournament
	Extra  int                   // opening points and adjustments
	Earned map[int]season.Result // by index in Events; absent where they did not play
}

// TableOf returns a season's table.
func TableOf(ctx context.Context, c *club.Club, id string) (Table, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (Table, error) {
		kept, err := txn.Season(id)
		if err != nil {
			return Table{}, err
		}
		s := Table{Heading: Heading{ID: kept.Journal().Slug, Title: kept.Journal().Title}, Settings: kept.Season().Settings}
		counted := []tournament.State{tournament.Planned, tournament.Running, tournament.Over}
		if s.Tournaments, err = txn.Store.Summaries(store.Filter{SeasonID: kept.Journal().ID, States: counted}, club.Page{}); err != nil {
			return Table{}, err
		}
		slices.Reverse(s.Tournaments)
		accounts, err := txn.OwnAccounts(kept.Journal().ID)
		if err != nil {
			return Table{}, err
		}
		s.BudgetTerms = s.Settings.Tell(c.Games().Budgets().Start)
		for _, t := range s.Tournaments {
			s.Events = append(s.Events, Event{ID: t.ID, Title: t.Title, State: t.State, Weight: kept.Season().Weight(t.ID)})
		}
		for _, e := range kept.Season().Outside {
			s.Events = append(s.Events, Event{ID: e.Event, Title: kept.Labels().Text(e.Title), Outside: true, Weight: kept.Season().Weight(e.Event)})
		}
		s.Rows = seasonRows(kept, accounts, s.Events)
		s.Budgets = slices.ContainsFunc(s.Rows, func(r Row) bool { return r.Budget != c.Games().Budgets().Start }) ||
			slices.ContainsFunc(s.Tournaments, func(t club.Summary) bool {
				g, err := c.Games().Find(t.Game)
				return err == nil && g.Info().Budgets != nil
			})
		return s, nil
	})
}

func seasonRows(kept club.SeasonJournal, accounts club.Accounts, events []Event) []Row {
	var rows []Row
	keys, column := map[int]string{}, map[string]int{}
	for i, e := range events {
		column[e.ID] = i
	}
	list := func(player int, name string) {
		account, opened := accounts.Last().Accounts()[player]
		if _, listed := keys[player]; listed || !opened {
			return
		}
		row := Row{Player: player, Name: name, Points: accounts.Points(player), Extra: account.Extra(), Budget: accounts.Budget(player), Earned: map[int]season.Result{}}
		for _, result := range accounts.Last().Results(player) {
			if i, counted := column[result.Event]; counted {
				row.Earned[i] = result
			}
		}
		keys[player], rows = names.Key(name), append(rows, row)
	}
	for number, player := range kept.Players() {
		list(player, kept.Labels().Name(number))
	}
	for _, e := range accounts.Earnings {
		if _, counted := column[e.Tournament]; counted {
			list(e.Player, e.Name)
		}
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(b.Points.Cmp(a.Points), cmp.Compare(keys[a.Player], keys[b.Player]))
	})
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && rows[i].Points == rows[i-1].Points {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}
