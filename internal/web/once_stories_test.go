package web

import (
	"net/url"
	"regexp"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/mail/mailtest"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// formStories send every form of the site between them, each story in a club of
// its own. A new form is one more line in a story, or a new story.
var formStories = map[string]func(impatient){
	"weekend":    weekendForms,
	"convention": conventionForms,
	"duels":      duelForms,
	"rulebooks":  rulebookForms,
	"bouts":      boutForms,
	"sign-ups":   signUpForms,
	"challenges": challengeForms,
	"members":    memberForms,
	"letters":    letterForms,
	"players":    playerForms,
	"seasons":    seasonForms,
	"mail":       mailForms,
	"mail holds": mailHoldForms,
	"club":       clubForms,
	"webhooks":   webhookForms,
	"discord":    discordForms,
	"organisers": organiserForms,
	"helpers":    helperForms,
	"computer":   computerForms,
	"restoring":  restoringForms,
}

func weekendForms(v impatient) {
	const t = "/desk/t/open"
	v.desk("/desk/tournaments/new?game=battle", "title=Open&format=swiss&seeding=listed&grade=petit&pasted=Aude%0ABrice")
	v.desk(t+"/entrants", "name=Chloé")
	v.desk(t+"/entrants/import", "pasted=Denis%0AElsa%0AFanny")
	v.desk(t+"/entrants/1", "club=Lyon")
	v.desk(t+"/check-in", "entrant=1&entrant=2&entrant=3&entrant=4&entrant=5")
	v.desk(t+"/withdraw-absent", "")
	v.desk(t+"/entrants/6/return", "")
	v.desk(t+"/entrants/6/sit-out", "round=2")
	v.desk(t+"/draft", "")
	v.desk(t+"/draft/discard", "")
	v.desk(t+"/draft", "edit=pair&entrant=1&entrant=2")
	v.desk(t+"/draft/publish", v.hidden(t+"/draft", `name="version"`))
	v.desk(t+"/clock", "")
	v.desk(t+"/clock/pause", "")
	v.desk(t+"/deadline", "deadline=2026-03-02T18:00")
	const slip = "a_total=50&a_lost=3&b_total=50&b_lost=10"
	v.desk(t+"/slips/1", "form=slip&"+slip)
	second := v.tournament("open").Match(2)
	v.anyone(v.link(v.tournament("open").Name(second.Sides[0]))+"/t/open/m/2?form=report", slip)
	v.desk(t+"/slips/2/button", v.hidden(t+"/slips?table=2", `value="confirm-`))
	third := v.tournament("open").Match(3)
	sheet := "name;total;lost;routed;demoralised\n" + v.tournament("open").Name(third.Sides[0]) + ";50;1;0;0\n" + v.tournament("open").Name(third.Sides[1]) + ";50;9;0;0"
	v.desk(t+"/slips/import", "pasted="+url.QueryEscape(sheet))
	v.desk(t+"/undo", "step="+strconv.Itoa(v.tournament("open").LastUndoable()))
	v.desk(t+"/entrants/"+strconv.Itoa(third.Sides[0])+"/withdraw", "")
	v.desk(t+"/settings", "title=Open+d’hiver&format=swiss&seeding=listed&grade=petit")
	v.desk(t+"/cancel", "reason=Neige")
}

func duelForms(v impatient) {
	const t = "/desk/t/chlem"
	v.create("chlem", "duel", terms.Knockout, "Aude", "Brice", "Chloé", "Denis", "Elsa", "Fanny", "Gaël")
	v.desk(t+"/house", "house=random")
	v.desk(t+"/own-hero", "player=7")
	v.desk(t+"/draw", "")
	orders := ordersInputs(losingOrders).Encode()
	v.anyone(v.link("Aude")+"/t/chlem/m/1?form=orders", orders+"&final=1")
	v.anyone(v.link("Aude")+"/standing", orders)
	v.desk("/desk/players/2/standing", orders)
	v.desk(t+"/m/2/play?form=orders-a", orders)
	v.desk(t+"/m/2/deadline", "deadline=2026-03-20T18:00")
	v.desk(t+"/m/2/close", "")
	v.desk(t+"/m/3/award", "winner=a&reason=Appel")
	v.desk(t+"/close", "")
	v.desk(t+"/resume", "")

	const practice = "/tools/practice?house=random"
	seal := regexp.MustCompile(`name="seal" value="(\w+)"`).FindStringSubmatch(v.visitor().get(practice).body)
	v.anyone(practice, orders+"&seal="+seal[1])
}

func boutForms(v impatient) {
	v.desk("/desk/fighters", "name=Aude&strength=1")
	v.desk("/desk/fighters/1/sheet", "strength=2")
	v.desk("/desk/fighters/1/wounds", "date=2026-03-01&wound=light&location=leg")
	v.desk("/desk/fighters/1/wounds/1/remove", "")
	v.desk("/desk/bouts", "a_name=Aude&b_name=Roland&b_strength=1&how=announce")
	v.desk("/desk/bouts/1/play/pass-1", "")
	v.desk("/desk/bouts/1/void", "reason=Erreur")
}

func signUpForms(v impatient) {
	const t = "/desk/t/chlem/sign-ups"
	v.create("chlem", "duel", terms.Knockout, "Aude")
	v.desk(t, "places=2")
	for _, name := range []string{"Brice", "Chloé", "Denis"} {
		v.anyone("/join/"+v.signUps("chlem").Token, "name="+name)
	}
	waiting := v.signUps("chlem").Waiting
	v.desk(t+"/"+strconv.Itoa(waiting[0].ID)+"/accept", "")
	v.desk(t+"/decline", "application="+strconv.Itoa(waiting[1].ID))
	v.desk(t+"/close", "")
}

func playerForms(v impatient) {
	v.desk("/desk/players", "name=Alix")
	v.desk("/desk/players", "name=Alyx")
	v.desk("/desk/players/1", "name=Alix&club=Lyon")
	v.desk("/desk/players/1/link", "")
	v.desk("/desk/players/1/merge", "other=Alyx")
	v.desk("/desk/players/1/export", "")
	v.desk("/desk/players/1/erase", "")
}

func seasonForms(v impatient) {
	const s = "/desk/seasons/2026"
	v.desk("/desk/seasons", "title=2026")
	v.desk(s, "title=2026&reset=1")
	v.desk(s+"/opening", "name=Aude&points=12")
	v.desk(s+"/openings", "pasted="+url.QueryEscape("name;points\nBrice;7"))
	v.desk(s+"/adjustments", "name=Aude&points=5&reason=Arbitrage")
}

func mailForms(v impatient) {
	v.create("chlem", "duel", terms.Knockout, "Aude", "Brice")
	v.desk("/desk/players/1", "name=Aude&email=aude@club.example")
	v.draw("chlem")
	v.desk("/desk/mail/replies", "hero=chlem/Aude&reply="+url.QueryEscape(losingOrders))
	waiting, err := notices.Outbox(v.t.Context(), v.club.Club, club.Terminal(), true, club.Page{})
	v.check(err)
	v.desk("/desk/mail/"+strconv.Itoa(waiting[0].ID)+"/retry", "")
	v.desk("/desk/mail/"+strconv.Itoa(waiting[0].ID)+"/dismiss", "")
	provider := mailtest.Start(v.t, v.club.Now)
	v.desk("/desk/mail/account", url.Values{
		"address": {mailtest.Address}, "password": {mailtest.Password},
		"smtp": {provider.SMTP}, "smtp_security": {"none"}, "imap": {provider.IMAP}, "imap_security": {"none"},
	}.Encode())
	v.desk("/desk/mail/test", "")
	v.desk("/desk/mail/forget", "")
}

func mailHoldForms(v impatient) {
	provider := mailtest.Start(v.t, v.club.Now)
	provider.BecomeOutlook(3599).Decide("")
	v.site = newSiteWith(v.t, Config{Mail: provider.Network()})
	v.create("chlem", "duel", terms.Knockout, "Aude", "Brice")
	v.desk("/desk/players/1", "name=Aude&email=aude@club.example")
	v.draw("chlem")
	v.answerCall("a.ude@club.example")
	v.missMail()
	for _, action := range []string{"replies/1/address", "replies/1/read", "unfetched/1/skip", "retry", "send-old", "clear", "dismiss"} {
		v.desk("/desk/mail/"+action, "")
	}
	application := "microsoft_address=" + mailtest.Outlook + "&client_id=" + mailtest.ClientID
	v.desk("/desk/mail/microsoft", application)
	v.desk("/desk/mail/microsoft/finish", application+"&device_code=device&interval=1")
}

func clubForms(v impatient) {
	v.desk("/desk/example", "")
	v.desk("/desk/example/remove", "")
	v.desk("/desk/club", "club=Cercle&language=fr&zone=Europe/Paris")
	v.desk("/desk/resume", "")
	v.desk("/desk/date?shown="+strconv.FormatInt(v.club.Now().Unix(), 10), "")
	v.desk("/desk/club/tokens", "name=Robot")
	v.desk("/desk/club/tokens/revoke", "name=Robot")
	v.desk("/desk/players", "name=Aude")
	v.desk("/desk/backups", "")
	_, err := backup.Keep(v.t.Context(), v.club.Club)
	v.check(err)
	kept, err := backup.List(v.club.Club, club.Terminal())
	v.check(err)
	v.desk("/desk/backups/kept", "name="+kept[0].Name)
}

func organiserForms(v impatient) {
	invitation := regexp.MustCompile(`/setup/\w+`).FindString(v.desk("/desk/organisers/invite", "").body)
	v.anyone(invitation, "name=Second&password="+testPassword)
	v.desk("/desk/organisers/revoke", "")
	signedIn := v.anyone("/sign-in", "name=Second&password="+testPassword)
	token := regexp.MustCompile(`=(\w+)`).FindStringSubmatch(signedIn.header.Get("Set-Cookie"))[1]
	v.sendAs(client{site: v.site, token: token}, "/sign-out", "")
	v.desk("/desk/organisers/remove", "name=Second")
	v.desk("/desk/organisers/password", "present="+testPassword+"&password=un autre mot de passe")
}
