package web

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/api"
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

func withFile(input, content string) url.Values {
	return page.UploadedFile{Name: "file", Data: []byte(content)}.Carried(input)
}

func conventionForms(v impatient) {
	const t = "/desk/t/open"
	v.create("open", "battle", terms.Swiss, "Aude", "Brice")
	v.desk(t+"/programme", "first_day=2026-03-07&fee=25")
	v.desk(t+"/register", "name=Repas&kind=text")
	v.desk(t+"/entrants/1/paid", "")
	v.desk(t+"/entrants/1/adjust", "points=-2&reason=Retard")
	v.desk(t+"/register/remove", "name=paid")
	v.desk(t+"/lists", "")
	v.desk(t+"/lists/1", "list=Romains")
	v.anyone(v.link("Brice")+"/t/open/list", "list=Gaulois")
	v.desk(t+"/lists/1/review", "accept=1")
	v.desk(t+"/lists/reveal", "")
	v.desk(t+"/copy", "title=Suite")
	v.desk("/desk/t/suite/delete", "")
	const events = "/desk/seasons/2026/events"
	v.desk(events, "title=Lyon&pasted="+url.QueryEscape("rank;name\n1;Aude\n2;Zoé"))
	v.desk(events+"/weight?event=open", "weight=2")
	v.desk(events+"/remove?event=Lyon", "")
	v.desk("/desk/club/logo", withFile("logo", tinyPNG()).Encode())
	v.desk("/desk/club/logo/remove", "")
}

func tinyPNG() string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))) // a buffer takes everything
	return file.String()
}

// shows checks that a reply holds every text.
func (r reply) shows(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.body, text) {
			t.Errorf("status %d, and no %q in:\n%.3000s", r.status, text, r.body[max(strings.Index(r.body, "<main"), 0):])
		}
	}
}

func TestTheEventPageTakesSignUpsAndItsWaitingListMovesUp(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	desk := s.organiser()
	desk.acted("/desk/t/open/programme", url.Values{
		"first_day": {"2026-03-07"}, "last_day": {"2026-03-08"}, "place": {"Salle des fêtes, Lyon"}, "description": {markupName}, "timetable": {"9h\n12h30 Déjeuner"},
	})
	desk.acted("/desk/t/open/register", url.Values{"name": {"Repas"}, "kind": {"yes-no"}, "asked": {"1"}})
	join := "/join/" + s.openSignUps("open", 3)
	s.visitor().get("/t/open").shows(t, `href="`+join+`"`, "Il reste 1 place", "&lt;script&gt;", "Déjeuner", `href="webcal://`, `property="og:description" content="du `)
	s.visitor().get("/calendar.ics").shows(t, "DTSTART;VALUE=DATE:20260307", "DTEND;VALUE=DATE:20260309", `LOCATION:Salle des fêtes\, Lyon`, "DTSTART:20260307T080000Z")

	for _, name := range []string{"Chloé", "Denis", "Elsa", "Fanny"} {
		s.visitor().acted(join, url.Values{"name": {name}, "email": {name[:2] + "@club.example"}, "cell_repas": {"yes"}, "cell_paid": {"yes"}})
	}
	s.visitor().get("/t/open").shows(t, "Complet", "3 personnes")
	desk.get("/desk/t/open").shows(t, "3 personnes sont sur la liste d’attente")
	desk.acted("/desk/t/open/entrants/1/withdraw", nil)
	s.openSignUps("open", 4)
	if open, waiting := s.tournament("open"), s.signUps("open").Waiting; open.Name(4)+open.Name(5) != "DenisElsa" || len(waiting) != 1 || len(open.Columns()) != 1 {
		t.Errorf("entered %v with the columns %v, and %v wait", open.Labels.Names, open.Columns(), waiting)
	}
	if got := s.contact("Denis").Addresses; len(got) != 1 {
		t.Errorf("Denis has the addresses %v", got)
	}
	desk.get("/desk/t/open/register").shows(t, "<dt>Repas</dt><dd>3</dd>")

	s.visitor().get(s.link("Aude")).shows(t, `name="cell_repas"`)
	desk.acted("/desk/t/open/check-in", url.Values{"entrant": {"2"}})
	desk.acted("/desk/t/open/entrants/3/withdraw", nil)
	if len(s.signUps("open").Waiting) != 1 {
		t.Error("the waiting list moved up during check-in")
	}
	desk.acted("/desk/t/open/programme", url.Values{"unlisted": {"1"}})
	if strings.Contains(s.visitor().get("/t/open").body, join) {
		t.Error("an unlisted link is on the page")
	}
}

