package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

func TestTwoNamesToAPost(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.organiserTab()
	b.Open("/desk/bouts")
	b.Fill("a_name", "Aude [b]")
	b.Fill("a_strength", "4")
	b.Fill("b_name", "Roland")
	b.Click("Lancer les dés")
	b.See("Pour créer sa fiche")
	b.Fill("b_charisma", "2")
	b.Click("Lancer les dés")
	b.See("Combat n° 1 : Aude [b] contre Roland", "ne peuvent pas être vérifiés")
	if post := b.Value("BBCode"); !strings.Contains(post, "[b]Passe 1[/b]") || strings.Contains(post, "Aude [b]") {
		t.Errorf("the post for the forum is:\n%s", post)
	}
	b.inspect("bout-quick")

	b.Fill("reason", "mauvaise fiche")
	b.Click("Annuler le combat")
	b.Open("/bouts")
	b.See("Annulé : mauvaise fiche")
	b.Click("Aude [b] contre Roland")
	b.See("Annulé : mauvaise fiche", "Passe 1")
}

func TestAnnouncedBoutPassByPass(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.organiserTab()
	b.Open("/desk/bouts")
	for input, value := range map[string]string{"a_name": "Aude", "a_charisma": "0", "b_name": "Roland", "b_charisma": "0"} {
		b.Fill(input, value)
	}
	b.Click("Annoncer d’abord")
	b.See("chaque adversaire peut y ajouter un mot", "Empreinte")
	b.inspect("bout-announced")

	b.Open(s.link("Aude"))
	b.See("Empreinte de la graine", "Aude peut combattre le 2 mars 2026, sans malus")
	b.inspect("bout-private")
	b.Fill("word", "tournesol")
	b.Click("Ajouter ce mot")

	b.Open("/desk")
	b.Click("Reprendre le combat")
	b.Fill("Roland : un mot > Mot", "châtaigne")
	b.Click("Roland : un mot > Ajouter ce mot")
	b.Click("Lancer la passe 1")
	b.See("Passe 1", "Mot d’Aude : tournesol", "Mot de Roland : châtaigne")
	b.SeeNo("Passe 3")

	// The same button pressed again, in another tab, rolls nothing.
	if again := s.organiser().post("/desk/bouts/1/play/pass-1", nil); again.status != http.StatusConflict {
		t.Errorf("pass 1, sent again, is answered %d", again.status)
	}
	found, err := fighters.FindBout(t.Context(), s.club.Club, fighters.BoutRef{Friendly: 1})
	if s.check(err); len(found.Account.Result.Passes) != 1 {
		t.Errorf("%d passes were rolled", len(found.Account.Result.Passes))
	}
}

func TestAnotherBoutFromTheSamePageIsFought(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	form := url.Values{page.OnceInput: {"key"}, "a_name": {"Aude"}, "a_strength": {"1"}, "b_name": {"Roland"}, "b_strength": {"1"}, "how": {"announce"}}
	for _, c := range [][2]string{{"3", "/desk/bouts/1"}, {"3", "/desk/bouts/1"}, {"5", "/desk/bouts/2"}} {
		form.Set("passes", c[0])
		if to := s.organiser().post("/desk/bouts", form).header.Get("Location"); to != c[1] {
			t.Errorf("a bout of %s passes is sent to %q, want %q", c[0], to, c[1])
		}
	}
}

func TestWoundRegisterPages(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.organiser().post("/desk/bouts", url.Values{
		"a_name": {"Aude"}, "a_strength": {"4"}, "b_name": {"Roland"}, "b_shield": {"1"},
		"passes": {"2"}, "date": {"2026-02-25"}, "dice": {"9 5 10 / 1 5 1 / 20\r\n9 5 5 / 1 7 1 / 2"},
	})
	b := s.organiserTab()
	b.Open("/desk/fighters")
	b.See("−3 aux dés")
	b.Click("Roland")
	b.Fill("wound", "Grave")
	b.Fill("Blessure reçue ailleurs > Date", "2026-02-10")
	b.Click("Inscrire la blessure")
	b.See("Roland ne peut pas combattre le 2 mars 2026", "À revoir : Roland contre Aude, le 25 février 2026")
	b.Fill("Peut combattre le", "2026-03-12")
	b.Click("Voir")
	b.See("Roland peut combattre le 12 mars 2026, à −3 aux dés")
	b.inspect("fighter")

	for name, path := range map[string]string{"profile": "/players/2", "bouts": "/desk/bouts", "public-bout": "/bouts/1", "wounded": "/desk/fighters/2"} {
		b.Open(path)
		b.inspect(name)
	}
	b.Open("/players/2")
	b.See("blessure moyenne à la tête", "guérison le 18 mars 2026")
	b.Open("/desk/fighters/2")
	b.Click("Rayer")
	b.SeeNo("À revoir")
}

func TestBoutCalculatorAndOdds(t *testing.T) {
	t.Parallel()
	b := newSite(t).tab()
	b.Open("/tools/bout")
	b.Click("exemple")
	b.See("Aude contre Roland", "Match nul, 1 touche partout")
	b.Fill("dice", "2 5 13 / 12 6 3")
	b.Click("Jouer le combat")
	b.See("le dé de contact d’Aude vaut 13")

	b.Open("/tools/odds")
	b.Click("exemple")
	b.See("67,54 %", "+1 en charisme")
	b.inspect("odds")
	b.Fill("passes", "5000")
	b.Click("Calculer les chances")
	b.See("de 1 à 1000")
}

func TestTheButtonDecidesAndNoPanelHidesAValue(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.organiser().acted("/desk/fighters", url.Values{"name": {"Aude"}, "sword": {"1"}})
	s.organiser().acted("/desk/fighters", url.Values{"name": {"Roland"}})
	b := s.organiserBrowser()
	b.Open("/desk/bouts")
	b.Fill("a_name", "Aude")
	b.Fill("b_name", "Roland")
	// As a browser restores a form on Back, with its panels folded.
	browsertest.Eval[string](b, `document.querySelector("[name=dice]").value = "12 12 12 / 1 1 1 / 20"`)
	b.Click("Lancer les dés")
	if b.Path() != "/desk/bouts" || !browsertest.Eval[bool](b, `document.querySelector("[name=dice]").checkVisibility()`) {
		t.Fatal("a folded value was sent unseen")
	}
	b.Click("Lancer les dés")
	b.See("Les dés saisis dans le formulaire n’ont pas servi")

	const unticked = "a_name=Aude&a_strength=1&b_name=Roland&date=2027-01-01&how=announce"
	s.organiser().sends("/desk/bouts", unticked, http.StatusConflict, "oui devient non")
}

func TestAnErasedReasonLeavesAMark(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("lices", "bout", terms.RoundRobin, "Athos", "Porthos")
	s.organiser().acted("/desk/t/lices/cancel", url.Values{"reason": {"Athos est malade"}})
	s.organiser().acted("/desk/players/1/erase", url.Values{"confirm": {"1"}})
	b := s.tab()
	b.Open("/t/lices")
	b.See("Motif : […]")
}
