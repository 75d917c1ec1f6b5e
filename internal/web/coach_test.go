package web

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// runCoach lets the site's coach work until the test ends.
func (s *site) runCoach() {
	stopped := make(chan error)
	go func(ctx context.Context) { stopped <- s.coach.Run(ctx, heroes.House{Club: s.club.Club}) }(s.t.Context())
	s.t.Cleanup(func() { s.check(<-stopped) })
}

const coachDone = `!document.querySelector("[data-module=pending]")`

func TestCoachPagesFillInByThemselves(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("printemps", duels.ID, terms.Knockout, "Nez de Bœuf", "L’Ennui")
	s.draw("printemps")
	s.sealAtDesk("printemps", "Nez de Bœuf", "5 6 3 4 3 / 3 4 5 1 5")
	s.sealAtDesk("printemps", "L’Ennui", "4 5 5 5 2 / 6 3 3 3 3")
	s.club.Must(refereeing.CloseMatches(t.Context(), s.club.Club, club.Terminal(), "printemps"))

	b := s.browser()
	b.Open("/tools")
	b.Click("Le maître d’armes")
	b.Fill("Votre stratégie", "5 6 3 4 4 / 3 4 5 1 5")
	b.Click("Évaluer la stratégie")
	b.See("22")
	b.Fill("Votre stratégie", "5 6 3 4 3 / 3 4 5 1 5")
	b.Click("Évaluer la stratégie")
	b.See("Le maître d’armes réfléchit", "Le jeu adapté", "56,3 %")
	s.runCoach()
	b.Await(coachDone)
	b.See("Le jeu parfait", "41,7 %", "ses 2 dernières stratégies")
	inspect(b, "coach-rate")

	b.Open("/players")
	b.Click("L’Ennui")
	b.Click("Chercher une riposte à ses stratégies")
	b.Await(coachDone)
	b.See("La meilleure riposte", "100 %", "4 5 5 5 2 / 6 3 3 3 3")
	inspect(b, "coach-reply")

	b.Click("Jeu parfait")
	b.See("21/18 bat 21/18 dans 50 %")
	if _, err := duels.ReadOrders(b.Text(".orders-shown"), duel.StartingBudget()); err != nil {
		t.Errorf("the suggestion is not legal: %v", err)
	}
	inspect(b, "coach-perfect")
}

func TestCoachPagesRefuseOrAdaptAtOnce(t *testing.T) {
	t.Parallel()
	visitor := newSite(t).visitor()
	for path, want := range map[string]int{
		"/tools/coach?orders=":                                          http.StatusUnprocessableEntity,
		"/tools/coach?orders=1+1+1+1+1/1+1+1+1+1&budget=5/5":            http.StatusOK,
		"/tools/coach?orders=1+1+1+1+96/1+1+1+1+1&budget=100/5":         http.StatusOK,
		"/tools/coach/perfect?budget=1000000/1000000":                   http.StatusOK,
		"/tools/coach/perfect?against=x":                                http.StatusUnprocessableEntity,
		"/tools/coach/reply?name=&orders=":                              http.StatusUnprocessableEntity,
		"/tools/coach/reply?name=Personne":                              http.StatusNotFound,
		"/tools/coach/reply?orders=0+0+0+0+0/1+1+1+1+1":                 http.StatusUnprocessableEntity,
		"/tools/coach/reply?orders=1+1+1+1+1/1+1+1+1+1&budget=1000/100": http.StatusRequestEntityTooLarge,
		"/tools/practice?house=godlike":                                 http.StatusUnprocessableEntity,
		"/tools/practice?against=500/500&after=nonsense":                http.StatusOK,
	} {
		if got := visitor.get(path); got.status != want || strings.Contains(got.body, "⟦") {
			t.Errorf("%s: status %d, want %d", path, got.status, want)
		}
	}
}

func fillOrders(b *browsertest.Browser, orders duel.Orders) {
	for round := range duel.Rounds {
		for line, points := range map[string]int{"attack": orders.Attack[round], "defence": orders.Defence[round]} {
			browsertest.Eval[string](b, `document.querySelector("[name=`+line+`_round_`+strconv.Itoa(round+1)+`]").value = "`+strconv.Itoa(points)+`"`)
		}
	}
}

