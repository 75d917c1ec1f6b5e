package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// shows checks whether a page holds a text.
func (c client) shows(path, text string, want bool) {
	c.site.t.Helper()
	if got := c.get(path); got.status != http.StatusOK || strings.Contains(got.body, text) != want {
		c.site.t.Errorf("%s (status %d) shows %q: %t", path, got.status, text, !want)
	}
}

func TestADuelsCardSaysWhatHappensAtTheDeadline(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for missing, said := range map[string]string{"forfeit": "Sans stratégie à temps, vous perdez par forfait", "standing": "votre stratégie permanente est jouée", "house": "la maison joue à votre place"} {
		plan := s.club.Plan(missing, "duel", terms.Knockout, "Aude "+missing, "Brice")
		plan.Settings.Options["missing"] = missing
		s.club.Create(plan)
		s.club.Must(refereeing.Draw(t.Context(), s.club.Club, club.Terminal(), missing, s.club.Now().Add(time.Hour)))
		s.visitor().shows(s.link("Aude "+missing), said, true)
	}
}

func TestTheDuelsWordsAreKeptForDuels(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("duel", "duel", terms.Knockout, "Aude", "Brice")
	s.create("battle", "battle", terms.Knockout, "Chloé", "Denis")
	for id, player := range map[string]string{"duel": "1", "battle": "3"} {
		s.draw(id)
		s.visitor().shows("/t/"+id, "Petit Chlem", id == "duel")
		s.visitor().shows("/t/"+id+"/standings", "Points de saison", true)
		for _, path := range []string{"/players/" + player, "/desk/players/" + player, s.link(s.tournament(id).Name(1))} {
			s.organiser().shows(path, "<dt>Attaque</dt>", id == "duel")
		}
	}
}

func TestAPlayerIsToldThatMailMayNotReachThem(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("coupe", "duel", terms.Knockout)
	join := "/join/" + s.openSignUps("coupe", 2)
	for name, address := range map[string]string{"Hélène": "hélène@club.example", "Anne": "anne@épée.example"} {
		own := s.visitor().post(join, url.Values{"name": {name}, "email": {address}}).header.Get("Location")
		s.visitor().shows(own, "accents avant l’arobase", name == "Hélène")
		s.visitor().shows(own, address, false)
	}
	waits := func(name, address string) int { // the places are taken, so the warning goes in the cookie of notices
		return len(s.visitor().post(join, url.Values{"name": {name}, "email": {address}}).header.Get("Set-Cookie"))
	}
	if plain, accented := waits("Zoé", "zoe@club.example"), waits("Noé", "noé@club.example"); accented <= plain {
		t.Error("someone who has to wait is not warned")
	}
}

func TestPeopleAreListedByFamilyName(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Anne Zeller", "Zoé Aubry")
	for _, path := range []string{"/players", "/desk/players", "/t/open/entrants", "/desk/t/open/entrants", s.helperLink("open", "")} {
		body := s.organiser().get(path).body
		if first := strings.Index(body, ">Zoé Aubry"); first < 0 || strings.Index(body, ">Anne Zeller") < first {
			t.Errorf("%s does not list Aubry, then Zeller", path)
		}
	}
}

func TestAPrizeListsThoseWhoQualifyFirst(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	desk := s.organiser()
	desk.sends("/desk/t/open/register", "name=Junior&kind=yes-no&public=1", http.StatusSeeOther)
	input := s.tournament("open").Columns()[0].Input()
	desk.acted("/desk/t/open/entrants/1", url.Values{input: {column.No}})
	desk.acted("/desk/t/open/entrants/2", url.Values{input: {column.Yes}})
	s.draw("open")
	body := desk.get("/t/open/standings?by=Junior").body
	if yes, no := strings.Index(body, "value=yes"), strings.Index(body, "value=no"); yes < 0 || no < yes {
		t.Errorf("the juniors are at %d, and the others at %d", yes, no)
	}
}

func TestNobodyIsBlamedForAWordThatTheyNeedNotGive(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	for _, id := range []string{"duel", "bout"} {
		s.create(id, id, terms.Knockout, "Aude", "Brice")
		s.club.Must(refereeing.Draw(t.Context(), s.club.Club, club.Terminal(), id, s.club.Now().Add(time.Hour)))
		desk.shows("/desk/t/"+id, "On attend encore", id == "duel")
		desk.shows("/desk/t/"+id+"/m/1", "On attend encore", id == "duel")
		if asked := desk.post("/desk/t/"+id+"/close", nil); asked.status != http.StatusConflict || strings.Contains(asked.body, "rien envoyé") != (id == "duel") {
			t.Errorf("%s: closing early answers %d, and blames the wrong players", id, asked.status)
		}
		s.club.SetTime(s.club.Now().Add(2 * time.Hour))
		desk.shows("/desk/t/"+id, "rien envoyé", id == "duel")
	}
}

func TestABoutFromAChallengeHasOneNumber(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.allowChallenges("Aude", "Brice")
	desk := s.organiser()
	desk.sends("/desk/bouts", "a_name=Chloé&a_strength=1&b_name=Denis&b_strength=1&how=announce", http.StatusSeeOther)
	desk.acted(s.link("Aude")+"/challenges", url.Values{"game": {"bout"}, "opponent": {"Brice"}})
	desk.acted(s.link("Brice")+"/challenges/1", url.Values{"answer": {"accept"}})
	desk.shows("/bouts/2", "Combat amical n°", true)
	for _, path := range []string{"/bouts/2", "/players/1", "/desk/challenges/1", "/desk/bouts/2", s.link("Aude")} {
		desk.shows(path, "Défi n°", false)
	}
}

func TestAMergeAsksAboutWhatItDropsAndOnlyIfItCanBeMade(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	desk := s.organiser()
	desk.sends("/desk/players/1/merge", "other=Brice", http.StatusConflict, "Impossible de fusionner")
	desk.sends("/desk/fighters", "name=Chloé&strength=1", http.StatusSeeOther)
	for player, dropped := range map[string]bool{"1": false, "2": true} {
		if dropped {
			desk.sends("/desk/fighters", "name=Brice&strength=2", http.StatusSeeOther)
		}
		asked := desk.sends("/desk/players/"+player+"/merge", "other=Chloé", http.StatusConflict, "ne peut pas être défaite")
		if strings.Contains(asked.body, "celle de Chloé est supprimée") != dropped {
			t.Errorf("into player %s, a sheet is dropped: %t", player, dropped)
		}
	}
}
