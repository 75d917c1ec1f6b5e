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
		if err := errors.Join(mergeOpenings(txn, from, into), fillEmptySheets(txn, from, into), txn.FollowName(both[0].Name, kept.Name)); err != nil {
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

// fillEmptySheets hands on a sheet where the other player's was emptied, as removing standing orders leaves it.
func fillEmptySheets(txn *club.Txn, from, into int) error {
	return eachSheet(txn, from, into, func(g game.Info, brought, kept store.Sheet) error {
		if filled(kept) {
			return nil
		}
		return txn.Store.SaveSheet(into, g.ID, brought)
	})
}

// eachSheet visits the games in which the first of two players has something kept, with the sheets of both.
func eachSheet(txn *club.Txn, from, into int, visit func(g game.Info, brought, kept store.Sheet) error) error {
	for _, g := range txn.Club.Games() {
		brought, errBrought := txn.Store.Sheet(from, g.Info().ID)
		kept, errKept := txn.Store.Sheet(into, g.Info().ID)
		err := cmp.Or(errBrought, errKept)
		if err == nil && filled(brought) {
			err = visit(g.Info(), brought, kept)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func filled(s store.Sheet) bool { return s.Values != nil || len(s.StandingOrders) > 0 }

func eachSeason(txn *club.Txn, visit func(club.SeasonJournal) error) error {
	seasons, err := txn.Store.Journals(store.OfSeason)
	for i := 0; err == nil && i < len(seasons); i++ {
		err = txn.InSeason(seasons[i].Slug, visit)
	}
	return err
}

// mergeOpenings gives one player, in each season where two have an opening, the sum of their points and the higher of each budget.
func mergeOpenings(txn *club.Txn, from, into int) error {
	return eachSeason(txn, func(kept club.SeasonJournal) error {
		openings := map[int]season.Opened{}
		for _, entry := range kept.Season().Entries {
			if opened, ok := entry.Fact.(season.Opened); ok {
				openings[kept.Players()[opened.Member]] = opened
			}
		}
		a, b := openings[from], openings[into]
		if a.Member == 0 || b.Member == 0 {
			return nil
		}
		return kept.Record(season.Opened{
			Member: b.Member, Points: a.Points + b.Points,
			Budget: game.Budget{Attack: max(a.Budget.Attack, b.Budget.Attack), Defence: max(a.Budget.Defence, b.Budget.Defence)},
		})
	})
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
