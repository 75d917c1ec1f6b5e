package club_test

import (
	"fmt"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

func (h hall) add(name string) int {
	h.t.Helper()
	player, err := contacts.AddPlayer(h.ctx, h.Club.Club, theReferee, club.Entry{Name: name})
	h.check(err)
	return player.ID
}

func (h hall) waiting() signups.State {
	h.t.Helper()
	signUps, err := signups.Of(h.ctx, h.Club.Club, theReferee, h.now())
	h.check(err)
	return signUps
}

func (h hall) apply(name string) {
	h.t.Helper()
	h.check(signups.Open(h.ctx, h.Club.Club, theReferee, "t", 8))
	_, err := signups.SignUp(h.ctx, h.Club.Club, h.waiting().Token, signups.Applicant{Name: name, Address: "alix@example.org"})
	h.check(err)
}

func TestASignUpFollowsAMerge(t *testing.T) {
	t.Parallel()
	h := newHall(t, "battle", terms.Swiss, 2)
	twin, kept := h.add("Alyx"), h.add("Alix")
	h.apply("alyx")
	if _, err := contacts.MergePlayers(h.ctx, h.Club.Club, theReferee, twin, kept); err != nil {
		t.Fatal(err)
	}
	if entered := h.Must(signups.Accept(h.ctx, h.Club.Club, theReferee, "t", h.waiting().Waiting[0].ID, false)); entered.PlayerOf(3) != kept {
		t.Errorf("%s is entered as a new player", entered.Name(3))
	}
}

func TestMergingAddsUpOpenings(t *testing.T) {
	t.Parallel()
	h := newHall(t, "duel", terms.Swiss, 2)
	twin, kept := h.add("Alyx"), h.add("Alix")
	h.check(seasons.OpenBalances(h.ctx, h.Club.Club, theReferee, "2026",
		seasons.Opening{Name: "Alyx", Points: 12, Budget: game.Budget{Attack: 23, Defence: 18}},
		seasons.Opening{Name: "Alix", Points: 7, Budget: game.Budget{Attack: 22, Defence: 19}}))
	if _, err := contacts.MergePlayers(h.ctx, h.Club.Club, theReferee, twin, kept); err != nil {
		t.Fatal(err)
	}
	season, err := seasons.TableOf(h.ctx, h.Club.Club, "2026")
	h.check(err)
	if got := fmt.Sprint(len(season.Rows), " ", season.Rows[0].Points, " ", season.Rows[0].Budget); got != "1 19 23/19" {
		t.Errorf("got %s", got)
	}
}

func TestErasureTakesTheClubAndASignUpUnderAnOldName(t *testing.T) {
	t.Parallel()
	h := newHall(t, "battle", terms.Swiss, 2)
	for entrant := range 2 {
		h.Must(refereeing.Amend(h.ctx, h.Club.Club, theReferee, "t", entrant+1, club.Profile{Club: "Lyon"}))
	}
	alix := h.add("Alyx")
	h.apply("Alyx")
	h.check(contacts.EditPlayer(h.ctx, h.Club.Club, theReferee, alix, func(c *club.Contact) { c.Name = "Alix" }))
	for _, player := range []int{alix, h.now().PlayerOf(1)} {
		_, err := privacy.Erase(h.ctx, h.Club.Club, theReferee, player, true)
		h.check(err)
	}
	if after := h.now(); after.Profile(1).Club != "" || after.Profile(2).Club != "Lyon" || len(h.waiting().Waiting) != 0 {
		t.Errorf("left: %+v, %+v, %+v", after.Profile(1), after.Profile(2), h.waiting().Waiting)
	}
}
