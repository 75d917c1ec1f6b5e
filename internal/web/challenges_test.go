package web

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (s *site) allowChallenges(names ...string) {
	s.check(s.club.ChangeSettings(s.t.Context(), club.Terminal(), club.SettingsChange{Players: club.PlayerSettingsChange{Challenges: new(true)}}))
	for _, name := range names {
		_, err := contacts.AddPlayer(s.t.Context(), s.club.Club, club.Terminal(), club.Entry{Name: name})
		s.check(err)
	}
}

func (s *site) actorOf(name string) club.Actor {
	p, err := s.club.PlayerNamed(s.t.Context(), name)
	s.check(err)
	return club.AsPlayer(p.ID)
}

// arrangeChallenges has a newcomer, who is on the ladder below a player, challenge them in
// each game. They have sealed their orders in the first and spoken in the second; the third is open.
func (s *site) arrangeChallenges(player string) {
	ctx, c := s.t.Context(), s.club.Club
	s.allowChallenges(markup + " E")
	rival := s.actorOf(markup + " E")
	s.check(ladders.Open(ctx, c, club.Terminal(), "duel", ""))
	for _, member := range []club.Actor{s.actorOf(player), rival} {
		s.check(ladders.Join(ctx, c, member, "duel", member.Player()))
	}
	sealed, err := duel.ParseOrders(sealedOrders)
	s.check(err)
	moves := []game.Move{duels.Seal{Side: rules.A, Orders: sealed, Final: true}, bouts.Engage{Pass: 1, Text: markup}, nil}
	for i, gameID := range []string{"duel", "bout", "battle"} {
		ch, err := challenges.Issue(ctx, c, rival, challenges.New{Game: gameID, Opponent: player, Ladder: i == 0})
		if s.check(err); moves[i] != nil {
			ch, err = challenges.Accept(ctx, c, s.actorOf(player), ch.ID)
			s.check(err)
			s.club.Must(playing.Play(ctx, c, rival, ch.Tournament, false, club.Move{Match: 1, Move: moves[i]}))
		}
	}
	_, err = fighters.Propose(ctx, c, rival, game.Values{"strength": "3"})
	s.check(err)
}

func TestTwoPhonesGoFromChallengeToResultInEveryGame(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.allowChallenges("Alix", "Basile")
	s.check(s.club.ChangeSettings(t.Context(), club.Terminal(), club.SettingsChange{Games: new(s.club.Games().IDs())}))
	alix, basile := s.browser(), s.browser()
	for _, b := range []*browsertest.Browser{alix, basile} {
		b.Phone()
		b.Hurry()
	}
	// Whoever waits never reloads: their page must follow by itself.
	arrange := func(gameID string) {
		basile.Open(s.link("Basile"))
		alix.Open(s.link("Alix"))
		alix.Fill("opponent", "basile")
		alix.Fill("game", gameID)
		alix.Click("Envoyer le défi")
		alix.See("Vous avez défié Basile")
		basile.See("Alix vous défie")
		basile.Screenshot("challenge-incoming-phone")
		basile.Click("Relever le défi")
		alix.See("À vous de jouer")
	}
	seal := func(b *browsertest.Browser, orders string) {
		typeOrders(b, orders)
		b.Click("Sceller la stratégie")
	}

	arrange("duel")
	alix.Audit()
	alix.Screenshot("challenge-orders-phone")
	seal(alix, losingOrders)
	alix.See("Rien à faire pour l’instant")
	seal(basile, winningOrders)
	delays := browsertest.Eval[[]string](basile, `[...document.querySelectorAll(".duel-rounds > div, .unveiled-last")].map((e) => getComputedStyle(e).animationDelay)`)
	if got := strings.Join(delays, " "); got != "0.4s 1.2s 2s 2.8s 3.6s 4.4s" {
		t.Errorf("the rounds and the verdict show after %s", got)
	}
	basile.See("Vous l’emportez", "Votre cote passe à 1662 (+162)")
	alix.See("Vous vous inclinez")
	alix.Await("document.getAnimations().forEach((a) => a.finish()) ?? true")
	alix.Audit()
	alix.Screenshot("challenge-result-phone")
	alix.Click("Revanche")
	basile.See("Alix vous défie")
	basile.Click("Décliner")
	alix.See("Basile a décliné")

	arrange("bout")
	for pass := 1; !s.tournament("bout-1").Finished(); pass++ {
		engage := "Engager la passe " + strconv.Itoa(pass)
		alix.See(engage)
		alix.Fill("role_play", "Touché <b>"+strconv.Itoa(pass))
		alix.Click(engage)
		basile.See("Touché <b>" + strconv.Itoa(pass))
		basile.Screenshot("challenge-bout-phone")
		basile.Click(engage)
	}
	alix.See("Revanche", "Votre cote")
	alix.Audit()

	arrange("battle")
	for input, figure := range map[string]string{"a_total": "50", "a_lost": "3,5", "b_total": "50", "b_lost": "4,5"} {
		alix.Fill(input, figure)
	}
	alix.Click("Envoyer la feuille")
	basile.See("Confirmer cette feuille")
	basile.Click("Confirmer cette feuille")
	alix.See("Vous l’emportez")

	alix.Open("/players/1")
	alix.See("Face-à-face", "provisoire", "(−162)")
	alix.Audit()
	alix.Screenshot("profile-rated-phone")
}

