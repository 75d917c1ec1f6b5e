package seasons

import (
	"context"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/exact"
)

// Prices are what a tournament's results are worth in its season, by entrant.
type Prices map[int]exact.Number

// Of returns what an entrant's result is worth, whether or not it is among their best.
func (p Prices) Of(entrant int) exact.Number { return p[entrant] }

// PricesOf prices a tournament's results by its season's formula and weights. It returns none outside a season.
func PricesOf(ctx context.Context, c *club.Club, t club.Summary) (Prices, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (Prices, error) { return PricesIn(txn, t) })
}

// PricesIn is [PricesOf] within a transaction.
func PricesIn(txn *club.Txn, t club.Summary) (Prices, error) {
	if t.Season == "" {
		return nil, nil
	}
	kept, err := txn.Season(t.Season)
	if err != nil {
		return nil, err
	}
	earnings, err := txn.Store.EarningsIn(t.JournalID)
	prices, scale, results := Prices{}, kept.Season().Scale(), club.ResultsOf(earnings)
	for i, e := range earnings {
		prices[e.Number] = scale.Price(results[i], e.Points).Points
	}
	return prices, err
}

// AppearancesIn is [Appearances] within a transaction.
func AppearancesIn(txn *club.Txn, player int, live bool, page club.Page) ([]club.Appearance, error) {
	appearances, err := txn.Store.Appearances(player, live, page)
	for i, a := range appearances {
		if appearances[i].Worth = exact.Whole(a.Points); a.Tournament.Season == "" {
			continue
		}
		kept, err := txn.Season(a.Tournament.Season)
		if err != nil {
			return nil, err
		}
		if kept.Season().Settings.Points != "" || kept.Season().Weight(a.Tournament.ID) != exact.Whole(1) {
			prices, err := PricesIn(txn, a.Tournament)
			if err != nil {
				return nil, err
			}
			appearances[i].Worth = prices[a.Number]
		}
	}
	return appearances, err
}

// Appearances lists a player's tournaments and friendlies, newest first. With
// live, only those that are not over.
func Appearances(ctx context.Context, c *club.Club, player int, live bool, page club.Page) ([]club.Appearance, error) {
	return club.Glance(ctx, c, func(txn *club.Txn) ([]club.Appearance, error) { return AppearancesIn(txn, player, live, page) })
}
