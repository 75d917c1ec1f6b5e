// Package seasons is the use cases of a season: its terms, openings, adjustments and table.
package seasons

import (
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/store"
)

// Terms are what an organiser decides about a season.
type Terms struct {
	Title    string // the ID if empty
	Settings season.Settings
}

// Create creates a season after the others, and returns its ID, which is
// made from the title if none is given.
func Create(ctx context.Context, c *club.Club, by club.Actor, id string, terms Terms) (string, error) {
	err := club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		s, err := txn.CreateSeason(id, terms.Title, terms.Settings)
		if err == nil {
			id = s.Journal().Slug
		}
		return err
	})
	return id, err
}

// Configure changes a season's terms.
func Configure(ctx context.Context, c *club.Club, by club.Actor, id string, change func(*Terms)) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		return txn.InSeason(id, func(s club.SeasonJournal) error {
			terms := Terms{Title: s.Journal().Title, Settings: s.Season().Settings}
			change(&terms)
			was := s.Season().Settings
			if err := s.Retitle(terms.Title); err != nil || terms.Settings == was {
				return err
			}
			if err := s.Record(season.Configured{Settings: terms.Settings}); err != nil || terms.Settings.Points == was.Points {
				return err
			}
			return tryFormula(s)
		})
	})
}

// tryFormula refuses a season's formula if it has no value for a result that the season holds.
func tryFormula(s club.SeasonJournal) error {
	earnings, err := s.Txn.Store.Earnings(s.Journal().ID)
	if err != nil {
		return err
	}
	results := club.ResultsOf(earnings)
	for _, event := range s.Season().Outside {
		results = append(results, event.Results()...)
	}
	return s.Season().Settings.Try(results)
}

// An Opening is where a player stood when the club's records begin.
type Opening struct {
	Name   string // a name that the club does not know makes a new player
	Points int
	Budget game.Budget // zero to keep what is carried in
}

// OpenBalances sets opening points and budgets, all or none, in a season made on first use.
func OpenBalances(ctx context.Context, c *club.Club, by club.Actor, id string, openings ...Opening) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		if _, err := txn.FindOrCreateSeason(id); err != nil {
			return err
		}
		return txn.InSeason(id, func(s club.SeasonJournal) error {
			for _, o := range openings {
				player, _, err := txn.FindOrCreatePlayer(club.Entry{Name: o.Name})
				if err != nil {
					return err
				}
				member, err := s.Member(player)
				if err != nil {
					return err
				}
				if err := s.Record(season.Opened{Member: member, Points: o.Points, Budget: o.Budget}); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// Adjust adds to a player's season points or budget, or takes from them.
func Adjust(ctx context.Context, c *club.Club, by club.Actor, id, name string, gain season.Gain, reason string) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		return txn.InSeason(id, func(s club.SeasonJournal) error {
			player, err := txn.PlayerNamed(name)
			if err != nil {
				return err
			}
			fact := season.Adjusted{Gain: gain}
			if reason, err = game.ReasonField().Read(reason); err != nil {
				return err
			}
			if fact.Reason, err = s.Note(reason); err != nil {
				return err
			}
			if fact.Member, err = s.Member(player); err != nil {
				return err
			}
			return s.Record(fact)
		})
	})
}

// A Heading names a season.
type Heading struct{ ID, Title string }

// List lists the seasons, newest first.
func List(ctx context.Context, c *club.Club) ([]Heading, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (headings []Heading, err error) {
		journals, err := txn.Store.Journals(store.OfSeason)
		for _, j := range slices.Backward(journals) {
			headings = append(headings, Heading{ID: j.Slug, Title: j.Title})
		}
		return headings, err
	})
}
