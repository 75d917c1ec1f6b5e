package contacts

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/store"
)

// MergePlayers makes one player of two who are the same person. The first goes,
// and the second takes over their results, gains, opening points and addresses.
// It returns the warnings of [club.Txn.Losing].
func MergePlayers(ctx context.Context, c *club.Club, by club.Actor, from, into int) (warnings []locale.Message, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		var both [2]club.Contact
		var kept store.Player
		for i, id := range []int{from, into} {
			var err error
			if kept, err = txn.Player(id); err != nil {
				return err
			}
			if both[i], err = txn.Contact(kept); err != nil {
				return err
			}
		}
		if err := cmp.Or(mayMerge(txn, both[0].Player, both[1].Player), club.RefuseErased(kept)); err != nil {
			return err
		}
		losses, err := mergeLosses(txn, both[0].Player, both[1].Player)
		if err != nil {
			return err
		}
		if warnings, err = txn.Losing(losses...); err != nil {
			return err
		}
		if err := errors.Join(mergeOpenings(txn, from, into), txn.FollowName(both[0].Name, kept.Name)); err != nil {
			return err
		}
		brought, err := txn.Store.AddressStates(from)
		if err != nil {
			return err
		}
		if err := txn.Store.MergePlayers(from, into); err != nil {
			return err
		}
		merged := both[1]
		merged.Club, merged.Organiser = cmp.Or(merged.Club, both[0].Club), merged.Organiser || both[0].Organiser
		merged.Addresses = append(merged.Addresses, both[0].Addresses...)
		if _, err := txn.SaveContact(kept, merged); err != nil {
			return err
		}
		if err := askAgain(txn, both[1], brought); err != nil {
			return err
		}
		if err := txn.Store.TouchLabelsOf(into); err != nil {
			return err
		}
		if err := txn.RebuildReaders(); err != nil {
			return err
		}
		return txn.Log("merge", into)
	})
	return warnings, err
}

func mayMerge(txn *club.Txn, a, b club.Player) error {
	if a.ID == b.ID {
		return refusal.Invalid("club.merge_same", locale.Text("name", a.Name))
	}
	shared, err := txn.Store.SharedTournaments(a.ID, b.ID)
	if len(shared) > 0 {
		return refusal.Conflict("club.merge_shared", locale.Text("a", a.Name), locale.Text("b", b.Name), locale.List("tournaments", shared))
	}
	return err
}

// mergeOpenings gives one player, in each season where two have an opening, the sum of their points and the higher of each budget.
func mergeOpenings(txn *club.Txn, from, into int) error {
	seasons, err := txn.Store.Journals(store.OfSeason)
	if err != nil {
		return err
	}
	for _, j := range seasons {
		kept, err := txn.Season(j.Slug)
		if err != nil {
			return err
		}
		openings := map[int]season.Opened{}
		for _, entry := range kept.Season().Entries {
			if opened, ok := entry.Fact.(season.Opened); ok {
				openings[kept.Players()[opened.Member]] = opened
			}
		}
		a, b := openings[from], openings[into]
		if a.Member == 0 || b.Member == 0 {
			continue
		}
		both := season.Opened{
			Member: b.Member, Points: a.Points + b.Points,
			Budget: game.Budget{Attack: max(a.Budget.Attack, b.Budget.Attack), Defence: max(a.Budget.Defence, b.Budget.Defence)},
		}
		if err := kept.Record(both); err != nil {
			return err
		}
	}
	return nil
}

// askAgain keeps a merge from confirming the addresses that it brings to a player.
func askAgain(txn *club.Txn, into club.Contact, brought []store.Address) (err error) {
	for _, a := range brought {
		if err == nil && a.Awaits != "" && !slices.Contains(into.Addresses, a.Text) {
			err = txn.AskToConfirm(into.ID, a.Text)
		}
	}
	return err
}
