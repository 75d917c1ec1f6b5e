package contacts_test

import (
	"errors"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func TestAMergeHandsOnStandingOrdersOrSaysThatTheyGo(t *testing.T) {
	t.Parallel()
	c, ctx, by := clubtest.New(t), t.Context(), club.Terminal()
	orders := &duel.Orders{Attack: [5]int{5, 6, 3, 4, 3}, Defence: [5]int{3, 4, 5, 1, 5}}
	hero := func(name string, left *duel.Orders) int {
		id := c.Create(c.Plan(name, "duel", terms.Knockout, name)).PlayerOf(1)
		if err := errors.Join(heroes.LeaveStandingOrders(ctx, c.Club, by, id, orders), heroes.LeaveStandingOrders(ctx, c.Club, by, id, left)); err != nil {
			t.Fatal(err)
		}
		return id
	}
	kept := hero("ann", nil) // who has removed hers
	losses, err := contacts.MergePlayers(ctx, c.Club, by, hero("bob", orders), kept)
	if standing, _ := heroes.StandingOrdersOf(ctx, c.Club, by, kept); err != nil || len(losses) != 1 || !standing.Left {
		t.Errorf("she has %+v, after %v, %v", standing, losses, err)
	}
	losses, err = contacts.MergePlayers(ctx, c.Club, by, hero("cy", orders), kept)
	if err != nil || len(losses) != 2 || losses[1].Key != "club.merge_drops_standing" {
		t.Errorf("got %v, %v", losses, err)
	}
}
