package club

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// A Change is what an action did to a tournament.
type Change struct {
	Tournament Tournament       // as it now is
	Entries    []*journal.Entry // none if the action changed nothing
	Filled     bool             // cells changed, which are beside the journal
	Notices    []locale.Message // what the person should know of
}

// An Action is one change to one tournament, and the club as that change sees
// it. Every such change goes through [Txn.RunAction].
type Action struct {
	journalWriter
	Edit       *tournament.Edit
	summary    store.Summary
	question   *refusal.Error // see [Action.Ask]
	confirmed  bool           // the person has seen that question, or what the action voids
	losses     []locale.Message
	filled     bool // it changed some cells
	notices    []locale.Message
	qualifying bool        // it is entering those who go through from other tournaments, erased since or not
	budget     game.Budget // see [NewTournament]
}

// RefereeAction runs a referee's action on a tournament.
func RefereeAction(ctx context.Context, c *Club, by Actor, id string, action func(*Action) error) (Change, error) {
	if err := by.MustReferee(); err != nil {
		return Change{}, err
	}
	return Act(ctx, c, by, id, action)
}

// Act runs an action that checks permission itself. A player must be entered, and a helper helping there.
func Act(ctx context.Context, c *Club, by Actor, id string, action func(*Action) error) (change Change, err error) {
	c.preload(ctx, id)
	err = Write(ctx, c, by, func(txn *Txn) error {
		change, err = txn.RunAction(id, action)
		return err
	})
	return change, err
}

// RunAction runs an action on a tournament, as one step of its journal.
func (txn *Txn) RunAction(id string, action func(*Action) error) (Change, error) {
	t, err := txn.Tournament(id)
	if err != nil {
		return Change{}, err
	}
	loaded := t.loaded
	act := &Action{journalWriter: journalWriter{Txn: txn, loadedJournal: *loaded}, summary: t.summary}
	author := txn.By.Author()
	if player := txn.By.Player(); player != 0 {
		author.ID = loaded.entrantOf(player)
	}
	if author.Role == "" || author.Role == journal.Entrant && author.ID == 0 {
		return Change{}, refusal.Forbidden("club.not_entered")
	}
	if txn.By.helper() && txn.By.helpsAt != loaded.journal.Slug {
		return Change{}, txn.By.MustReferee()
	}
	act.Edit = loaded.tournament.Edit(tournament.Action{By: author, Now: txn.Now, Club: act, ClockDoubted: txn.ClockDoubted})
	if err := action(act); err != nil {
		return Change{}, err
	}
	change, err := act.save()
	if err != nil || !freesAPlace(change) {
		return change, err
	}
	return txn.MoveUp(change)
}

// save stores the new facts and all that derives from them.
func (act *Action) save() (Change, error) {
	if err := act.admitLosses(); err != nil {
		return Change{}, err
	}
	before, added := act.tournament, act.Edit.Added()
	act.tournament = act.Edit.Tournament
	if err := act.append(added); err != nil {
		return Change{}, err
	}
	if err := act.derive(before, added); err != nil {
		return Change{}, err
	}
	if err := act.announce(before, len(added)); err != nil {
		return Change{}, err
	}
	if err := act.noticeFinals(before); err != nil {
		return Change{}, err
	}
	if act.Txn.By.Player() == 0 {
		unpriced, err := act.Txn.unpriced(act.summary)
		if act.Warn(unpriced...); err != nil {
			return Change{}, err
		}
	}
	if len(added) > 0 && act.Txn.By.Referee() && act.Txn.By != Clock() {
		held, err := act.Txn.deadlinesHeld(act.tournament)
		if act.Warn(held...); err != nil {
			return Change{}, err
		}
	}
	return Change{Tournament: act.view(act.summary), Entries: added, Filled: act.filled, Notices: act.notices}, nil
}

// Tournament returns the tournament as it was when the action began.
func (act *Action) Tournament() Tournament { return act.view(act.summary) }

// JournalID returns the id under which the store keeps the tournament.
func (act *Action) JournalID() int { return act.journal.ID }

// Labels returns the tournament's names and texts, hidden ones included.
func (act *Action) Labels() tournament.Labels { return act.roster.Labels }

// EntrantNamed returns the number under which the player of that name is entered in their own right, or 0.
func (act *Action) EntrantNamed(name string) int {
	return act.ownEntrant(act.roster.byKey[names.Key(name)])
}

// Keep implements [game.Vault].
func (act *Action) Keep(seal fair.Digest, hidden game.Hidden) error {
	return act.Txn.Store.AddSecret(act.journal.ID, seal, hidden)
}

// Kept implements [game.Vault].
func (act *Action) Kept(seal fair.Digest) (game.Hidden, error) {
	hidden, err := act.Txn.Store.Secret(act.journal.ID, seal)
	return hidden, OrElse(err, fmt.Errorf("%w: the secret behind seal %s is missing", store.ErrDamaged, seal))
}

// Name implements [tournament.Club].
func (act *Action) Name(entrant int) string { return act.roster.Name(entrant) }

// Organiser implements [tournament.Club].
func (act *Action) Organiser(entrant int) (bool, error) {
	player, err := act.Txn.Store.Player(act.roster.players[entrant])
	return player.Organiser, err
}

// StandingOrders implements [tournament.Club].
func (act *Action) StandingOrders(entrant int) (string, error) {
	sheet, err := act.Txn.Store.Sheet(act.roster.players[entrant], act.Edit.Settings.Game)
	return sheet.StandingOrders, err
}

// Traces implements [tournament.Club].
func (act *Action) Traces(entrant int) ([]game.PastTrace, error) {
	return act.Txn.Traces(act.roster.players[entrant], act.Edit.Settings.Game)
}

// Seeds implements [tournament.Club].
func (act *Action) Seeds(entrants []int) ([]facts.Seed, error) {
	accounts, err := act.Txn.accounts(act.summary.SeasonID, asOf{})
	seeds := make([]facts.Seed, len(entrants))
	for i, entrant := range entrants {
		player := act.roster.players[entrant]
		seeds[i] = facts.Seed{Entrant: entrant, Points: accounts.Points(player), Budget: cmp.Or(act.budget, accounts.Budget(player))}
		if err == nil && act.Edit.Settings.Seeding == terms.ByRating {
			var rated store.Rated
			rated, err = act.Txn.Store.Rating(player, act.Edit.Settings.Game)
			seeds[i].Rating = int(math.Round(rated.Value))
		}
	}
	return seeds, err
}
