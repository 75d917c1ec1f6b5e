package contacts

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/season"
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
	err5 := eachSheet(txn, from.ID, into.ID, func(g game.Info, dropped, stays store.Sheet) error {
		if filled(stays) {
			key := locale.Either(dropped.StandingOrders != "", "club.merge_drops_standing", "club.merge_drops_sheet")
			losses = append(losses, locale.M(key, other, name, locale.Sub("game", g.Name())))
		}
		return nil
	})
	err6 := eachSeason(txn, func(s club.SeasonJournal) error {
		players := s.Players()
		for _, event := range s.Season().Outside {
			placed := func(player int) bool {
				return slices.ContainsFunc(event.Placings, func(p season.Placing) bool { return players[p.Member] == player })
			}
			if placed(from.ID) && placed(into.ID) {
				losses = append(losses, locale.M("club.merge_drops_placing", locale.Text("title", s.Text(event.Title))))
			}
		}
		return nil
	})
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
	return losses, cmp.Or(err1, err2, err3, err4, err5, err6)
}
