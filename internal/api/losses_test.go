package api

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

func mustTell(t *testing.T, lines []string, text string) {
	t.Helper()
	if !strings.Contains(strings.Join(lines, "\n"), text) {
		t.Errorf("%q does not tell of %q", lines, text)
	}
}

func TestDeletingARulebookNamesWhatItDoesToSheets(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.referee.post("/rulebooks/ours", `{"text":"game = \"bout\"\nbonuses = [{ from = 3, bonus = -1 }, { from = 13, bonus = 2 }]"}`).want(http.StatusOK)
	f.referee.post("/rulebooks/ours/adopt", "").want(http.StatusOK)
	sheet := fmt.Sprint("/fighters/", as[Player](f.referee.post("/players", `{"name":"Aude"}`), http.StatusCreated).ID, "/sheet")
	const statistics = `{"sheet":{"charisma":14,"intelligence":9,"strength":13}}`
	f.referee.post(sheet, statistics).want(http.StatusOK)
	mustTell(t, ok[OtherRulebooks](f.referee.post("/rulebooks/ours/delete", "")).Notices, "Aude’s bonuses go from +2/−1/+2 to +14/+9/+13.")
	mustTell(t, ok[FighterDetail](f.referee.post(sheet, statistics)).Notices, "raw statistics")
}

func TestASlipThatWasOnlyReportedIsNotLostInSilence(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	const slip, lost = `{"a":{"total":50,"lost":3},"b":{"total":50,"lost":20}}`, "What Athos reported"
	f.start("open", "battle", "swiss", "Athos", "Porthos")
	athos, porthos := f.player("Athos"), f.player("Porthos")
	athos.post("/tournaments/open/matches/1/slip", slip).want(http.StatusOK)
	mustTell(t, as[Problem](porthos.post("/tournaments/open/leave", ""), http.StatusConflict).Details, lost)

	f.referee.post("/club/settings", `{"challenges":true}`).want(http.StatusOK)
	athos.post("/challenges", `{"game":"battle","opponent":"Porthos"}`).want(http.StatusCreated)
	friendly := ok[jsonapi.Challenge](porthos.post("/challenges/1/accept", "")).Tournament
	athos.post("/tournaments/"+friendly+"/matches/1/slip", slip).want(http.StatusOK)
	mustTell(t, ok[VoidedChallenge](f.referee.post("/challenges/1/void", `{"reason":"Arranged"}`)).Notices, lost)
}

func TestEditingADraftSaysThatItsGamesWereLost(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.create("open", "battle", "swiss", "Athos", "Porthos", "Aramis", "Grimaud")
	f.referee.post("/tournaments/open/draft", `{"edit":"pair","name":"Athos","other":"Porthos"}`).want(http.StatusOK)
	f.referee.post("/tournaments/open/withdraw", `{"name":"Porthos"}`).want(http.StatusOK)
	mustTell(t, ok[RoundDraft](f.referee.post("/tournaments/open/draft", "")).Warnings, "The round was paired again")
}
