package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/tournament"
)

func TestARollCallBeforeAGamePlayedAtADistance(t *testing.T) {
	s := newSite(t)
	s.create("chlem", "duel", tournament.Knockout, "Athos", "Porthos", "Aramis")
	b := s.organiserBrowser()
	b.Open("/desk/t/chlem/entrants")
	b.SeeNo("Pointer")
	b.Click("Faire l’appel")
	b.Click("Pointer Athos")
	b.Click("Pointer Aramis")
	b.See("2 présences pointées sur 3", "A répondu")
	inspect(b, "roll-call")
	b.Click("Retirer les absents")
	b.Click("Confirmer")
	for _, e := range s.tournament("chlem").Entrants() {
		if e.Withdrawn != (e.Number == 2) {
			t.Errorf("entrant %d withdrawn: %v, want Porthos alone out", e.Number, e.Withdrawn)
		}
	}
}

func TestAnyRoundAheadCanBeSatOut(t *testing.T) {
	s := newSite(t)
	s.create("ligue", "battle", tournament.RoundRobin, strings.Fields("A B C D E F G H I J K L")...)
	wantOut := func(rounds ...int) {
		t.Helper()
		if got := s.tournament("ligue").Entrant(1).SitsOut; !slices.Equal(got, rounds) {
			t.Errorf("sits out %v, want %v", got, rounds)
		}
	}
	const page, later = "/desk/t/ligue/entrants/1", "Une ronde plus lointaine"
	b := s.organiserBrowser()
	b.Open(page)
	b.Fill(later, "12")
	b.Click("Sauter cette ronde")
	if got := b.Value(later); got != "12" {
		t.Errorf("a round past the last came back as %q", got)
	}
	wantOut()
	inspect(b, "sit-out-later")
	b.Fill(later, "11")
	b.Click("Sauter cette ronde")
	wantOut(11)
	b.Open(page)
	b.Click("Jouer la ronde 11")
	wantOut()
}
