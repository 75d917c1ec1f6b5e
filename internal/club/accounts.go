package club

import (
	"context"
	"math"
	"time"

	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// Accounts are the ledgers of every season up to one, oldest first. Only the
// last has its points: those before it matter for the budgets they hand on.
type Accounts struct {
	rules    game.BudgetRules
	ledgers  []*season.Ledger
	Earnings []store.Earning // of the last season
}

// asOf leaves out of accounts what came later. Its zero value leaves out nothing.
type asOf struct {
	revision int64     // of tournaments settled since
	time     time.Time // of adjustments made since
}

// Budget returns what a player would take into the last season's next tournament.
func (a Accounts) Budget(player int) game.Budget { return season.Budget(a.rules, player, a.ledgers) }

// Last returns the last season's ledger.
func (a Accounts) Last() *season.Ledger { return a.ledgers[len(a.ledgers)-1] }

// Points returns a player's points in the last season.
func (a Accounts) Points(player int) exact.Number {
	if len(a.ledgers) == 0 {
		return exact.Number{}
	}
	return a.Last().Points(player)
}

// accounts returns the accounts up to a season. Season 0 is none, in which
// everyone has the starting budget.
func (txn *Txn) accounts(seasonID int, limit asOf) (Accounts, error) {
	if seasonID == 0 {
		return Accounts{rules: txn.Club.budgets}, nil
	}
	earlier, err := txn.Store.Gains(seasonID - 1)
	if err != nil {
		return Accounts{}, err
	}
	return txn.accountsAfter(earlier, seasonID, limit)
}

// OwnAccounts returns a season's accounts for its own players only, which
// spares reading the gains of everyone who has ever played.
func (txn *Txn) OwnAccounts(seasonID int) (Accounts, error) {
	earlier, err := txn.Store.GainsCarriedInto(seasonID)
	if err != nil {
		return Accounts{}, err
	}
	return txn.accountsAfter(earlier, seasonID, asOf{})
}

func (txn *Txn) accountsAfter(earlier []store.Earning, seasonID int, limit asOf) (Accounts, error) {
	earnings, err := txn.Store.Earnings(seasonID)
	if err != nil {
		return Accounts{}, err
	}
	ledgers, err := txn.ledgers(seasonID, limit, append(earlier, earnings...))
	return Accounts{rules: txn.Club.budgets, ledgers: ledgers, Earnings: earnings}, err
}

func (txn *Txn) ledgers(lastSeasonID int, limit asOf, earnings []store.Earning) ([]*season.Ledger, error) {
	journals, err := txn.Store.Journals(store.OfSeason)
	if err != nil {
		return nil, err
	}
	var ledgers []*season.Ledger
	byID := map[int]*season.Ledger{}
	for _, j := range journals {
		if j.ID > lastSeasonID {
			break
		}
		loaded, err := txn.load(j)
		if err != nil {
			return nil, err
		}
		byID[j.ID] = loaded.season.Ledger(loaded.roster.players, limit.time)
		ledgers = append(ledgers, byID[j.ID])
	}
	results := ResultsOf(earnings)
	for i, e := range earnings {
		if limit.revision == 0 || e.SettledRevision != 0 && e.SettledRevision < limit.revision {
			byID[e.SeasonID].Earn(e.Player, results[i], season.Gain(e.Award))
		}
	}
	return ledgers, nil
}

// rankedFields counts the entrants of each tournament, less those who have no rank in it.
func rankedFields(earnings []store.Earning) map[int]int {
	fields, unranked := map[int]int{}, map[[2]int]bool{}
	for _, e := range earnings {
		if _, counted := fields[e.JournalID]; !counted {
			fields[e.JournalID] = e.Entrants
		}
		if entrant := [2]int{e.JournalID, e.Number}; e.Rank == 0 && !unranked[entrant] {
			unranked[entrant] = true
			fields[e.JournalID]--
		}
	}
	return fields
}

// ResultsOf returns the results that some earnings stand for, yet to be priced.
func ResultsOf(earnings []store.Earning) []season.Result {
	fields, results := rankedFields(earnings), make([]season.Result, len(earnings))
	for i, e := range earnings {
		results[i] = season.Result{Event: e.Tournament, Rank: e.Rank, Field: fields[e.JournalID]}
	}
	return results
}

// unpriced warns if a finished tournament has results for which its season's formula has no value.
func (txn *Txn) unpriced(t Summary) ([]locale.Message, error) {
	if t.State != tournament.Over || t.Season == "" {
		return nil, nil
	}
	kept, err := txn.Season(t.Season)
	if err != nil || kept.season.Settings.Points == "" {
		return nil, err
	}
	earnings, err := txn.Store.EarningsIn(t.JournalID)
	return kept.season.Settings.Unpriced(ResultsOf(earnings)), err
}

// BudgetsIn returns what gives the budget that a player would take into a tournament of a season.
func (txn *Txn) BudgetsIn(seasonID int) (func(player int) game.Budget, error) {
	accounts, err := txn.accounts(seasonID, asOf{})
	return accounts.Budget, err
}

// BudgetOf returns the budget that a hero would take into a tournament of the latest season.
func (txn *Txn) BudgetOf(player int) (game.Budget, error) {
	gains, err := txn.Store.GainsOf(player)
	if err != nil {
		return game.Budget{}, err
	}
	ledgers, err := txn.ledgers(math.MaxInt, asOf{}, gains)
	return season.Budget(txn.Club.budgets, player, ledgers), err
}

// BudgetFlags names the heroes whose frozen budget is no longer the one they
// should have had, because of a later correction. It stays frozen all the same.
func (c *Club) BudgetFlags(ctx context.Context, t Tournament) ([]locale.Message, error) {
	if !t.Started() || t.Game.Info().Budgets == nil {
		return nil, nil
	}
	return Query(ctx, c, func(txn *Txn) (flags []locale.Message, err error) {
		summary, err := txn.Store.Summary(t.JournalID())
		if err != nil {
			return nil, err
		}
		limit := asOf{revision: summary.StartedRevision}
		if summary.State != tournament.Running {
			limit.time = t.StartedAt()
		}
		accounts, err := txn.accounts(summary.SeasonID, limit)
		for _, e := range t.Entrants() {
			if due := accounts.Budget(t.PlayerOf(e.Number)); e.Seed != 0 && due != e.Budget {
				flags = append(flags, locale.M("club.budget_flag", locale.Text("name", t.Name(e.Number)),
					locale.Text("frozen", e.Budget.String()), locale.Text("due", due.String())))
			}
		}
		return flags, err
	})
}