func TestPracticeOpensTheSealThatWasShown(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	before, err := s.club.Revision(t.Context())
	s.check(err)
	b := s.browser()
	b.Open("/tools/practice")
	b.See("elle a adapté le plus proche")
	inspect(b, "practice")
	seal := b.Text(".house-seal")

	orders := duel.Orders{Attack: [5]int{9, 9, 1, 1, 2}, Defence: [5]int{4, 4, 8, 1, 1}}
	fillOrders(b, orders)
	b.Click("Croiser le fer")
	if b.See("22"); b.Text(".house-seal") != seal {
		t.Error("a slip of the pen changed the seal")
	}
	orders.Attack[4] = 1
	fillOrders(b, orders)
	b.Click("Croiser le fer")
	b.See("Duels gagnés jusqu’ici")
	inspect(b, "practice-result")
	b.Click("Le détail du duel, et le sceau ouvert")
	b.Click("Vérifier")
	if opened := b.Text(".check-this [data-shown]"); opened != seal || b.Text(".check-this .notice.good") == "" || b.Text(".house-seal") == seal {
		t.Errorf("opened %s after showing %s", opened, seal)
	}
	b.Click("Au hasard") // and straight on to the orders, without sending it
	b.Click("Croiser le fer")
	b.Await(`document.querySelector("form[method=post]:has(.house-seal)")?.action.includes("house=random")`)
	if after, _ := s.club.Revision(t.Context()); after != before {
		t.Error("practice wrote to the club")
	}
}

func TestPracticeOffersANewSealForAForgottenOne(t *testing.T) {
	t.Parallel()
	form := url.Values{"seal": {strings.Repeat("0", 64)}}
	for round := range duel.Rounds {
		form.Set("attack_round_"+strconv.Itoa(round+1), "1")
		form.Set("defence_round_"+strconv.Itoa(round+1), "1")
	}
	const path = "/tools/practice?against=21%2F18&budget=5%2F5&house=random"
	visitor := newSite(t).visitor()
	refused := visitor.post(path, form)
	fresh := regexp.MustCompile(`name="seal" value="(\w+)"`).FindStringSubmatch(refused.body)
	if refused.status != http.StatusConflict || fresh == nil || !strings.Contains(refused.body, `value="1"`) {
		t.Fatalf("status %d:\n%s", refused.status, refused.body)
	}
	form.Set("seal", fresh[1])
	if played := visitor.post(path, form); !strings.Contains(visitor.get(played.header.Get("Location")).body, "La maison l’emporte") {
		t.Errorf("status %d:\n%s", played.status, played.body)
	}
}

func TestBalanceFillsInAndLeadsToTheCap(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("printemps", duels.ID, terms.Knockout, "Aramis", "Athos", "Porthos")
	s.check(seasons.OpenBalances(t.Context(), s.club.Club, club.Terminal(), "2026",
		seasons.Opening{Name: "Aramis", Budget: game.Budget{Attack: 22, Defence: 18}},
		seasons.Opening{Name: "Athos", Budget: game.Budget{Attack: 40, Defence: 30}}))
	b := s.organiserBrowser()
	b.Open("/desk/seasons/2026")
	b.Click("Équilibre des budgets")
	b.See("Le maître d’armes réfléchit")
	s.runCoach()
	b.Await(coachDone)
	b.See("57,7 %", "42,3 %", "Au-delà de 30/26")
	inspect(b, "balance")
	b.Click("Régler le plafond")
	b.Await(`document.querySelector("input:target")?.name === "cap"`)
}

func TestOneClickFillsABracketWithTheHouse(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("printemps", duels.ID, terms.Knockout, "Aramis", "Athos", "Porthos", "Milady", "Constance", "Rochefort")
	b := s.organiserTab()
	b.Open("/desk/t/printemps/entrants")
	b.inspect("desk-house")
	b.Click("Inscrire la maison")
	b.See("La maison prend 2 places.", "La maison 1", "La maison 2")
	b.SeeNo("Compléter avec la maison")
	if page := s.visitor().get("/t/printemps/entrants").body; strings.Count(page, `">maison</span>`) != 2 {
		t.Errorf("the public is not told who the house is:\n%s", page)
	}
}
