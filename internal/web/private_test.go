package web

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

// The orders of the rules' worked example, which the second wins.
const (
	losingOrders  = "5 6 3 4 3 / 3 4 5 1 5"
	winningOrders = "4 5 5 5 2 / 6 3 3 3 3"
)

// ordersInputs returns orders as the inputs of a form.
func ordersInputs(orders string) url.Values {
	inputs := url.Values{}
	for i, points := range strings.Fields(strings.Replace(orders, "/", "", 1)) {
		inputs.Set([]string{"attack", "defence"}[i/5]+"_round_"+strconv.Itoa(i%5+1), points)
	}
	return inputs
}

func typeOrders(b interface{ Fill(label, value string) }, orders string) {
	for name, points := range ordersInputs(orders) {
		b.Fill(name, points[0])
	}
}

func TestAPhoneCountsThePointsAsTheyAreTyped(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile")
	s.draw("chlem")
	b := s.browser()
	b.Phone()
	b.Open(s.link("Basile"))
	if browsertest.Eval[bool](b, "isSecureContext") {
		t.Fatal("the origin is a secure one, unlike a hall's")
	}
	b.See("Reste à placer : 21")
	typeOrders(b, "5 6 3 4 4 / 3 4 5 1 5")
	b.See("En trop : 1", "Le compte est bon")
}

func TestAKnockoutIsPlayedThroughPrivateLinks(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile", "Céleste")
	b := s.tab()
	play := func(name, orders string) {
		b.Open(s.link(name))
		b.See("À vous de jouer")
		typeOrders(b, orders)
		b.Click("Sceller la stratégie")
		b.See("Votre stratégie est scellée")
	}
	closeAndDraw := func() {
		s.club.Must(refereeing.CloseMatches(t.Context(), s.club.Club, club.Terminal(), "chlem"))
		s.draw("chlem")
	}

	b.Open(s.link("Basile"))
	b.See("Votre adversaire s’affichera ici après le tirage")
	s.draw("chlem")
	b.Open(s.link("Alix"))
	b.See("Vous passez ce tour sans jouer")

	b.Open(s.link("Basile"))
	b.See("contre Céleste", "9 mars 2026 à 23 h 55")
	typeOrders(b, "5 6 3 4 4 / 3 4 5 1 5")
	b.Click("Sceller la stratégie")
	b.See("22")
	if got := b.Value("attack_round_2"); got != "6" {
		t.Errorf("the refused form holds %q", got)
	}
	b.inspect("private-refused")

	play("Basile", losingOrders)
	b.See("Attaque 5 6 3 4 3", "Défense 3 4 5 1 5")
	b.inspect("private-receipt")
	b.Click("Revenir à votre page")
	b.See("Rien à faire pour l’instant")
	b.Click("Modifier votre envoi")
	if got := b.Value("attack_round_2"); got != "" {
		t.Errorf("the page shows sealed orders: %q", got)
	}
	play("Céleste", winningOrders)
	closeAndDraw()

	play("Alix", losingOrders)
	play("Céleste", losingOrders)
	s.club.Must(refereeing.CloseMatches(t.Context(), s.club.Club, club.Terminal(), "chlem"))
	b.Open(s.link("Alix"))
	b.See("rejou")
	play("Alix", losingOrders)
	play("Céleste", winningOrders)
	s.club.Must(refereeing.CloseMatches(t.Context(), s.club.Club, club.Terminal(), "chlem"))

	b.Open(s.link("Céleste"))
	b.See("aucun tournoi en cours", "1er / 3", "Attaque 22")
}

func TestASlipIsReportedAndConfirmedByItsPlayers(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("dbm", "battle", terms.Swiss, "Alix", "Basile")
	s.draw("dbm")
	b := s.tab()
	b.Open(s.link("Alix"))
	b.See("contre Basile", "Table 1")
	b.inspect("private-slip")
	b.Fill("a_lost", "3,5")
	b.Fill("b_lost", "4,5")
	b.Enter()
	b.See("C’est enregistré")
	if s.tournament("dbm").Finished() {
		t.Fatal("a slip counts before it is confirmed")
	}
	b.Open(s.link("Basile"))
	b.See("21–19")
	b.inspect("private-confirm")
	b.Click("Confirmer cette feuille")
	if got := s.tournament("dbm").Match(1).Outcome; got == nil || got.Points != exact.Pair(21, 19) {
		t.Errorf("the outcome is %+v", got)
	}
}

func TestOrdersThatCannotCount(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile", "Céleste", "Damien")
	s.draw("chlem")
	send := func(name string, attempt, want int) {
		t.Helper()
		path := s.link(name) + "/t/chlem/m/1?form=orders&attempt=" + strconv.Itoa(attempt)
		if got := s.visitor().post(path, ordersInputs(losingOrders)); got.status != want {
			t.Errorf("%s, attempt %d: status %d, want %d", name, attempt, got.status, want)
		}
	}
	send("Basile", 1, http.StatusForbidden) // not their match
	send("Alix", 1, http.StatusOK)
	send("Damien", 1, http.StatusOK)
	s.club.Must(refereeing.CloseMatches(t.Context(), s.club.Club, club.Terminal(), "chlem", 1))
	send("Alix", 1, http.StatusConflict) // a reloaded receipt must not replay orders that are now public
	s.club.SetTime(s.club.Now().Add(9 * 24 * time.Hour))
	send("Alix", 2, http.StatusConflict)
	if page := s.visitor().get(s.link("Alix")).body; !strings.Contains(page, "La date limite est passée") {
		t.Error("the page does not say that it is too late")
	}
}

func TestStandingOrdersAreLeftAndRemoved(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile")
	page := s.link("Alix") + "/standing"
	for _, step := range []struct {
		form   url.Values
		status int
		left   bool
	}{
		{ordersInputs("5 6 3 4 4 / 3 4 5 1 5"), http.StatusUnprocessableEntity, false},
		{ordersInputs(losingOrders), http.StatusSeeOther, true},
		{url.Values{"remove": {"1"}}, http.StatusSeeOther, false},
	} {
		got := s.visitor().post(page, step.form)
		left := strings.Contains(s.visitor().get(page).body, "Stratégie permanente en place")
		if got.status != step.status || left != step.left {
			t.Errorf("%v: status %d, left %v", step.form, got.status, left)
		}
	}
}