func TestATimetableTakesNamedRoundsAndDatesDayFirst(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss)
	s.organiser().acted("/desk/t/open/programme", url.Values{"timetable": {"7/3/2026 9h Ronde 1\n14h\n08/03/2026 9h30"}})
	s.visitor().get("/t/open").shows(t, "Ronde 2", "Ronde 3", "8 mars 2026")
}

func TestPoolsLeadToTheirFinal(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	desk.acted("/desk/tournaments/new?game=score", url.Values{
		"title": {"Open"}, "rulebook": {"win-draw-loss"}, "format": {"swiss"}, "rounds": {"1"}, "pools": {"2"}, "minutes": {"95"}, "season": {"2026"}, "pasted": {"A\nB\nC\nD"},
	})
	desk.acted("/desk/t/open/check-in", url.Values{"entrant": {"1", "2", "3"}})
	desk.acted("/desk/t/open/draft", nil)
	desk.get("/desk/t/open/draft").shows(t, "<th>Poule</th>", "<td>2</td>", "non pointée\u00a0: D.")
	s.draw("open")
	for _, match := range []string{"1", "2"} {
		desk.acted("/desk/t/open/slips/"+match, url.Values{"form": {"slip"}, "a_points": {"3"}, "b_points": {"1"}})
	}
	const form = "/desk/tournaments/new?pools_of=open"
	desk.get("/desk/t/open").shows(t, `href="`+form+`"`)
	desk.get(form).shows(t, `value="Open, finale"`, `value="95"`, `value="open" selected`, "pools_of=open")
	desk.acted(form, url.Values{"title": {"Finale"}, "format": {"knockout"}, "from": {"open"}, "top": {"1"}})
	if final := s.tournament("finale"); final.Settings.Rulebook != s.tournament("open").Settings.Rulebook || final.FieldSize() != 2 {
		t.Errorf("the final has %d entrants, under %q", final.FieldSize(), final.Settings.Rulebook)
	}
	if strings.Contains(desk.get("/desk/t/open").body, form) {
		t.Error("a second final is suggested")
	}

	change, err := s.club.CreateTournament(t.Context(), club.Terminal(), club.NewTournament{
		ID: "autre", Game: "score", Season: "2026", From: []string{"open"}, Top: 1, Settings: terms.SettingsChange{Rulebook: new(game.Rulebook(""))},
	})
	s.check(err)
	english := locale.NewPrinter(locale.English, time.UTC)
	for _, want := range []string{"same rulebook", "both count"} {
		if !slices.ContainsFunc(change.Notices, func(m locale.Message) bool { return strings.Contains(english.Say(m), want) }) {
			t.Errorf("no %q in %v", want, change.Notices)
		}
	}
}

func TestErasingAPlayerSaysThatTheirTeamLosesThem(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	plan := s.club.Plan("open", "battle", terms.Swiss, "Aude")
	plan.Entries[0].Cells = column.Cells{column.Team: "Aigles"}
	s.club.Create(plan)
	s.organiser().post("/desk/players/1/erase", nil).shows(t, "Aigles")
}

func TestOnlyATournamentOfPairsAsksForPartners(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss)
	join := "/join/" + s.openSignUps("open", 8)
	if strings.Contains(s.visitor().get(join).body, `name="members"`) {
		t.Error("an ordinary tournament asks for a partner")
	}
	s.organiser().acted("/desk/t/open/programme", url.Values{"pairs": {"1"}})
	s.visitor().get(join).shows(t, `name="members"`)
	s.visitor().acted(join, url.Values{"members": {"Alain & Bruno"}})
	if open := s.tournament("open"); !slices.Equal(open.Profile(1).Members, []string{"Alain", "Bruno"}) {
		t.Errorf("entered %v", open.Labels.Names)
	}
}

