package web

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
	"github.com/arbitre-club/arbitre/internal/web/desk/tournaments"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// inspect audits the page wide and at the width of a phone, and pictures both.
func inspect(b *browsertest.Browser, name string) {
	b.Audit()
	b.Screenshot("desk-" + name)
	b.Phone()
	b.Fits()
	b.Screenshot("desk-" + name + "-phone")
	b.Wide()
}

func (s *site) sealAtDesk(id, hero, text string) {
	s.t.Helper()
	orders, err := duel.ParseOrders(text)
	s.check(err)
	s.club.Must(heroes.SealOrders(s.t.Context(), s.club.Club, club.Terminal(), id, hero, duels.Seal{Orders: orders}))
}

// acted posts a form that must go through.
func (c client) acted(path string, form url.Values) {
	c.site.t.Helper()
	if r := c.post(path, form); r.status != http.StatusSeeOther {
		_, notice, _ := strings.Cut(r.body, "<main")
		c.site.t.Fatalf("%s: status %d: %.500s", path, r.status, notice)
	}
}

func TestAWeekendIsSetUpAtTheDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.organiserBrowser()
	b.Open("/desk")
	b.See("Aucun tournoi en cours")
	inspect(b, "home-empty")
	b.Click("Nouveau tournoi")
	b.Click("Bataille DBM")
	b.Fill("Nom du tournoi", "Tournoi d’Été")
	b.Fill("Nombre de rondes", "trois")
	list := filepath.Join(t.TempDir(), "inscrits.csv")
	s.check(os.WriteFile(list, []byte("Nom;Club;Arm\xe9e;Total\r\n\xc9lo\xefse;Lyon;Gaulois;52,5\r\nBasile;Lyon;Romains;50\r\n<script>[b];Dijon;Huns;48\r\n"+
		"Diane;Paris;Perses;50\r\nFirmin;Paris;Grecs;50\r\nGaspard;Metz;Celtes;50\r\n"), 0o600))
	b.Upload("Ou choisissez un fichier", list)
	b.See("6 noms reconnus", "Éloïse", "52,5", "<script>[b]")
	inspect(b, "new")

	b.Click("Créer le tournoi")
	b.See("« trois » n’est pas un nombre entier", "« inscrits.csv » est déjà joint")
	b.Fill("Nombre de rondes", "3")
	b.Click("Réglages avancés")
	b.Fill("1er départage", "Meilleur score")
	b.Click("Utiliser un autre barème")
	b.Fill("winner_points", "40")
	inspect(b, "new-advanced")
	b.Click("Créer le tournoi")
	b.See("est créé", "6 inscrits")
	inspect(b, "overview-planned")
	made := s.tournament("tournoi-d-ete")
	if got := made.Settings; got.Format != terms.Swiss || got.Rounds != 3 || got.TieBreaks[0] != terms.BestScore ||
		got.Awards.Winner.Points != 40 || got.Scoring.Bye != exact.Whole(24) || got.Scoring.Tie != exact.Whole(20) || made.Season != "2026" {
		t.Errorf("settings %+v in season %q", got, made.Season)
	}

	b.Click("pointer les présences")
	b.Fill("name", "Isaure")
	b.Fill("total", "49,5")
	b.Press(browsertest.Enter)
	b.See("Inscription d’Isaure")
	b.Click("Pointer tout le monde")
	b.Click("Sur place Gaspard")
	b.See("6 présences pointées sur 7")
	inspect(b, "entrants")
	b.Click("Retirer les absents")
	b.See("1 personne n’a pas été pointée", "Gaspard")
	b.Click("Confirmer")
	b.Click("Firmin")
	inspect(b, "entrant")
	b.Click("Ronde 1")
	b.See("saute la ronde 1")

	b.Click("Importer une liste")
	b.Fill("Collez la liste", "Nom\tTotal\nBasile\t51\nIrène\tbeaucoup")
	b.See("« beaucoup »")
	b.Fill("Collez la liste", "Nom\tTotal\nBasile\t51")
	b.See("1 nom reconnu", "mise à jour")
	inspect(b, "import")
	b.Click("Inscrire cette liste")

	b.Open("/desk")
	b.Click("Préparer la ronde 1")
	b.Click("Basile")
	b.Click("Opposer")
	b.See("Cochez exactement deux noms")
	b.Click("Éloïse")
	b.Click("Opposer")
	b.See("sont du même club", "Choix de l’arbitre")
	b.Click("Basile")
	b.Fill("Vers la table", "7")
	b.Press(browsertest.Enter)
	b.See("Basile joue à la table 7")
	inspect(b, "draft")
	b.Click("Publier la ronde 1")
	b.See("2 rencontres à jouer")
	b.Click("Lancer le chronomètre")
	b.See("La ronde se termine à 15 h 30", "6 inscrits", "Ronde 1, table 7")
	inspect(b, "overview-tables")

	m, err := s.tournament(made.ID).MatchAt(1, 7)
	s.check(err)
	if sides := slices.Sorted(slices.Values(m.Sides[:])); !slices.Equal(sides, []int{1, 2}) {
		t.Errorf("table 7 has entrants %v, want Éloïse and Basile", sides)
	}
}

