package web

import (
	"slices"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

func TestARollCallBeforeAGamePlayedAtADistance(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Athos", "Porthos", "Aramis")
	b := s.organiserTab()
	b.Open("/desk/t/chlem/entrants")
	b.SeeNo("Pointer")
	b.Click("Faire l’appel")
	b.Click("Pointer Athos")
	b.Click("Pointer Aramis")
	b.See("2 présences pointées sur 3", "A répondu")
	b.inspect("desk-roll-call")
	b.Click("Retirer les absents")
	b.Click("Confirmer")
	for _, e := range s.tournament("chlem").Entrants() {
		if e.Withdrawn != (e.Number == 2) {
			t.Errorf("entrant %d withdrawn: %v, want Porthos alone out", e.Number, e.Withdrawn)
		}
	}
}

func TestAnyRoundAheadCanBeSatOut(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("ligue", "battle", terms.RoundRobin, strings.Fields("A B C D E F G H I J K L")...)
	wantOut := func(rounds ...int) {
		t.Helper()
		if got := s.tournament("ligue").Entrant(1).SitsOut; !slices.Equal(got, rounds) {
			t.Errorf("sits out %v, want %v", got, rounds)
		}
	}
	const page, later = "/desk/t/ligue/entrants/1", "Une ronde plus lointaine"
	b := s.organiserTab()
	b.Open(page)
	b.Fill(later, "12")
	b.Click("Sauter cette ronde")
	if got := b.Value(later); got != "12" {
		t.Errorf("a round past the last came back as %q", got)
	}
	wantOut()
	b.inspect("desk-sit-out-later")
	b.Fill(later, "11")
	b.Click("Sauter cette ronde")
	wantOut(11)
	b.Open(page)
	b.Click("Jouer la ronde 11")
	wantOut()
}

func TestThePreviewAsksWhichColumnIsWhat(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss)
	b := s.organiserBrowser()
	b.Open("/desk/t/open/entrants/import")
	b.Fill("pasted", "1,Sam Tolliver,Normans,12\n2,Una Vesper,Vikings,9")
	b.See("Ce que contient chaque colonne")
	b.Fill("holds_B", "Nom")
	b.Await(`document.querySelector(".previewed")`)
	b.Fill("holds_C", "Armée")
	b.Await(`document.querySelector(".previewed")?.textContent.includes("Vikings")`)
	inspect(b, "import-columns")
	browsertest.Eval[bool](b, `document.querySelector("form.columns button.primary").click(), true`)
	b.Await(`location.pathname.endsWith("/entrants")`)
	if open := s.tournament("open"); open.Name(2) != "Una Vesper" || open.Profile(2).Sheet["army"] != "Vikings" {
		t.Errorf("entered %q with %v", open.Name(2), open.Profile(2).Sheet)
	}
}
