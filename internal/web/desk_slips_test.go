package web

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/battles"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

const (
	enterKey = browsertest.Enter
	tabKey   = browsertest.Tab
	// nextArmy goes from one army's losses to the other's.
	nextArmy = tabKey + tabKey + tabKey + tabKey
)

func newWeekend(t *testing.T) *site {
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Éloïse Martin", "Basile Roy", "Cyril Petit", "Diane Morel", "Firmin Blanc", "Gaspard Noir")
	s.draw("open")
	return s
}

// atTable returns a match of the first round.
func (s *site) atTable(table int) *tournament.Match {
	s.t.Helper()
	m, err := s.tournament("open").MatchAt(1, table)
	s.check(err)
	return m
}

func (s *site) wantScore(table int, want [2]int) {
	s.t.Helper()
	if o := s.atTable(table).Outcome; o == nil || o.Points != exact.Pair(want[0], want[1]) {
		s.t.Errorf("table %d has %+v, want %v", table, o, want)
	}
}

func focused(b *browsertest.Browser) string {
	return browsertest.Eval[string](b, "document.activeElement.name ?? ''")
}

func TestASwissRoundByKeyboardAlone(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	b := s.organiserBrowser()
	b.Open("/desk/t/open/slips")
	if browsertest.Eval[bool](b, "isSecureContext") {
		t.Error("the origin is secure, unlike a hall's network")
	}
	b.See("3 tables attendues")
	inspect(b, "slips")

	b.Press("9", enterKey)
	b.See("il n’y a pas de table 9")
	b.Press("2", enterKey)
	if total := b.Value("b_total"); total != "50" {
		t.Errorf("the army's total reads %q", total)
	}
	b.Press("3,5", nextArmy, "4,5")
	b.See("21–19", "Cas 3")
	if !s.atTable(2).Open() {
		t.Fatal("the preview saved the slip")
	}
	inspect(b, "slip")
	b.Press(enterKey)
	b.See("Table 2 enregistrée", "2 tables attendues")
	s.wantScore(2, [2]int{21, 19})

	b.Press("3", enterKey, "12", browsertest.Escape, "1", enterKey, "12,5", enterKey)
	b.See("Il manque les pertes")
	if focused(b) != "b_lost" || b.Value("a_lost") != "12,5" {
		t.Errorf("after a refusal the focus is on %q, and the losses read %q", focused(b), b.Value("a_lost"))
	}
	b.Press("26", tabKey+tabKey, "2", tabKey, " ", enterKey)
	s.wantScore(1, [2]int{31, 9})

	b.Press("3", enterKey, "0", nextArmy, "0", enterKey)
	b.See("Toutes les feuilles sont rendues")
	inspect(b, "slips-done")
	b.Press(tabKey+tabKey, enterKey)
	b.See("Brouillon de la ronde 2")
	inspect(b, "draft-2")
	b.Click("Publier la ronde 2")

	b.Open("/desk/t/open/slips")
	b.Click("Corriger : Ronde 1")
	b.Press("2", enterKey)
	b.See("Cette table a déjà un résultat")
	b.Press("4,5", enterKey)
	s.wantScore(2, [2]int{20, 20})
	b.Click("Importer des feuilles")
	inspect(b, "slips-import")
}

func TestTwoPeopleEnterSlipsAtOnce(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	first, second := s.organiserBrowser(), s.organiserBrowser()
	first.WithoutScripts()
	first.Open("/desk/t/open/slips")
	first.Press("1", enterKey, "3,5", nextArmy, "4,5")
	first.Click("Calculer")
	first.See("21–19")

	second.Open("/desk/t/open/slips")
	second.Press("1", enterKey, "20", nextArmy, "2")
	first.Press(enterKey)
	second.Press(enterKey)
	second.See("Quelqu’un a modifié cette rencontre", "Déjà enregistré", "21–19")
	s.wantScore(1, [2]int{21, 19})
	if focused(second) != "table" || second.Value("a_lost") != "20" {
		t.Errorf("the stale form has the focus on %q, and its losses read %q", focused(second), second.Value("a_lost"))
	}
	inspect(second, "slip-stale")

	// Neither another table's slip nor the round's clock makes a form stale.
	first.Press("2", enterKey, "1", nextArmy, "1")
	s.organiser().acted("/desk/t/open/clock", nil)
	second.Press("3", enterKey, "1", nextArmy, "1", enterKey)
	first.Press(enterKey)
	first.See("Toutes les feuilles sont rendues")
}

