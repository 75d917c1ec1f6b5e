package signups

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// SignUpMember takes the sign-up of a player whom a door has identified, and
// reports whether they are in. With no place left, it waits for the referee.
func SignUpMember(txn *club.Txn, call Call, p store.Player, sheet game.Values, cells column.Cells) (entered bool, err error) {
	if call.Pairs {
		return false, refusal.Conflict("join.pairs_only", locale.Text("title", call.Title))
	}
	if call.Left > 0 {
		// A journal names a player by their number in it, which they have yet to be given.
		member := txn.By
		txn.By = club.Clock()
		defer func() { txn.By = member }()
		_, err := txn.RunAction(call.ID, func(act *club.Action) error {
			return act.Enter([]club.Entry{{Name: p.Name, Sheet: sheet, Cells: cells}})
		})
		return err == nil, err
	}
	waiting, err := txn.Store.Applications(call.JournalID())
	switch {
	case err != nil || slices.ContainsFunc(waiting, ownApplication(p)):
		return false, err
	case len(waiting) >= MaxApplications:
		return false, refusal.Conflict("join.list_full")
	default:
		return false, txn.Store.AddApplication(call.JournalID(), club.Application{At: txn.Now, Reason: club.ReasonFull, Name: p.Name, Sheet: sheet, Cells: cells})
	}
}

// WaitsForAPlace reports whether a player is on a tournament's waiting list.
func WaitsForAPlace(txn *club.Txn, t club.Tournament, p store.Player) (bool, error) {
	waiting, err := txn.Store.Applications(t.JournalID())
	return slices.ContainsFunc(waiting, ownApplication(p)), err
}

// WaitingIn returns the tournaments, not yet over, for which a sign-up in a player's name waits.
// Every private page asks, so it takes one query while nobody waits.
func WaitingIn(txn *club.Txn, player int) (found []club.Summary, err error) {
	live, err := txn.Store.Summaries(store.Filter{States: []tournament.State{tournament.Planned, tournament.Running}, Applied: true}, club.Page{})
	if len(live) == 0 {
		return nil, err
	}
	p, err := txn.Player(player)
	if err != nil {
		return nil, err
	}
	for _, t := range live {
		waiting, err := txn.Store.Applications(t.JournalID)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(waiting, inNameOf(p)) {
			found = append(found, t)
		}
	}
	return found, err
}

// LeaveWaitingList takes back a player's sign-ups that wait, for a place or for the referee, and reports whether there were any.
func LeaveWaitingList(txn *club.Txn, t club.Tournament, p store.Player) (left bool, err error) {
	waiting, err := txn.Store.Applications(t.JournalID())
	for _, a := range waiting {
		if err == nil && inNameOf(p)(a) {
			left, err = true, txn.Store.DeleteApplication(a.ID)
		}
	}
	return left, err
}

func ownApplication(p store.Player) func(club.Application) bool {
	return func(a club.Application) bool { return a.Reason == club.ReasonFull && names.Same(a.Name, p.Name) }
}

// inNameOf also takes a sign-up by the link, which anyone may have made in the player's name.
func inNameOf(p store.Player) func(club.Application) bool {
	return func(a club.Application) bool { return a.Reason != club.ReasonAddress && names.Same(a.Name, p.Name) }
}