func TestNobodyAnswersPlaysOrSpeaksForAnother(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.allowChallenges("Alix", "Céleste")
	s.arrangeChallenges("Alix")
	before, challenger := s.revision(), markup+" E"
	for _, try := range []struct {
		name, path, form string
		status           int
	}{
		{"Céleste", "/challenges/3", "answer=accept", http.StatusForbidden},
		{challenger, "/challenges/3", "answer=accept", http.StatusForbidden},
		{challenger, "/challenges/3", "answer=decline", http.StatusForbidden},
		{"Alix", "/challenges/3", "answer=withdraw", http.StatusForbidden},
		{"Céleste", "/challenges/1/play?form=orders", ordersInputs(losingOrders).Encode(), http.StatusForbidden},
		{"Alix", "/challenges/1/play?form=orders-a", ordersInputs(losingOrders).Encode(), http.StatusConflict},
		{"Céleste", "/challenges/2/play?form=engage-1", "role_play=x", http.StatusForbidden},
		{"Céleste", "/t/bout-1/m/1?form=engage-1", "role_play=x", http.StatusForbidden},
		{challenger, "/challenges/2/play?form=engage-1", "role_play=x", http.StatusConflict},
		{challenger, "/challenges/2/play?form=roll", "", http.StatusConflict},
		{"Céleste", "/t/duel-1", "do=withdraw&confirm=1", http.StatusForbidden},
	} {
		form, err := url.ParseQuery(try.form)
		s.check(err)
		got := s.visitor().post(s.link(try.name)+try.path, form)
		if got.status != try.status || showsOrders(got.body, sealedOrders) || s.revision() != before {
			t.Errorf("%s, %s %s: status %d, want %d and nothing changed or shown", try.name, try.path, try.form, got.status, try.status)
		}
	}
}

func TestAPlayerLooksAfterTheirOwnPlace(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Basile", "Céleste", "Damien")
	s.allowChallenges("Alix", "Elsa")
	do := func(name, form string, want int) {
		t.Helper()
		values, err := url.ParseQuery(form)
		s.check(err)
		if got := s.visitor().post(s.link(name)+"/t/open", values); got.status != want {
			t.Fatalf("%s, %s: status %d, want %d", name, form, got.status, want)
		}
	}
	do("Alix", "do=enter", http.StatusConflict)
	s.openSignUps("open", 4)
	do("Alix", "do=enter&army=Huns", http.StatusSeeOther)
	do("Elsa", "do=enter", http.StatusSeeOther)
	if page := s.visitor().get(s.link("Elsa")).body; !strings.Contains(page, "liste d’attente") || s.tournament("open").FieldSize() != 4 {
		t.Error("a full tournament does not put Elsa on its waiting list")
	}
	do("Alix", "do=check-in", http.StatusSeeOther)
	do("Alix", "do=sit-out&round=2", http.StatusSeeOther)
	s.draw("open")
	do("Alix", "do=withdraw", http.StatusConflict) // it asks first
	open := s.tournament("open")
	if e := open.Entrant(4); !e.CheckedIn || len(e.SitsOut) != 1 || e.Withdrawn || open.Sheet(4, open.Labels)["army"] != "Huns" {
		t.Errorf("Alix is %+v", e)
	}
	do("Alix", "do=withdraw&confirm=1", http.StatusSeeOther)
	if !s.tournament("open").Entrant(4).Withdrawn {
		t.Error("Alix is still in")
	}
	offered := func() bool {
		return strings.Contains(s.visitor().get(s.link("Elsa")).body, "Quitter la liste d’attente")
	}
	if !offered() {
		t.Error("once sign-ups are closed, Elsa cannot leave the waiting list")
	}
	if do("Elsa", "do=withdraw", http.StatusSeeOther); offered() {
		t.Error("Elsa still waits")
	}
}