func TestAStaleCorrectionStaysStaleThroughATypingError(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	desk, path := s.organiser(), "/desk/t/open/slips/"+strconv.Itoa(s.atTable(1).ID)
	desk.acted(path, url.Values{"form": {"slip"}, "a_lost": {"3,5"}, "b_lost": {"4,5"}})
	seen := strconv.Itoa(s.atTable(1).Revision)
	correction := func(lost string) url.Values {
		return url.Values{"form": {"correction"}, "seen": {seen}, "a_lost": {lost}, "b_lost": {"4,5"}}
	}
	desk.acted(path, correction("4,5"))
	if r := desk.post(path, correction("douze")); !strings.Contains(r.body, `name="seen" value="`+seen+`"`) {
		t.Error("the form came back vouching for a result that its user never saw")
	}
	if r := desk.post(path, correction("12")); r.status != http.StatusConflict {
		t.Errorf("status %d", r.status)
	}
	s.wantScore(1, [2]int{20, 20})
}

func TestAReportedSlipIsConfirmedFromTheHomePage(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	m := s.atTable(2)
	half, err := battles.ReadHalf(game.Values{"lost": "5"})
	s.check(err)
	player := club.AsPlayer(s.tournament("open").PlayerOf(m.Sides[0]))
	s.club.Must(playing.Play(t.Context(), s.club.Club, player, "open", false, club.Move{Match: m.ID, Move: battles.ReportSlip{half, half}}))

	b := s.organiserTab()
	b.Open("/desk")
	b.See("1 feuille déclarée par un joueur attend confirmation", "Il manque 3 résultats")
	b.Click("Vérifier")
	b.inspect("desk-slip-reported")
	b.Click("Confirmer cette feuille")
	s.wantScore(2, [2]int{20, 20})
}

func TestSlipsArePasted(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	open, m := s.tournament("open"), s.atTable(3)
	pasted := "Nom\tPertes\tEn déroute\tCorps démoralisés\n" + open.Name(m.Sides[0]) + "\t2\tnon\t0\n" + open.Name(m.Sides[1]) + "\t26\toui\t2\n"
	s.organiser().acted("/desk/t/open/slips/import", url.Values{"pasted": {pasted}})
	s.wantScore(3, [2]int{35, 5})
}

func TestADraftSaysWhenACorrectionHasOutdatedIt(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	desk := s.organiser()
	slip := func(table int, form, lost string) {
		desk.acted("/desk/t/open/slips/"+strconv.Itoa(s.atTable(table).ID), url.Values{"form": {form}, "a_lost": {lost}, "b_lost": {"5"}})
	}
	expect := func(when string, want bool) {
		t.Helper()
		if warned := strings.Contains(desk.get("/desk/t/open/draft").body, "a été corrigé depuis l’appariement"); warned != want {
			t.Errorf("%s: warned is %t", when, warned)
		}
	}
	for table := range 3 {
		slip(table+1, "slip", "5")
	}
	desk.acted("/desk/t/open/draft", nil)
	expect("at first", false)
	slip(2, "correction", "20")
	expect("after a correction", true)
	desk.acted("/desk/t/open/draft", url.Values{"edit": {"redo"}})
	expect("once paired again", false)
	desk.acted("/desk/t/open/undo", nil)
	expect("after the correction is undone", true)
}

