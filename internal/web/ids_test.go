package web

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
)

func TestAMergedPlayersAddressLeadsToTheOneKept(t *testing.T) {
	t.Parallel()
	s, ctx := newSite(t), t.Context()
	add := func(name string) int {
		t.Helper()
		p, err := contacts.AddPlayer(ctx, s.club.Club, club.Terminal(), club.Entry{Name: name})
		s.check(err)
		return p.ID
	}
	ann, anne := add("Ann"), add("Anne")
	if _, err := contacts.MergePlayers(ctx, s.club.Club, club.Terminal(), anne, ann); err != nil {
		t.Fatal(err)
	}
	if zoe := add("Zoé"); zoe != 3 {
		t.Errorf("Zoé has the id %d", zoe)
	}
	leads := func(c client, from, to string) {
		t.Helper()
		if got := c.get(from); got.status != http.StatusMovedPermanently || got.header.Get("Location") != to {
			t.Errorf("%s: status %d, to %q", from, got.status, got.header.Get("Location"))
		}
	}
	leads(s.visitor(), "/players/2", "/players/1")
	leads(s.organiser(), "/desk/players/2", "/desk/players/1")
	leads(s.organiser(), "/desk/fighters/2", "/desk/fighters/1")
	if got := s.organiser().post("/desk/players/2/erase", url.Values{"confirm": {"1"}}); got.status != http.StatusNotFound {
		t.Errorf("erasing the merged player: status %d", got.status)
	}
	if _, err := contacts.MergePlayers(ctx, s.club.Club, club.Terminal(), ann, add("Annie")); err != nil {
		t.Fatal(err)
	}
	leads(s.visitor(), "/players/2", "/players/4")
}
