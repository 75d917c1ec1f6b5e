package web

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/rulebook"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

// playByOwnRules saves a rulebook with markup in every text, and draws a
// tournament by it between the first two entrants of another. It returns its ID.
func (s *site) playByOwnRules(id string, other club.Tournament) string {
	text := fmt.Sprintf("game = 'score'\ntitle = %[1]q\nsource = %[1]q\nfigures = [{ key = 'goals', label = %[1]q }]\ncases = [{ label = %[1]q, points = 'me.goals' }]", markup)
	g, err := rulebook.Read(s.club.Games(), game.Rulebook(text))
	s.check(err)
	_, err = rulebooks.Add(s.t.Context(), s.club.Club, club.Terminal(), id, g)
	s.check(err)
	n := s.club.Plan(id, "score", terms.Swiss, other.Name(1), other.Name(2))
	n.Settings.Rulebook, n.Settings.TieBreaks = new(game.Rulebook(id)), &[]terms.TieBreak{"most:goals"}
	s.club.Create(n)
	s.draw(id)
	return id
}

func rulebookForms(v impatient) {
	const places = "&locations.1.from=1&locations.1.name=aile"
	v.desk("/desk/rulebooks/new?from=d12", "title=Lames&die=20"+places)
	v.desk("/desk/rulebooks/lames", "title=Lames&die=10"+places)
	v.desk("/desk/rulebooks/lames/adopt", "adopted=1")
	v.desk("/desk/rulebooks", "file.name=a.toml&file.data=Z2FtZSA9ICJib3V0Igo%3D")
	v.desk("/desk/rulebooks/lames/delete", "")
}

func TestAGameMasterMakesTheBoardsRules(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.organiserBrowser()
	b.Open("/desk/rulebooks")
	b.Click("Duel au D12")
	b.Fill("title", "Les <Lames>")
	b.Fill("wounds.medium.margin", "5")
	b.See("les tranches sont dans le désordre")
	b.Click("Enregistrer le règlement")
	b.See("5 devrait valoir au moins 9")
	for input, value := range map[string]string{
		"wounds.medium.margin": "11", "die": "20", "names.charisma": "Panache", "bonuses.1.from": "3", "bonuses.1.bonus": "0", "bonuses.2.from": "12", "bonuses.2.bonus": "2",
		"equipment.1.key": "armure", "equipment.1.absorbs": "2", "narration.opening": "<b>{attacker}</b> bondit.", "narration.tie": "<b>{attacker}</b> bondit.",
	} {
		b.Fill(input, value)
	}
	b.See("Duels nuls", "Gain : +1 en Panache")
	b.Audit()
	b.Screenshot("rulebook-bout")
	b.Click("Enregistrer le règlement")
	b.Click("Adopter pour le club")
	b.Audit()
	b.Screenshot("rulebooks")

	b.Open("/desk/bouts")
	for input, value := range map[string]string{"a_name": "Aude", "a_charisma": "14", "a_intelligence": "9", "a_strength": "9", "b_name": "Roland", "b_charisma": "2"} {
		b.Fill(input, value)
	}
	b.Screenshot("rulebook-new-bout")
	b.Click("Annoncer d’abord")
	b.See("Duel au D20", "Règlement : Les <Lames>.", "Panache +2", "Roland a 2/0/0, mais le règlement attend des caractéristiques")
	s.organiser().post("/desk/bouts/1/play/modifier-b", url.Values{"modifier": {"-2"}, "reason": {"ivre"}})
	b.Click("Lancer les dés")
	b.See("Roland a −2 aux dés pour ce duel : ivre", "</b> bondit.")
	b.Screenshot("rulebook-post")
	b.Open(browsertest.Eval[string](b, `document.querySelector("a[href^='/tools/odds']").getAttribute("href")`))
	b.See("Les chances : Aude contre Roland", "+1 en Panache")

	b.Open("/rules")
	b.Click("Les <Lames>")
	b.See("D20 + Panache", "armure")
	b.Phone()
	b.Audit()
	b.Screenshot("rulebook-public-phone")
	b.Open("/desk/rulebooks/les-lames")
	b.Audit()
}

