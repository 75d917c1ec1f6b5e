package club

import (
	"context"
	"maps"
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A Tournament is a tournament with its names. All of it is public.
type Tournament struct {
	*tournament.Tournament
	Labels      tournament.Labels
	Title       string
	Season      string // the season's ID, or ""
	SeasonTitle string

	loaded  *loadedJournal
	summary Summary
}

// A Summary is a tournament's row in a list.
type Summary = store.Summary

func (loaded loadedJournal) view(summary Summary) Tournament {
	return Tournament{
		Tournament: loaded.tournament, Labels: loaded.publicLabels(), Title: loaded.journal.Title,
		Season: summary.Season, SeasonTitle: summary.SeasonTitle, loaded: &loaded, summary: summary,
	}
}

// Summary returns the tournament's row in a list.
func (t Tournament) Summary() Summary {
	row := t.summary
	row.ID, row.Title = t.ID, t.Title // a new or retitled tournament's row has yet to be read back
	return row
}

// JournalID returns the id under which the store keeps the tournament.
func (t Tournament) JournalID() int { return t.loaded.journal.ID }

// Name returns an entrant's name, or "" for nobody.
func (t Tournament) Name(entrant int) string { return t.Labels.Name(entrant) }

// PlayerOf returns the id of the player behind an entrant.
func (t Tournament) PlayerOf(entrant int) int { return t.loaded.roster.players[entrant] }

// EntrantOf returns a player's number in the tournament, or 0.
func (t Tournament) EntrantOf(player int) int { return t.loaded.entrantOf(player) }

// Find returns the entrant with that name, or a refusal that offers near misses.
func (t Tournament) Find(name string) (int, error) {
	if entrant := t.EntrantOf(t.loaded.roster.byKey[names.Key(name)]); entrant != 0 {
		return entrant, nil
	}
	entered := maps.Clone(t.Labels.Names)
	maps.DeleteFunc(entered, func(number int, _ string) bool { return t.Entrant(number) == nil })
	refused := refusal.NotFound("club.no_entrant", locale.Excerpt("name", name), locale.Text("title", t.Title)).In("name")
	return 0, WithNearMisses(refused, name, slices.Sorted(maps.Values(entered)))
}

// ownEntrant prefers, of the numbers that a merge may have left a player, the one that takes part.
func (loaded *loadedJournal) ownEntrant(player int) (found int) {
	for _, number := range loaded.roster.numbers[player] {
		if e := loaded.tournament.Entrant(number); e != nil && (found == 0 || e.TakesPart()) {
			found = number
		}
	}
	return found
}

// Tournament returns the tournament, or the friendly, with that ID.
func (c *Club) Tournament(ctx context.Context, id string) (Tournament, error) {
	return Glance(ctx, c, func(txn *Txn) (Tournament, error) { return txn.Tournament(id) })
}

// Tournament returns the tournament, or the friendly, with that ID.
func (txn *Txn) Tournament(id string) (Tournament, error) {
	heading, err := txn.Store.Heading(names.Key(id))
	if err != nil {
		return Tournament{}, txn.notFound(err, store.OfTournament, id)
	}
	return txn.TournamentAt(heading)
}

// TournamentAt returns the tournament whose heading has just been read. That takes no query if it is in memory.
func (c *Club) TournamentAt(ctx context.Context, heading store.Heading) (Tournament, error) {
	return Glance(ctx, c, func(txn *Txn) (Tournament, error) { return txn.TournamentAt(heading) })
}

// TournamentAt is [Club.TournamentAt].
func (txn *Txn) TournamentAt(heading store.Heading) (Tournament, error) {
	loaded, err := txn.load(heading.Journal)
	if err != nil {
		return Tournament{}, err
	}
	return loaded.view(heading.Tournament), nil
}

// A Filter picks tournaments. Its zero value picks every competition.
type Filter struct {
	Friendly bool // friendlies in place of competitions
	States   []tournament.State
	Game     string
	Season   string
}

// Tournaments lists the tournaments that a filter picks, newest first.
func (c *Club) Tournaments(ctx context.Context, f Filter, page Page) ([]Summary, error) {
	if _, err := c.Games().Find(f.Game); f.Game != "" && err != nil {
		return nil, err
	}
	return Query(ctx, c, func(txn *Txn) ([]Summary, error) {
		filter := store.Filter{Friendly: f.Friendly, States: f.States, Game: f.Game}
		if f.Season != "" {
			loaded, err := txn.find(store.OfSeason, f.Season)
			if err != nil {
				return nil, err
			}
			filter.SeasonID = loaded.journal.ID
		}
		return txn.Store.Summaries(filter, page)
	})
}

// Running returns the tournaments and friendlies under way in a game, or in any.
func (txn *Txn) Running(gameID string) (found []Tournament, err error) {
	for _, friendly := range []bool{false, true} {
		rows, err := txn.Store.Summaries(store.Filter{Friendly: friendly, States: []tournament.State{tournament.Running}, Game: gameID}, Page{})
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			t, err := txn.Tournament(row.ID)
			if err != nil {
				return nil, err
			}
			found = append(found, t)
		}
	}
	return found, nil
}

// Holds reports whether someone of that name is entered and has not withdrawn.
func (t Tournament) Holds(name string) bool {
	entrant, err := t.Find(name)
	return err == nil && !t.Entrant(entrant).Withdrawn
}