func TestAFeeShowsItsCurrency(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	desk := s.organiser()
	for _, fee := range [][2]string{{"25", "25\u00a0€"}, {"£12,5", "12,50\u00a0£"}, {"30 CHF", "30\u00a0CHF"}, {"1500", "500\u00a0CHF"}} {
		desk.acted("/desk/t/open/programme", url.Values{"fee": {fee[0]}})
		for _, path := range []string{"/t/open", "/desk/t/open/programme", "/desk/t/open/register", s.link("Aude")} {
			desk.get(path).shows(t, fee[1])
		}
		shown := regexp.MustCompile(`value="([^"]+)"[^>]*name="fee"`).FindStringSubmatch(desk.get("/desk/t/open/programme").body)
		desk.acted("/desk/t/open/programme", url.Values{"fee": shown[1:]})
	}
	desk.sends("/desk/t/open/programme", "fee=gratuit", http.StatusUnprocessableEntity)
}

// everythingOpenTo returns all that a visitor, and the holder of a private link, can get of the tournament "open".
func (s *site) everythingOpenTo(link string) string {
	var all strings.Builder
	s.check(s.server.Publish(s.t.Context(), locale.French, func(_ string, content []byte) error { _, err := all.Write(content); return err }))
	fill := strings.NewReplacer("{$}", "", "{id}", "open", "{token}", strings.TrimPrefix(link, "/p/"), "{entrant}", "1", "{match}", "1", "{round}", "1", "{player}", "1")
	var paths []string
	for _, route := range s.server.Routes() {
		for _, file := range []string{"entrants.csv", "standings.csv", "slips.csv", "register.csv", "list.pdf"} {
			if path := strings.ReplaceAll(fill.Replace(route.Path), "{file}", file); route.Method == http.MethodGet && !slices.Contains(paths, path) {
				paths = append(paths, path, path+"?by=R%C3%A9gime")
			}
		}
	}
	for _, path := range []string{"", "/entrants", "/standings", "/teams", "/record", "/matches", "/matches/1", "/matches/1/report", "/history"} {
		paths = append(paths, "/api/v1/tournaments/open"+path)
	}
	for _, path := range paths {
		all.WriteString(s.visitor().get(path).body)
	}
	return all.String()
}

func TestHiddenListsAndPrivateColumnsReachNobodyElse(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	door := api.New(s.club.Club, slog.New(slog.DiscardHandler))
	s.server.Mount("/api/", door)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	desk, aude := s.organiser(), s.link("Aude")+"/t/open/list"
	desk.acted("/desk/t/open/register", url.Values{"name": {"Régime"}, "kind": {"text"}})
	desk.acted("/desk/t/open/entrants/1", url.Values{"army": {"SECRET-earlier"}, "total": {"50"}, "cell_regime": {"SECRET-diet"}})
	desk.acted("/desk/t/open/lists", url.Values{"deadline": {"2026-03-03T12:00"}})
	desk.acted("/desk/t/open/entrants/1", url.Values{"army": {"SECRET-army"}, "total": {"50"}})
	s.visitor().acted(aude, url.Values{"list": {"SECRET-returned"}})
	desk.acted("/desk/t/open/lists/1/review", url.Values{"reason": {"SECRET-remark"}})
	s.visitor().get(aude).shows(t, "SECRET-remark", "SECRET-army")
	s.club.SetTime(s.club.Now().Add(48 * time.Hour))
	s.visitor().acted(aude, withFile("file", "%PDF-1.4 SECRET-list <script>alert(1)</script>"))
	if got := s.visitor().post(aude, url.Values{"list": {"again"}}); got.status != http.StatusConflict {
		t.Errorf("a list after the deadline: status %d", got.status)
	}
	s.draw("open")
	desk.acted("/desk/t/open/slips/1?form=slip", url.Values{"a_total": {"50"}, "a_lost": {"3"}, "b_total": {"50"}, "b_lost": {"9"}})
	desk.get("/desk/t/open/entrants/1").shows(t, "SECRET-army", "SECRET-diet")

	secret := regexp.MustCompile(`SECRET-\w+|` + base64.StdEncoding.EncodeToString([]byte("%PDF-1")))
	open := s.everythingOpenTo(s.link("Brice"))
	if found := secret.FindAllString(open, -1); found != nil || !strings.Contains(open, `"name":"Aude"`) {
		t.Errorf("before the reveal, others can read %v", found)
	}
	if got := s.visitor().post(s.link("Brice")+"/t/open/list?entrant=1", url.Values{"list": {"forged"}}); got.status == http.StatusSeeOther {
		t.Error("a late list was taken")
	}

	desk.acted("/desk/t/open/lists/reveal", url.Values{"confirm": {"1"}})
	open = s.everythingOpenTo(s.link("Brice"))
	for text, public := range map[string]bool{"SECRET-army": true, "SECRET-list": true, "SECRET-diet": false, "SECRET-remark": false, "SECRET-returned": false} {
		if strings.Contains(open, text) != public {
			t.Errorf("after the reveal, %s is public: %v", text, !public)
		}
	}
	for _, path := range []string{"/pairings", "/print/tables", "/print/names", "/print/slips"} {
		s.visitor().get("/t/open"+path).shows(t, "SECRET-army")
	}
}