func TestAnOrganiserMakesAScale(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.organiserBrowser()
	b.Open("/desk/rulebooks")
	b.Click("Field of Glory, de 0 à 25")
	b.Fill("title", "Coupe")
	b.Fill("cases.1.points", "10 * (1 - me.share) + 10 * them.share + 3")
	for input, value := range map[string]string{"trial_a_lost": "5", "trial_a_total": "13", "trial_b_lost": "0", "trial_b_total": "12"} {
		b.Fill(input, value)
	}
	b.See("Camp B l’emporte 13,8–6,2", "Part perdue = 0,3846…", "10 × (1 − 0) + 10 × 0,3846… = 13,8461…")
	b.Audit()
	b.Screenshot("rulebook-score")
	b.Click("Enregistrer le règlement")

	b.Open("/desk/tournaments/new?game=score")
	b.Click("Coupe")
	b.Fill("title", "Open")
	b.Fill("pasted", "Nom;Groupes de combat\nAude;10\nBrice;10\nChloé;10")
	b.Screenshot("rulebook-new-tournament")
	b.Click("Créer le tournoi")
	s.club.Must(refereeing.Draw(t.Context(), s.club.Club, club.Terminal(), "open", time.Time{}))
	b.Open("/desk/t/open/slips?table=1")
	b.Fill("b_lost", "2,5")
	b.Fill("a_lost", "10")
	b.Click("En déroute")
	b.See("2,5–20,5", "Cas 1 (l’ennemi est en déroute)")
	b.Audit()
	b.Screenshot("rulebook-slip")
	b.Click("Enregistrer la feuille")
	b.Open("/t/open/standings")
	b.See("20,5")
	b.Click("Coupe")
	b.See("10 * them.share + 3")
	b.Open("/t/open/print/slips")
	b.See("Points d’attrition perdus", "En déroute")
}

func TestNoPageSaysD12UnderAnotherDie(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	desk.sends("/desk/rulebooks/new?from=d12", "title=Lames&die=10&location_die=8&locations.1.from=1&locations.1.name=aile", http.StatusSeeOther)
	desk.sends("/desk/rulebooks/lames/adopt", "adopted=1", http.StatusSeeOther)
	s.create("open", "bout", terms.Knockout, "Aude", "Brice")
	s.check(ladders.Open(t.Context(), s.club.Club, club.Terminal(), "bout", ""))
	desk.acted(s.link("Aude")+"/challenges", url.Values{"game": {"bout"}, "opponent": {"Brice"}})
	original := regexp.MustCompile(`<a [^>]*rulebook=original[^>]*>[^<]*`) // it is still on offer
	for _, path := range []string{
		"/", "/tournaments", "/t/open", "/t/open/history", "/t/open/rules", "/players/1", "/ladders", "/challenges", "/ratings/bout", "/bouts",
		"/join/" + s.openSignUps("open", 8), s.link("Brice"), "/desk/tournaments", "/desk/t/open", "/desk/bouts", "/tools/odds?rulebook=lames", "/tools/bout?rulebook=lames",
	} {
		body := original.ReplaceAllString(desk.get(path).body, "")
		if stray := regexp.MustCompile(`.{0,60}\bD(12|20)\b`).FindString(body); stray != "" || !strings.Contains(body, "D10") {
			t.Errorf("%s does not name the D10, or says %q", path, stray)
		}
	}
}

func TestARulebooksFormAndItsSheetsReadAsTheyAreTyped(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	desk.shows("/desk/rulebooks/new?from=d12", `value="leg"`, false)
	desk.sends("/desk/rulebooks/new?from=d12", "title=Lames&locations.1.from=1&locations.1.name=jambe&locations.2.from=9&locations.2.name=aile"+
		"&bonuses.1.from=3&bonuses.1.bonus=0&bonuses.2.from=13&bonuses.2.bonus=2", http.StatusSeeOther)
	desk.shows("/rules/lames/rulebook.toml", "leg", true)
	desk.shows("/desk/rulebooks/lames", `value="Jambe"`, true)
	desk.shows("/desk/rulebooks/lames", `value="aile"`, true)
	desk.shows("/desk/rulebooks/lames?lang=en", `value="Leg"`, true)

	desk.sends("/desk/rulebooks/lames/adopt", "adopted=1", http.StatusSeeOther)
	desk.sends("/desk/fighters", "name=Aude&charisma=14&intelligence=9&strength=9", http.StatusSeeOther)
	for _, path := range []string{"/desk/fighters", "/desk/bouts", "/players/1"} {
		desk.shows(path, "charisme\u00a014\u00a0(&#43;2)", true)
	}
}
