package web

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

// An effort is what the way to a first draw costs. docs/desk.md gives the method.
type effort struct{ fields, filled, clicks int }

const visibleFields = `new Set([...document.querySelectorAll("input, select, textarea")].filter((e) => e.checkVisibility()).map((e) => e.name || e)).size`

func (s *site) firstRun() *browsertest.Browser {
	invitation, err := access.Invite(s.t.Context(), s.club.Club, club.Terminal())
	s.check(err)
	b := s.browser()
	b.Open("/setup/" + invitation)
	return b
}

func TestAFirstDrawTakesLessThanAtTheRelease(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		game         string
		draw         []string
		now, release effort
	}{
		{"Duel en cinq manches", []string{"Tirer le tableau"}, effort{13, 5, 3}, effort{17, 5, 4}},
		{"Duel au D12", []string{"Tirer le tableau"}, effort{11, 5, 3}, effort{16, 5, 5}},
		{"Bataille DBM", []string{"Préparer la ronde 1", "Publier la ronde 1"}, effort{13, 5, 4}, effort{17, 5, 6}},
	} {
		b := newSite(t).firstRun()
		var got effort
		step := func(button string, typed map[string]string) {
			got.fields += browsertest.Eval[int](b, visibleFields)
			for label, value := range typed {
				b.Fill(label, value)
			}
			b.Click(button)
			got.filled, got.clicks = got.filled+len(typed), got.clicks+1
		}
		step(c.game, map[string]string{"Votre nom": "Éloïse", "Mot de passe": testPassword, "Nom du club": "Les Lames"})
		step("Créer le tournoi", map[string]string{"Nom du tournoi": "Open", "Collez la liste": "Aude\nBrice\nChloé\nDenis"})
		for _, button := range c.draw {
			step(button, nil)
		}
		b.See(c.game, "2 rencontres à jouer")
		if got != c.now || got.fields >= c.release.fields || got.clicks >= c.release.clicks {
			t.Errorf("%s: %+v, want %+v, and below the release's %+v", c.game, got, c.now, c.release)
		}
	}
}

func TestEnterAtFirstRunChoosesNoGame(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.firstRun()
	b.Fill("Votre nom", "Éloïse")
	b.Fill("Mot de passe", testPassword)
	b.Press(browsertest.Enter)
	b.See("Bienvenue, Éloïse")
	if said := s.games().Said; len(said) > 0 {
		t.Errorf("the club is said to play %v", said)
	}
}

func (s *site) games() played.Games {
	games, err := played.By(s.t.Context(), s.club.Club)
	s.check(err)
	return games
}

var (
	deskMenu  = regexp.MustCompile(`(?s)<nav class="desk-nav.*?</nav>`)
	linkWords = regexp.MustCompile(`>([^<]+)</a>`)
)

func (c client) menu() string {
	var entries []string
	for _, link := range linkWords.FindAllStringSubmatch(deskMenu.FindString(c.get("/desk").body), -1) {
		entries = append(entries, link[1])
	}
	return strings.Join(entries, ", ")
}