func TestUploadsCannotRunAsAPage(t *testing.T) {
	t.Parallel()
	const script = `<html><svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	desk := s.organiser()
	desk.acted("/desk/t/open/lists", nil)
	desk.acted("/desk/t/open/lists/1", withFile("file", script))
	desk.acted("/desk/t/open/lists/2", withFile("file", "%PDF-"+script))
	desk.acted("/desk/t/open/lists/reveal", url.Values{"confirm": {"1"}})
	for entrant, kind := range []string{"text/plain; charset=utf-8", "application/pdf"} {
		h := s.visitor().get("/t/open/lists/" + strconv.Itoa(entrant+1) + "/list.html").header
		if h.Get("Content-Type") != kind || !strings.HasPrefix(h.Get("Content-Disposition"), "attachment") ||
			h.Get("X-Content-Type-Options") != "nosniff" || !strings.HasSuffix(h.Get("Content-Security-Policy"), "sandbox") {
			t.Errorf("list %d is served with %v", entrant+1, h)
		}
	}
	s.visitor().get("/t/open/lists").shows(t, "&lt;script&gt;")
	for content, status := range map[string]int{"PK\x03\x04\x00\x00\x08\x00\x00\x00": 422, "%PDF-" + strings.Repeat("x", 2<<20): 413, " ": 422} {
		if got := desk.post("/desk/t/open/lists/1", withFile("file", content)); got.status != status {
			t.Errorf("%.10q: status %d, want %d", content, got.status, status)
		}
	}

	if got := desk.post("/desk/club/logo", withFile("logo", script)); got.status != http.StatusUnprocessableEntity {
		t.Errorf("a page as a logo: status %d", got.status)
	}
	desk.acted("/desk/club/logo", withFile("logo", tinyPNG()+script))
	logo := regexp.MustCompile(`/logo/\w+\.png`).FindString(s.visitor().get("/").body)
	if h := s.visitor().get(logo).header; h.Get("Content-Type") != "image/png" || h.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("the logo %q is served with %v", logo, h)
	}
}

func TestAMemberPlaysForTheirPair(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("duo", "duel", terms.Knockout, "Chloé")
	s.organiser().acted("/desk/t/duo/entrants", url.Values{"name": {"Les Jumeaux"}, "members": {"Alain & Bruno"}})
	s.draw("duo")
	s.visitor().get(s.link("Bruno")).shows(t, "Chloé", `/t/duo/m/1`)
	s.visitor().post(s.link("Bruno")+"/t/duo/m/1?form=orders", ordersInputs(losingOrders))
	if awaited := s.tournament("duo").Match(1).Awaited(); len(awaited) != 1 || awaited[0] != 1 {
		t.Errorf("awaited: %v", awaited)
	}
	s.club.Must(refereeing.CloseMatches(t.Context(), s.club.Club, club.Terminal(), "duo"))
	s.visitor().get("/players/3").shows(t, "Alain", "duo", "25")
}

func TestAConventionsPages(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b, desk := s.organiserTab(), s.organiser()
	s.stage("double", "Coupe d’hiver", "duel", terms.DoubleElimination, 13, 2)
	s.create("open", "battle", terms.Swiss)
	const at = "/desk/t/open"
	desk.acted(at+"/settings", url.Values{"title": {"Open de Lyon"}, "pools": {"2"}})
	desk.acted(at+"/programme", url.Values{
		"first_day": {"2026-03-07"}, "last_day": {"2026-03-08"}, "place": {"Salle des fêtes, Lyon"}, "fee": {"25"},
		"description": {"Quatre rondes de DBM.\n\nApportez vos décors."}, "timetable": {"8h30 Accueil\n9h\n12h30 Déjeuner\n14h\n2026-03-08 9h"},
	})
	sheet := "Nom;Armée;Équipe;Club;Catégorie;Payé\n"
	for i, name := range cast(8)[4:] {
		sheet += name + ";Romains;" + []string{"Rouges", "Bleus"}[i%2] + ";Lyon;" + []string{"Junior;oui", "Senior;10"}[i/2] + "\n"
	}
	desk.acted(at+"/entrants/import", url.Values{"pasted": {sheet}})
	desk.acted(at+"/lists", url.Values{"deadline": {"2026-03-05T20:00"}})
	desk.acted(at+"/lists/1", url.Values{"list": {"12 légionnaires\n4 auxiliaires"}})
	s.openSignUps("open", 6)
	visit := func(name, path, text string) {
		t.Helper()
		b.Open(path)
		b.See(text)
		b.inspect("desk-" + name)
	}
	visit("event", "/t/open", "Il reste 2 places")
	visit("event-desk", at+"/programme", "Premier jour")
	visit("register", at+"/register", "15 € à payer")
	visit("lists-desk", at+"/lists", "Liste remise")
	visit("list-desk", at+"/lists/1", "12 légionnaires")
	visit("list-own", s.link(cast(8)[5])+"/t/open/list", "Collez la liste")
	desk.acted(at+"/lists/reveal", url.Values{"confirm": {"1"}})
	s.draw("open")
	for match := range 2 {
		desk.acted(at+"/slips/"+strconv.Itoa(match+1)+"?form=slip", url.Values{"a_total": {"50"}, "a_lost": {"3"}, "b_total": {"50"}, "b_lost": {"9"}})
	}
	desk.acted(at+"/entrants/1/adjust", url.Values{"points": {"2,5"}, "reason": {"Peinture"}})
	desk.acted("/desk/seasons/2026", url.Values{"title": {"2026"}, "best": {"1"}, "formula": {"10 * (field - rank + 1)"}})
	desk.acted("/desk/seasons/2026/events", url.Values{"title": {"Nantes"}, "weight": {"1,5"}, "pasted": {"rang;nom\n1;Zoé\n2;" + cast(8)[4]}})
	visit("pools-pairings", "/t/open/pairings", "Ronde 1, poule 2")
	visit("pools-standings", "/t/open/standings", "+2,5 (Peinture)")
	visit("prizes", "/t/open/standings?by=category", "Junior")
	visit("prizes-projector", "/t/open/projector?by=category&value=junior", "Junior")
	visit("teams", "/t/open/teams", "Rouges")
	visit("lists", "/t/open/lists", "4 auxiliaires")
	visit("double-elimination", "/t/double", "Tableau des perdants")
	visit("circuit-desk", "/desk/seasons/2026/events", "Compter une épreuve extérieure")
	visit("circuit", "/seasons/2026", "Nantes (× 1,5)")
	s.visitor().get("/seasons/2026").shows(t, "<s>Nantes · rang 2 sur 2", "10 × 1,5 = 15 points</s>")
}

func TestATotalOfMembersIsMarkedWhileOneOfThemPlays(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	plan := s.club.Plan("open", "battle", terms.Swiss, "Ann", "Bob", "Cy", "Dee")
	plan.Entries[0].Club = "Lyon"
	s.club.Create(plan)
	s.draw("open")
	if body := s.visitor().get("/t/open/teams?by=club").body; strings.Count(body, `class="pending"`) != 1 {
		t.Errorf("the total is not marked as provisional: %s", body)
	}
}