func TestAKnockoutIsRunAndOverturnedAtTheDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Nez de Bœuf", "Basile", "Cyrano", "L’Ennui")
	b := s.organiserTab()
	b.Open("/desk")
	b.Click("Tirer le tableau")
	s.sealAtDesk("chlem", "L’Ennui", "4 5 5 5 2 / 6 3 3 3 3")
	s.sealAtDesk("chlem", "Basile", "17 1 1 1 1 / 14 1 1 1 1")

	b.Open("/desk/t/chlem/m/1")
	b.See("On attend encore Nez de Bœuf")
	if showsOrders(s.organiser().get(b.Path()).body, winningOrders) {
		t.Error("the page gives away sealed orders")
	}
	typeOrders(b, losingOrders)
	b.inspect("desk-match-duel")
	b.Enter()
	b.See("C’est enregistré")
	b.Open("/desk/t/chlem")
	b.See("On attend encore Cyrano.")
	b.inspect("desk-overview-duels")
	b.Click("Tout résoudre maintenant")
	b.See("2 rencontres n’ont pas atteint leur date limite", "Cyrano n’a rien envoyé")

	s.club.SetTime(s.club.Now().Add(8 * 24 * time.Hour))
	b.Open("/desk")
	b.See("2 rencontres ont dépassé leur date limite")
	b.inspect("desk-home")
	b.Click("Résoudre")
	b.Click("Ouvrir ces rencontres")
	b.See("Finale")

	b.Click("Rencontres")
	b.Click("Demi-finales")
	b.inspect("desk-round")
	b.Click("1–2")
	b.Click("Qui l’emporte > Nez de Bœuf")
	b.Fill("Motif", "Stratégie copiée")
	b.inspect("desk-match-decided")
	b.Click("Rendre la décision")
	b.See("Cela annulerait 1 rencontre ultérieure", "Finale : L’Ennui contre Basile")
	b.inspect("desk-overturn")
	b.Click("Confirmer")
	if got := s.tournament("chlem"); got.Name(got.Match(1).Winner()) != "Nez de Bœuf" || !got.Match(3).Voided {
		t.Error("the ruling did not overturn the semi-final and void the final")
	}

	b.Click("Annuler cette action")
	b.See("Voici ce qui sera annulé", "Stratégie copiée")
	b.Click("Confirmer")
	b.inspect("desk-history")
	if got := s.tournament("chlem"); got.Name(got.Match(1).Winner()) != "L’Ennui" || !got.Match(3).Open() {
		t.Error("the undo did not bring the final back")
	}

	b.Click("Réglages")
	b.Click("Réglages avancés")
	b.inspect("desk-settings")
	b.Fill("Motif", "Salle inondée")
	b.Enter()
	b.See("Le tournoi est annulé")
	b.Open("/desk/tournaments")
	b.inspect("desk-tournaments")
}

func TestABoutIsRolledFromItsGenericForms(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("lices", "bout", terms.RoundRobin, "Athos", "Porthos")
	s.draw("lices")
	b := s.organiserTab()
	b.Open("/desk/t/lices/m/1")
	b.inspect("desk-match-bout")
	b.Click("Lancer les dés")
	if !s.tournament("lices").Finished() {
		t.Error("the bout was not rolled")
	}
	b.Open("/desk/t/lices")
	b.See("Tournoi remporté par")
}

func TestSettingsKeepWhatTheFormDoesNotShow(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "A", "B", "C", "D")
	s.draw("open")
	want := s.tournament("open").Settings
	b := s.organiserTab()
	b.Open("/desk/t/open/settings")
	b.Fill("Nombre de rondes", "5")
	b.Enter()
	b.See("Les réglages sont enregistrés")
	want.Rounds = 5
	if got := s.tournament("open").Settings; fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("settings are %+v, want %+v", got, want)
	}
}

func TestTheBestOfAFinishedTournamentQualify(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("poule", "bout", terms.RoundRobin, "Athos", "Porthos")
	desk := s.organiser()
	desk.acted("/desk/t/poule/draw", nil)
	desk.acted("/desk/t/poule/m/1/award", url.Values{"winner": {"b"}, "reason": {"Abandon"}})
	winner := s.tournament("poule").Champions()[0]
	desk.acted("/desk/tournaments/new?game=bout", url.Values{"title": {"Finale"}, "from": {"poule"}, "top": {"2"}, "option_passes": {"5"}})
	if final := s.tournament("finale"); final.Name(1) != s.tournament("poule").Name(winner) || final.Settings.Options["passes"] != "5" {
		t.Errorf("the first seed is %s, with options %v", final.Name(1), final.Settings.Options)
	}
}

