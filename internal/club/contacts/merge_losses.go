package contacts

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/store"
)

// mergeLosses says what a merge drops rather than hands on, for [club.Txn.Losing].
func mergeLosses(txn *club.Txn, from, into club.Player) ([]locale.Message, error) {
	challenges, err1 := txn.Store.ChallengesOf(from.ID, club.Page{})
	proposals, err2 := txn.Store.Proposals(from.ID)
	brought, err3 := txn.Store.OutsideIDsOf(from.ID)
	kept, err4 := txn.Store.OutsideIDsOf(into.ID)
	other, name := locale.Text("other", from.Name), locale.Text("name", into.Name)
	losses := []locale.Message{locale.M("club.merge_drops_player", other, name)}
	for _, g := range txn.Club.Games() {
		dropped, errDropped := txn.Store.Sheet(from.ID, g.Info().ID)
		stays, errStays := txn.Store.Sheet(into.ID, g.Info().ID)
		if err := cmp.Or(errDropped, errStays); err != nil {
			return nil, err
		}
		if filled(dropped) && filled(stays) {
			losses = append(losses, locale.M("club.merge_drops_sheet", other, name, locale.Sub("game", g.Info().Name())))
		}
	}
	if between := slices.DeleteFunc(challenges, func(ch store.Challenge) bool { return ch.Other(from.ID).ID != into.ID }); len(between) > 0 {
		losses = append(losses, locale.M("club.merge_drops_challenges", other, name, locale.Count(len(between))))
	}
	if len(proposals) > 0 {
		losses = append(losses, locale.M("club.merge_drops_proposal", other))
	}
	if slices.ContainsFunc(brought, func(a store.OutsideID) bool {
		return slices.ContainsFunc(kept, func(b store.OutsideID) bool { return a.Service == b.Service })
	}) {
		losses = append(losses, locale.M("club.merge_drops_account", other, name))
	}
	return losses, cmp.Or(err1, err2, err3, err4)
}

func filled(s store.Sheet) bool { return s.Values != nil || len(s.StandingOrders) > 0 }