func TestATableIsGivenExtraTime(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	desk, match := s.organiser(), "/desk/t/open/m/"+strconv.Itoa(s.atTable(2).ID)
	desk.acted("/desk/t/open/clock", nil)
	if !strings.Contains(desk.get(match).body, match+"/deadline") {
		t.Fatal("the match's page does not offer its deadline")
	}
	desk.acted(match+"/deadline", url.Values{"deadline": {"2030-01-01T18:00"}})
	if extra, usual := s.atTable(2).Deadline.Year(), s.atTable(1).Deadline.Year(); extra != 2030 || usual == 2030 {
		t.Errorf("table 2 ends in %d, and table 1 in %d", extra, usual)
	}
}

func TestKeysTypedWhileATableLoadsAreKept(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	b := s.organiserBrowser()
	b.Open("/desk/t/open/slips")
	browsertest.Eval[bool](b, `{ const quick = fetch; fetch = (...args) => new Promise((go) => setTimeout(go, 300)).then(() => quick(...args)); true }`)
	b.Press("1" + enterKey + "12,5" + nextArmy + "26" + tabKey + tabKey + "2" + tabKey + " " + enterKey + "2" + enterKey + "3,5" + nextArmy + "4,5" + enterKey)
	b.See("Table 2 enregistrée")
	s.wantScore(1, [2]int{31, 9})
	s.wantScore(2, [2]int{21, 19})
}

// report has the player on one side of a table report a slip from their phone.
func (s *site) report(table, side int, slip string) {
	s.t.Helper()
	m := s.atTable(table)
	link := s.link(s.tournament("open").Name(m.Sides[side]))
	s.visitor().sends(link+"/t/open/m/"+strconv.Itoa(m.ID)+"?form=report", slip, http.StatusSeeOther)
}

func TestAReportedTableOpensBlankAndAContradictionIsNamed(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	s.report(1, 0, "a_lost=26&a_routed=1&a_demoralised=2&b_lost=12,5")
	b := s.organiserBrowser()
	b.Open("/desk/t/open/slips")
	b.Press("1", enterKey, "26", nextArmy, "12,5", enterKey)
	b.See("contredit la déclaration", "9–31", "13–27")
	b.Open("/desk/t/open/slips")
	b.Press("1", enterKey, "26", tabKey+tabKey, "2", tabKey, " ", tabKey, "12,5", enterKey)
	s.wantScore(1, [2]int{9, 31})
}

func TestWhatIsReportedIsShownToThoseWhoMustAct(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	open, m := s.tournament("open"), s.atTable(1)
	shows := func(c client, path, text string) {
		t.Helper()
		if !strings.Contains(c.get(path).body, text) {
			t.Errorf("%s does not show %q", path, text)
		}
	}
	s.report(1, 0, "a_total=80&a_lost=5&b_lost=5")
	shows(s.visitor(), s.link(open.Name(m.Sides[1])), "inscription")
	shows(s.organiser(), "/desk/t/open/slips?table=1", "inscription")
	s.report(1, 1, "a_lost=5&b_lost=5")
	for _, entrant := range m.Sides {
		shows(s.visitor(), s.link(open.Name(entrant)), "Désaccord")
	}
	shows(s.organiser(), "/desk", "1 feuille est contestée")
}

func TestTheWorkingIsNotCutOff(t *testing.T) {
	t.Parallel()
	s := newWeekend(t)
	army := club.Profile{Sheet: game.Values{"army": "Égyptiens ptolémaïques du Nouvel Empire", "total": "68.5"}}
	s.club.Must(refereeing.Amend(t.Context(), s.club.Club, club.Terminal(), "open", s.atTable(1).Sides[1], army))
	army.Sheet["army"] = "Constantinopolitains"
	s.club.Must(refereeing.Amend(t.Context(), s.club.Club, club.Terminal(), "open", s.atTable(1).Sides[0], army))
	b := s.organiserBrowser()
	b.Open("/desk/t/open/slips")
	b.Press("1", enterKey, "12,5", nextArmy, "24")
	b.See("Nouvel Empire")
	for _, width := range []int64{1280, 360} {
		b.Resize(width, 800)
		if browsertest.Eval[bool](b, `[...document.querySelectorAll(".working, .working *")].some((e) => e.clientWidth > 1 && e.scrollWidth > e.clientWidth)`) {
			t.Errorf("at %d px, the working is wider than its card", width)
		}
	}
}