func TestADeadlineIsTypedInTheClubsTimeZone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "A", "B", "C", "D")
	desk := s.organiser()
	desk.acted("/desk/t/chlem/draw", url.Values{"deadline": {"2026-03-20T23:55"}})
	desk.acted("/desk/t/chlem/m/2/deadline", url.Values{"deadline": {"2026-07-01T23:55"}})
	for match, want := range map[int]string{1: "2026-03-20 22:55:00", 2: "2026-07-01 21:55:00"} {
		if got := s.tournament("chlem").Match(match).Deadline.UTC().Format(time.DateTime); got != want {
			t.Errorf("match %d is due at %s UTC, want %s", match, got, want)
		}
	}
}

func TestADropoutForfeitsOnceConfirmedAndMayReturn(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "A", "B", "C", "D")
	s.draw("open")
	desk := s.organiser()
	if r := desk.post("/desk/t/open/entrants/1/withdraw", nil); r.status != http.StatusConflict || s.tournament("open").Entrant(1).Withdrawn {
		t.Fatalf("status %d without a confirmation", r.status)
	}
	desk.acted("/desk/t/open/entrants/1/withdraw", url.Values{"confirm": {"1"}})
	desk.acted("/desk/t/open/entrants/1/return", nil)
	desk.acted("/desk/t/open/entrants/1", url.Values{"club": {"Lyon"}, "total": {"48,5"}})
	got := s.tournament("open")
	if profile := got.Profile(1); got.Entrant(1).Withdrawn || got.MatchesOf(1)[0].Outcome.How != facts.Forfeit || profile.Club != "Lyon" || profile.Sheet["total"] != "48.5" {
		t.Errorf("entrant %+v, profile %+v", got.Entrant(1), profile)
	}
}

func TestEveryDeskPageOpensInEveryGameFormatAndState(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	open := func(id, state string) {
		for _, route := range tournaments.Routes() {
			path := strings.NewReplacer("{id}", id, "{entrant}", "1", "{match}", "1", "{round}", "1", "{file}", "standings.csv").Replace(route.Path)
			if route.Method != http.MethodGet {
				continue
			}
			if r := desk.get(path + "?lang=en"); r.status != http.StatusOK && r.status != http.StatusNotFound || strings.Contains(r.body, "⟦") {
				t.Errorf("%s, %s: status %d, or a missing word", path, state, r.status)
			}
		}
	}
	for _, gameID := range s.club.Games().IDs() {
		for _, format := range tournament.Formats() {
			id := gameID + "-" + string(format)
			s.create(id, gameID, format)
			open(id, "empty")
			desk.acted("/desk/t/"+id+"/entrants/import", url.Values{"pasted": {"Athos\nPorthos\nAramis"}})
			s.draw(id)
			open(id, "running")
			desk.acted("/desk/t/"+id+"/cancel", url.Values{"reason": {"Rain"}})
			open(id, "called off")
		}
	}
}

func TestAFriendlyIsNoFormatOfTournament(t *testing.T) {
	t.Parallel()
	newSite(t).organiser().sends("/desk/tournaments/new?game=bout", "title=Coupe&format=friendly", http.StatusUnprocessableEntity, "ne fait pas partie des choix")
}

func TestTheDeskExportsWhatTheCommandDoes(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Basile")
	desk := s.organiser()
	desk.acted("/desk/t/open/entrants", url.Values{"name": {"Diane"}, "email": {"diane@club.example"}, "total": {"48,5"}})
	s.draw("open")
	for path, want := range map[string]string{"entrants.csv": "diane@club.example", "slips.csv?round=1": "48,5", "pairings.xlsx?round=1": "Basile"} {
		if got := desk.get("/desk/t/open/sheets/" + path); got.status != http.StatusOK || !strings.Contains(unzipped(t, got.body), want) {
			t.Errorf("%s: status %d, or no %q", path, got.status, want)
		}
	}
	for _, path := range []string{"slips.csv?round=2", "slips.pdf", "orders.csv"} {
		if got := desk.get("/desk/t/open/sheets/" + path); got.status != http.StatusNotFound {
			t.Errorf("%s: status %d, want 404", path, got.status)
		}
	}
}

func TestOnlyADuelIsCalledAChlem(t *testing.T) {
	t.Parallel()
	referee := newSite(t).organiser()
	for game, want := range map[string]string{"duel": "Petit Chlem", "battle": "Épreuve ordinaire"} {
		if body := referee.get("/desk/tournaments/new?game=" + game).body; !strings.Contains(body, ">"+want+"</option>") {
			t.Errorf("the form of a %s does not offer %q", game, want)
		}
	}
}