func TestAClubOfOneGameIsOfferedNoOtherAndRefusedNone(t *testing.T) {
	t.Parallel()
	for id, menu := range map[string]string{
		"duel":   "À faire, Tournois, Joueurs, Saisons, Courrier, Club, Aide",
		"bout":   "À faire, Tournois, Combats, Joueurs, Saisons, Club, Aide",
		"battle": "À faire, Tournois, Joueurs, Saisons, Salle, Club, Aide",
		"score":  "À faire, Tournois, Joueurs, Saisons, Salle, Club, Aide",
	} {
		s := newSite(t)
		s.create("open", id, terms.Swiss, "Aude", "Brice")
		desk := s.organiser()
		if got := desk.menu(); got != menu {
			t.Errorf("%s: the menu is %s", id, got)
		}
		s.check(s.club.ChangeSettings(t.Context(), club.Terminal(), club.SettingsChange{Players: club.PlayerSettingsChange{Challenges: new(true)}}))
		offered := desk.get("/desk/club").body + desk.get("/help").body
		var read string
		for _, path := range []string{
			"/", "/tools", "/rules", "/ratings", "/desk", "/desk/seasons", "/desk/seasons/2026", "/desk/seasons/2026/events",
			"/desk/challenges", "/desk/club/players", "/desk/players/1", s.link("Aude"), s.link("Aude") + "/settings",
			"/tournaments", "/desk/club/discord", "/desk/club/tokens", "/desk/mail/replies",
		} {
			read += desk.get(path).body
		}
		desk.sends("/desk/players", "name=Chloé", http.StatusSeeOther)
		for path, form := range map[string]string{"/desk/players/1/erase": "", "/desk/players/1/merge": "other=Chloé", "/desk/t/open/delete": ""} {
			read += desk.sends(path, form, http.StatusConflict).body
		}
		offered = strings.ReplaceAll(offered+read, `href="#`, `href="/rules#`)
		own, err := s.club.Games().Find(id)
		s.check(err)
		for _, g := range s.club.Games() {
			for _, page := range g.Info().Pages {
				if due := slices.Contains(own.Info().Pages, page); strings.Contains(offered, `href="`+page+`"`) != due || desk.get(page).status != http.StatusOK {
					t.Errorf("%s: %s must open, and a link to it is due: %v", id, page, due)
				}
			}
		}
		for other, words := range map[string][]string{
			"duel": {"cinq manches", "Budget", "Chlem", "héros", "stratégie"},
			"bout": {"D12", "Charisme", "Combat", "de combat", "blessure"}, "battle": {"DBM", "armée"}, "score": {"Jeu sur table"},
		} {
			for _, word := range words {
				if other != id && strings.Contains(read, word) {
					t.Errorf("%s: a page speaks of %q", id, word)
				}
			}
		}
	}
}

func TestASecondGameIsATickOrATournamentAway(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	const settings = "club=Cercle&language=fr&zone=Europe/Paris"
	rules := func(want ...string) { // a visitor's page, which is cached
		t.Helper()
		body := s.visitor().get("/rules").body
		if got := slices.DeleteFunc(s.club.Games().IDs(), func(id string) bool { return !strings.Contains(body, `id="`+id+`"`) }); !slices.Equal(got, want) {
			t.Errorf("the rules are those of %v, want %v", got, want)
		}
	}
	rules("duel", "bout", "battle")
	_, opened := formAround(desk.get("/desk/club").body, strings.Index(desk.get("/desk/club").body, "with_games"))
	desk.sends("/desk/club", settings+"&with_games=1&plays_battle=1", http.StatusSeeOther)
	rules("battle")
	opened.Del("once")
	desk.sends("/desk/club", settings+"&"+opened.Encode(), http.StatusConflict)
	desk.sends("/desk/club", settings, http.StatusSeeOther) // the released form
	rules("battle")
	desk.sends("/desk/tournaments/new?game=bout", "title=Coupe", http.StatusSeeOther)
	rules("bout", "battle")
	desk.sends("/desk/club", settings+"&with_games=1", http.StatusSeeOther)
	rules("bout")
}

func TestAFormWithoutTheDuelsFieldsKeepsTheirValues(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.check(s.club.ChangeSettings(t.Context(), club.Terminal(), club.SettingsChange{
		Games: &[]string{"battle"}, Players: club.PlayerSettingsChange{ChallengeBudget: new("25/20")},
	}))
	desk := s.organiser()
	body := desk.get("/desk/club/players").body
	action, form := formAround(body, strings.Index(body, "challenge_days"))
	form.Set("challenge_days", "7")
	desk.acted(action, form)
	if got, err := s.club.Settings(t.Context()); err != nil || got.ChallengeDays != 7 || got.ChallengeBudget.String() != "25/20" || !got.Coach {
		t.Errorf("%+v (%v)", got.PlayerSettings, err)
	}
	desk.sends("/desk/seasons", "title=2027&cap=25/22", http.StatusSeeOther)
	if !strings.Contains(desk.get("/desk/seasons/2027").body, `value="25/22"`) {
		t.Error("a season's form hides its cap, and would erase it")
	}
}

func TestHelpOpensOnTheTasksOfTheClubsGame(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Aude", "Brice")
	if !strings.Contains(s.organiser().get("/desk").body, `href="/help"`) {
		t.Error("the desk's home page does not lead to the tasks")
	}
	help := s.organiser().get("/help").body
	for text, due := range map[string]bool{
		"Comment faire pour…": true, `/help/guides/duels#suivre-les-duels">Accorder un délai`: true, "Sauvegarder, restaurer": true,
		"Une convention": false, "/help/guides/bouts": false, "/help/guides/tasks": false,
	} {
		if strings.Contains(help, text) != due {
			t.Errorf("%q is due: %v", text, due)
		}
	}
}