func TestAProposedSheetCountsOnceAcceptedAndUndoesNothingElse(t *testing.T) {
	t.Parallel()
	s, ctx := newSite(t), t.Context()
	save := func(sheet game.Values) {
		_, err := fighters.SaveFighter(ctx, s.club.Club, club.Terminal(), "Alix", sheet)
		s.check(err)
	}
	save(game.Values{"strength": "1", "charisma": "1"})
	s.visitor().post(s.link("Alix")+"/sheet", url.Values{"strength": {"2"}, "charisma": {"1"}})
	s.visitor().post(s.link("Alix")+"/sheet", url.Values{"strength": {"9"}, "charisma": {"1"}})
	save(game.Values{"charisma": "4"})
	if got := s.organiser().post("/desk/proposals/1", url.Values{"accept": {"1"}}); got.status != http.StatusConflict {
		t.Errorf("accepting a proposal that was replaced: status %d", got.status)
	}
	s.organiser().acted("/desk/proposals/2", url.Values{"accept": {"1"}})
	if f, err := fighters.FindFighter(ctx, s.club.Club, 1); err != nil || f.Sheet["strength"] != "9" || f.Sheet["charisma"] != "4" {
		t.Errorf("the sheet is %v, %v", f.Sheet, err)
	}
}

func TestAFighterIsToldWhatStandsInTheWay(t *testing.T) {
	t.Parallel()
	s, ctx := newSite(t), t.Context()
	s.allowChallenges("Alix", "Basile")
	book, err := rulebooks.Chosen(ctx, s.club.Club, "game = \"bout\"\nbonuses = [{ from = 3, bonus = -1 }]")
	s.check(err)
	_, err = rulebooks.Add(ctx, s.club.Club, club.Terminal(), "ours", book)
	s.check(err)
	_, _, err = rulebooks.Adopt(ctx, s.club.Club, club.Terminal(), "ours", true)
	s.check(err)
	s.visitor().post(s.link("Alix")+"/challenges", url.Values{"game": {"bout"}, "opponent": {"Basile"}})
	s.visitor().post(s.link("Basile")+"/challenges/1", url.Values{"answer": {"accept"}})
	s.visitor().post(s.link("Alix")+"/challenges/1/play?form=engage-1", url.Values{"role_play": {"Faquin"}})
	_, err = fighters.AddWound(ctx, s.club.Club, club.Terminal(), s.actorOf("Basile").Player(), game.Values{"wound": "grave", "date": s.club.Now().Format(time.DateOnly)})
	s.check(err)
	body := s.visitor().get(s.link("Alix") + "/challenges/1").body
	for _, want := range []string{"pas encore de caractéristiques", "Basile ne peut pas combattre", "ce sera un forfait", "un mot pour les dés", "<blockquote>"} {
		if !strings.Contains(body, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if body := s.organiser().get("/desk/challenges").body; !strings.Contains(body, "Duel au D12</summary>") {
		t.Error("a ladder that was never opened does not name its game")
	}
}

func TestAClubCanSwitchTheCoachOff(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile")
	s.organiser().acted("/desk/club/players", url.Values{"challenge_days": {"14"}})
	for _, path := range []string{"/tools/coach", "/tools/coach/reply?name=Alix", "/tools/coach/perfect", "/tools/practice"} {
		if got := s.visitor().get(path); got.status != http.StatusNotFound || strings.Contains(got.body, "<form class=\"card\"") {
			t.Errorf("%s: status %d", path, got.status)
		}
	}
	for _, path := range []string{"/tools", "/players/1", s.link("Alix")} {
		if body := s.visitor().get(path).body; strings.Contains(body, "/tools/coach") || strings.Contains(body, "/tools/practice") {
			t.Errorf("%s still leads to the coach", path)
		}
	}
}

func challengeForms(v impatient) {
	v.allowChallenges("Aude", "Brice")
	v.desk("/desk/club/players", "challenges=1&challenge_days=7&coach=1")
	v.desk("/desk/ladders/bout", "reach=2")
	v.desk("/desk/ladders/bout/members", "name=Brice")
	v.anyone(v.link("Aude")+"/ladders/bout", "do=join")
	v.anyone(v.link("Aude")+"/challenges", "game=bout&opponent=Brice&ladder=1")
	v.anyone(v.link("Brice")+"/challenges/1", "answer=accept")
	v.anyone(v.link("Brice")+"/challenges/1/play?form=engage-1", "role_play=Faquin")
	v.desk("/desk/challenges/1/redact", "remark=1")
	v.desk("/desk/challenges/1/void", "reason=Erreur")
}

func memberForms(v impatient) {
	v.create("chlem", "duel", terms.Knockout, "Aude", "Brice")
	v.anyone(v.link("Aude")+"/t/chlem", "do=withdraw")
	v.anyone(v.link("Aude")+"/settings", "language=en")
	v.anyone(v.link("Aude")+"/sheet", "strength=2")
	v.desk("/desk/proposals/1", "accept=1")
}
