// Package circuit is what makes a season a circuit: the weight of its events, and events run elsewhere.
package circuit

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// An Event is the final standings of an event run elsewhere.
type Event struct {
	Title    string
	Grade    terms.Grade // whose table serves a season that has no formula; petit if empty
	Field    int         // how many played, if more than those listed
	Weight   string      // as it was typed; a blank leaves it as it is
	Placings []Placing
}

// A Placing is where someone finished. A name that the club does not know makes a new player.
type Placing struct {
	Name string
	Rank int
}

// Import counts an event in a season. An event of that title is replaced, once
// confirmed. It returns what the referee should check.
func Import(ctx context.Context, c *club.Club, by club.Actor, id string, event Event, confirmed bool) (notices []locale.Message, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		return txn.InSeason(id, func(e club.SeasonJournal) error {
			title, err := input.Name(event.Title)
			if err != nil {
				return refusal.Invalid("circuit.no_title", locale.Int("max", names.MaxLength)).In("title")
			}
			if t, err := txn.Tournament(title); err == nil && names.Same(t.Season, id) { // [Weigh] could not tell them apart
				return refusal.Conflict("circuit.title_taken", locale.Text("title", title)).In("title")
			}
			fact, newcomers, err := event.fact(e)
			if err != nil {
				return err
			}
			notices = append(tellNewcomers(newcomers), e.Season().Settings.Unpriced(fact.Results())...)
			if event.Field == 0 && fact.Field > len(fact.Placings) && e.Season().Settings.Points != "" {
				notices = append(notices, locale.M("circuit.field_assumed", locale.Count(fact.Field)))
			}
			old, known := outside(e, title)
			fact.Event, fact.Title = cmp.Or(old.Event, "#"+strconv.Itoa(len(e.Season().Entries))), old.Title
			switch {
			case known && old.Field == fact.Field && slices.Equal(old.Placings, fact.Placings):
				return weigh(e, fact.Event, title, event.Weight)
			case known && !confirmed:
				return refusal.Unconfirmed("circuit.would_replace", locale.Text("title", title), locale.Count(len(old.Placings)))
			case !known:
				if fact.Title, err = e.Note(title); err != nil {
					return err
				}
			}
			if err := e.Record(fact); err != nil {
				return err
			}
			return weigh(e, fact.Event, title, event.Weight)
		})
	})
	return notices, err
}

// tellNewcomers names the players that an import has made, if any: one may be a misspelling.
func tellNewcomers(newcomers []string) []locale.Message {
	if len(newcomers) == 0 {
		return nil
	}
	return []locale.Message{locale.M("circuit.newcomers", locale.Count(len(newcomers)), locale.List("names", newcomers[:min(len(newcomers), 20)]))}
}

func (event Event) fact(e club.SeasonJournal) (fact season.Imported, newcomers []string, err error) {
	if len(event.Placings) == 0 {
		return fact, nil, refusal.Invalid("circuit.no_placings").In("placings")
	}
	least := max(len(event.Placings), 2)
	for _, p := range event.Placings {
		if p.Rank < 1 || p.Rank > terms.MaxEntrants {
			return fact, nil, refusal.Invalid("circuit.bad_rank", locale.Text("value", strconv.Itoa(p.Rank)), locale.Int("max", terms.MaxEntrants)).In("placings")
		}
		player, isNew, err := e.Txn.FindOrCreatePlayer(club.Entry{Name: p.Name})
		if err != nil {
			return fact, nil, err
		}
		people, err := e.Txn.Store.Players(player.Key, store.Page{}) // pairs are left out
		if err != nil {
			return fact, nil, err
		}
		if !slices.ContainsFunc(people, func(person store.Player) bool { return person.ID == player.ID }) {
			return fact, nil, refusal.Invalid("circuit.is_pair", locale.Text("name", player.Name))
		}
		if isNew {
			newcomers = append(newcomers, player.Name)
		}
		member, err := e.Member(player)
		if err != nil {
			return fact, nil, err
		}
		if slices.ContainsFunc(fact.Placings, func(other season.Placing) bool { return other.Member == member }) {
			return fact, nil, refusal.Invalid("circuit.placed_twice", locale.Text("name", player.Name)).In("placings")
		}
		fact.Placings = append(fact.Placings, season.Placing{Member: member, Rank: p.Rank, Points: tournament.AwardForRank(event.Grade.Awards(), p.Rank).Points})
		least = max(least, p.Rank)
	}
	if fact.Field = cmp.Or(event.Field, least); fact.Field < least || fact.Field > terms.MaxEntrants {
		err = refusal.Invalid("circuit.bad_field", locale.Int("min", least), locale.Int("max", terms.MaxEntrants)).In("field")
	}
	return fact, newcomers, err
}

// outside finds an imported event by its title or its ID.
func outside(e club.SeasonJournal, name string) (season.Imported, bool) {
	for _, event := range e.Season().Outside {
		if event.Event == name || names.Same(e.Text(event.Title), name) {
			return event, true
		}
	}
	return season.Imported{}, false
}

// Remove takes an imported event, named by its title, out of a season.
func Remove(ctx context.Context, c *club.Club, by club.Actor, id, title string, confirmed bool) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		return txn.InSeason(id, func(e club.SeasonJournal) error {
			event, known := outside(e, title)
			switch {
			case !known:
				return refusal.NotFound("circuit.no_event", locale.Excerpt("title", title))
			case !confirmed:
				return refusal.Unconfirmed("circuit.would_remove", locale.Text("title", e.Text(event.Title)), locale.Count(len(event.Placings)))
			default:
				return e.Record(season.Removed{Event: event.Event, Title: event.Title})
			}
		})
	})
}

// Weigh sets the weight of one of a season's events: a tournament by its ID, or an imported event by its title.
func Weigh(ctx context.Context, c *club.Club, by club.Actor, id, event, weight string) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		return txn.InSeason(id, func(e club.SeasonJournal) error {
			t, err := txn.Tournament(event)
			if err == nil && names.Same(t.Season, id) {
				return weigh(e, t.ID, t.Title, weight)
			}
			if err != nil && !refusal.Is(err, refusal.KindNotFound) {
				return err
			}
			if imported, known := outside(e, event); known {
				return weigh(e, imported.Event, e.Text(imported.Title), weight)
			}
			return refusal.NotFound("circuit.no_event", locale.Excerpt("title", event))
		})
	})
}

// Unweigh drops a tournament's weight, which another of the same ID would inherit.
func Unweigh(txn *club.Txn, t club.Tournament) error {
	if t.Season == "" {
		return nil
	}
	return txn.InSeason(t.Season, func(e club.SeasonJournal) error { return weigh(e, t.ID, t.Title, "1") })
}

func weigh(e club.SeasonJournal, event, title string, typed string) error {
	field := game.Field{Name: "weight", Kind: game.Decimal, Max: season.MaxWeight, Default: e.Season().Weight(event).String()}
	weight, err := field.ReadNumber(typed)
	if err != nil || weight == e.Season().Weight(event) {
		return err
	}
	note, err := e.Note(title)
	if err != nil {
		return err
	}
	return e.Record(season.Weighted{Event: event, Title: note, Weight: weight})
}
