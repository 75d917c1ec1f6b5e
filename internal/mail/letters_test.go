package mail

import (
	"bytes"
	"net/mail"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

var referee = club.Terminal()

// newMembers is a post whose cup is between two others. Those whose name starts with "E" read English.
func newMembers(t *testing.T, names ...string) *post {
	p := newPost(t, nil, "Xavier", "Yves")
	p.allow(club.PlayerSettingsChange{Challenges: new(true)})
	for _, name := range names {
		entry := club.Entry{Name: name, Addresses: []string{addressOf(name)}}
		if name[0] == 'E' {
			entry.Language = "en"
		}
		must(contacts.AddPlayer(t.Context(), p.club.Club, referee, entry))
	}
	return p
}

func (p *post) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *post) allow(change club.PlayerSettingsChange) {
	p.check(p.club.ChangeSettings(p.t.Context(), referee, club.SettingsChange{Players: change}))
}

func (p *post) player(name string) int { return must(p.club.PlayerNamed(p.t.Context(), name)).ID }

func (p *post) circulate(c notices.Circular) []locale.Message {
	done := must(notices.Circulate(p.t.Context(), p.club.Club, referee, c, true))
	p.pass()
	return done
}

func (p *post) entered(name string) bool {
	t := must(p.club.Tournament(p.t.Context(), "open"))
	e := t.Entrant(t.EntrantOf(p.player(name)))
	return e != nil && !e.Withdrawn
}

// say replies to a mail, and returns the one answer.
func (p *post) say(name string, to received, text, subject string, words ...string) received {
	p.t.Helper()
	p.reply(name, to, text)
	p.pass()
	return p.only(name, subject, words...)
}

// help gets a player a first mail to answer.
func (p *post) help(name string) received {
	p.t.Helper()
	p.write(addressOf(name), "Subject: help", "")
	p.pass()
	return p.only(name, "Arbitre", "STOP")
}

func TestPlayersEnterAndWithdrawByMail(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Aude", "Edgar", "Brice")
	p.club.Create(p.club.Plan("open", "bout", terms.Swiss))
	p.circulate(notices.Circular{Tournament: "open", To: notices.NotEntered, Text: "Venez nombreux."})
	aude, edgar := p.only("Aude", "appel à inscriptions", "Venez nombreux.", "INSCRIPTION"), p.only("Edgar", "call for entries", "JOIN")

	aude = p.say("Aude", aude, "Bonjour,\n\nJe m’inscris !\nAude", "réponse", "inscri")
	edgar = p.say("Edgar", edgar, "Yes", "answer", "You are entered")
	p.reply("Brice", p.only("Brice", "appel"), "Non merci, pas cette fois")
	p.pass()
	if p.inbox("Brice"); !p.entered("Aude") || !p.entered("Edgar") || p.entered("Brice") {
		t.Fatal("the wrong players are in")
	}

	p.club.Must(refereeing.Draw(t.Context(), p.club.Club, referee, "open", time.Time{}))
	p.pass()
	p.only("Aude", "votre rencontre", "Edgar")
	p.only("Edgar", "your match", "Aude")
	p.say("Aude", aude, "classement", "réponse", "Edgar", "Points")
	question := p.say("Edgar", edgar, "withdraw", "please confirm", "forfeit")
	if !p.entered("Edgar") {
		t.Fatal("a match was forfeited unasked")
	}
	p.reply("Edgar", question, "yes")
	if p.pass(); p.entered("Edgar") {
		t.Fatal("Edgar is still in")
	}
}

func TestAChallengeIsMadeAndPlayedByMail(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Aude", "Edgar")
	aude := p.help("Aude")
	p.say("Aude", aude, "Défi Edgard", "réponse", "Edgar", "AIDE")
	p.say("Aude", aude, "Défi : Edgar", "réponse", "Edgar")
	p.reply("Edgar", p.only("Edgar", "Aude challenges you", "ACCEPT"), "Accept")
	p.pass()
	p.reply("Edgar", p.inbox("Edgar", "your orders", "answer")[0], strong+"\nfinal")
	p.reply("Aude", p.only("Aude", "Défi"), weak+"\nfinal")
	p.pass()
	if ch := must(challenges.Find(t.Context(), p.club.Club, 1)); !must(p.club.Tournament(t.Context(), ch.Tournament)).Finished() {
		t.Fatalf("the challenge stands at %+v", ch)
	}
	p.Collect(addressOf("Aude"))
	p.Collect(addressOf("Edgar"))
	p.say("Aude", aude, "je défie Edgar, bataille", "réponse", "Bataille DBM")
	p.say("Aude", aude, "je défie Edgar, bataille", "réponse", "déjà")
	p.say("Edgar", p.only("Edgar", "challenges you", "DBM"), "decline", "answer")
	p.only("Aude", "Votre défi avec Edgar", "Edgar")
}

func TestALadderIsClimbedByMailWhateverIsTurnedOff(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Aude", "Edgar")
	p.check(ladders.Open(t.Context(), p.club.Club, referee, "duel", ""))
	edgar := p.say("Edgar", p.say("Edgar", p.help("Edgar"), "ladder", "answer", "on the ladder"), "STOP", "answer", "only the calls")
	aude := p.say("Aude", p.help("Aude"), "échelle", "réponse")
	p.say("Aude", aude, "défi Edgar, bout", "réponse")
	p.inbox("Edgar")
	p.say("Aude", aude, "défi Edgar, échelle", "réponse")
	p.say("Edgar", p.only("Edgar", "challenges you", "lose your place"), "decline", "please confirm")
	p.say("Edgar", edgar, "standings", "answer", "1 Edgar", "2 Aude")
}

func TestARequestNeedsTheProofThatOrdersDo(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Edgar", "Emma")
	count := func() int { return len(must(challenges.List(t.Context(), p.club.Club, club.Page{}))) }
	edgar, emma := p.help("Edgar"), p.help("Emma")

	p.write(addressOf("Edgar"), "Subject: hello", "challenge Emma")
	p.write("someone@elsewhere.example", "Subject: hello", "challenge Emma")
	p.pass()
	question := p.only("Edgar", "please confirm", "Emma", "anyone could have sent it")
	p.write("someone@elsewhere.example", replyTo(edgar), "challenge Emma, bout")
	p.pass()
	p.only("Edgar", "please confirm", "someone@elsewhere.example")
	p.reply("Edgar", emma, "challenge Xavier") // another's token
	p.pass()
	p.only("Edgar", "please confirm")
	p.reply("Emma", question, "yes")
	p.reply("Edgar", question, "no")
	p.write(addressOf("Edgar"), replyTo(edgar)+"\nAuto-Submitted: auto-replied", "challenge Emma")
	if p.pass(); count() != 0 || len(p.Collect("someone@elsewhere.example")) != 0 {
		t.Fatal("a request was obeyed or answered without proof")
	}

	p.say("Edgar", question, "yes", "answer", "Emma")
	if p.say("Edgar", question, "Yes!", "answer", "answered already"); count() != 1 {
		t.Fatalf("%d challenges were made", count())
	}
	p.wait(31 * 24 * time.Hour)
	p.pass()
	p.Collect(addressOf("Edgar"))
	p.say("Edgar", edgar, "challenge Emma", "please confirm")
}

func TestOrdersInReplyToALetterAreOfferedBack(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Edgar", "Emma")
	p.pass()
	p.only("Edgar", "your orders")
	p.say("Edgar", p.help("Edgar"), strong, "please confirm your orders")
}

func TestTableGamesAreAnnouncedOnceTheClubTurnsThatOn(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Edgar", "Emma", "Eric")
	ctx := t.Context()
	p.allow(club.PlayerSettingsChange{Notices: new(false)})
	p.club.Create(p.club.Plan("silent", "battle", terms.Swiss, "Edgar", "Emma"))
	p.club.Must(refereeing.Draw(ctx, p.club.Club, referee, "silent", time.Time{}))
	must(challenges.Issue(ctx, p.club.Club, club.AsPlayer(p.player("Emma")), challenges.New{Game: "bout", Opponent: "Edgar"}))
	p.pass()
	p.inbox("Edgar")

	p.allow(club.PlayerSettingsChange{Notices: new(true)})
	p.say("Emma", p.help("Emma"), "stop", "answer")
	p.club.Create(p.club.Plan("hall", "battle", terms.Knockout, "Edgar", "Emma"))
	p.club.Must(refereeing.Draw(ctx, p.club.Club, referee, "hall", time.Time{}))
	p.pass()
	p.only("Edgar", "your match", "Emma", "table 1", "/p/")
	p.only("Emma", "your match", "Edgar")

	done := p.circulate(notices.Circular{Tournament: "hall", To: notices.Late, Subject: "Slips", Text: "Hand them in.\nNow."})
	if p.only("Edgar", "Slips", "Hand them in."); len(done) != 2 || done[1].Key != "circular.quiet" {
		t.Errorf("the referee was told %v", done)
	}
	p.club.Must(club.RefereeAction(ctx, p.club.Club, referee, "hall", func(act *club.Action) error { return act.Edit.Withdraw(2) }))
	p.pass()
	p.inbox("Edgar", "result", "final table")[1].mustSay(t, "Emma", "STOP")
	p.inbox("Emma")
	p.inbox("Eric")
}

func TestTheRefereeWritesToThoseWhoOweSomething(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Edgar", "Emma")
	ctx, c := t.Context(), p.club.Club
	p.club.Create(p.club.Plan("hall", "battle", terms.Swiss, "Edgar", "Emma", "Eric"))
	p.check(registration.ChangeProgramme(ctx, c, referee, "hall", registration.ProgrammeChange{Fee: new("10")}))
	p.check(registration.AskForLists(ctx, c, referee, "hall", p.club.Now().AddDate(0, 0, 7)))
	p.check(registration.MarkPaid(ctx, c, referee, "hall", 1))
	p.check(registration.HandIn(ctx, c, referee, "hall", 2, []byte("12 Kn(O)")))
	if done := p.circulate(notices.Circular{Tournament: "hall", To: notices.Unpaid, Subject: "Fee", Text: "Please pay."}); done[1].Key != "circular.unreached" {
		t.Errorf("the referee was told %v", done)
	}
	p.circulate(notices.Circular{Tournament: "hall", To: notices.WithoutList, Subject: "List", Text: "Please send it."})
	p.only("Emma", "Fee")
	p.only("Edgar", "List")
}

func TestTheLateAreRemindedOfABout(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Edgar", "Emma")
	ch := must(challenges.Issue(t.Context(), p.club.Club, club.AsPlayer(p.player("Emma")), challenges.New{Game: "bout", Opponent: "Edgar"}))
	p.pass()
	p.only("Edgar", "challenges you")
	must(challenges.Accept(t.Context(), p.club.Club, club.AsPlayer(p.player("Edgar")), ch.ID))
	p.pass()
	p.only("Emma", "your match", "Deadline")
	p.only("Edgar", "your match")
	p.wait(14*24*time.Hour - time.Hour)
	p.pass()
	p.pass()
	if got := len(p.Collect(addressOf("Edgar"))) + len(p.Collect(addressOf("Emma"))); got == 0 || got > 2 {
		t.Errorf("%d reminders were sent", got)
	}
}

func TestBulkMailCanBeUnsubscribedFrom(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Edgar", "Emma")
	header := func() string {
		return must(mail.ReadMessage(bytes.NewReader(p.Collect(addressOf("Edgar"))[0]))).Header.Get("List-Unsubscribe")
	}
	if p.pass(); header() != "" {
		t.Error("a call is bulk mail")
	}
	p.circulate(notices.Circular{Tournament: "cup", To: notices.Everyone, Text: "Good luck."})
	mailto, page, _ := strings.Cut(header(), ", ")
	if !strings.HasPrefix(page, "<http://192.168.1.20:8080/letter/") {
		t.Errorf("the page is %q", page)
	}
	p.write("robot@provider.example", "Auto-Submitted: auto-generated\nSubject: "+must(url.Parse(strings.Trim(mailto, "<>"))).Query().Get("subject"), "")
	p.pass()
	p.circulate(notices.Circular{Tournament: "cup", To: notices.Everyone, Text: "Again."})
	p.inbox("Edgar")
	if _, err := notices.Circulate(t.Context(), p.club.Club, club.AsPlayer(p.player("Edgar")), notices.Circular{}, true); !refusal.Is(err, refusal.KindForbidden) {
		t.Errorf("a player's circular met with %v", err)
	}
}

func TestAnAddressGivenAtSignUpIsConfirmedFirst(t *testing.T) {
	t.Parallel()
	p := newMembers(t)
	ctx := t.Context()
	plan := p.club.Create(p.club.Plan("open", "duel", terms.Knockout))
	p.check(signups.Open(ctx, p.club.Club, referee, "open", 8))
	token := must(signups.Of(ctx, p.club.Club, referee, plan)).Token
	for _, name := range []string{"Edgar", "Emma"} {
		must(signups.SignUp(ctx, p.club.Club, token, signups.Applicant{Name: name, Address: addressOf(name), Language: locale.English}))
	}
	p.club.Must(refereeing.Draw(ctx, p.club.Club, referee, "open", time.Time{}))
	p.check(contacts.EditPlayer(ctx, p.club.Club, referee, p.player("Emma"), func(c *club.Contact) { c.Club = "York" }))
	p.pass()
	p.only("Emma", "confirm your address")
	request := p.only("Edgar", "confirm your address")
	if strings.Contains(request.text, "/p/") {
		t.Error("an unconfirmed address was sent a private link")
	}
	p.reply("Edgar", request, "yes")
	for range notices.DailyLinks + 1 {
		p.check(notices.SendLinks(ctx, p.club.Club, addressOf("Emma")))
		p.pass()
	}
	p.inbox("Edgar", "your orders", "how to play")[1].mustSay(t, "/p/")
	p.inbox("Emma", "confirm your address", "confirm your address")

	if _, err := contacts.MergePlayers(ctx, p.club.Club, referee, p.player("Emma"), p.player("Xavier")); err != nil {
		t.Fatal(err)
	}
	p.pass()
	p.only("Emma", "confirmer votre adresse")
}

func TestErasureReachesWhatWasWrittenToOthers(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Edgar", "Emma")
	p.circulate(notices.Circular{Tournament: "cup", To: notices.Everyone, Subject: "Emma's birthday", Text: "Bring cake for\nEmma."})
	must(privacy.Erase(t.Context(), p.club.Club, referee, p.player("Emma"), true))
	for _, m := range must(notices.Outbox(t.Context(), p.club.Club, referee, false, club.Page{})) {
		if strings.Contains(m.Subject+m.Body, "Emma") {
			t.Errorf("%s\n%s", m.Subject, m.Body)
		}
	}
}

func TestAnUnclearReplyToACallForEntriesIsToldThatItEnteredNobody(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Aude")
	p.club.Create(p.club.Plan("open", "duel", terms.Knockout))
	p.circulate(notices.Circular{Tournament: "open", To: notices.NotEntered})
	again := p.say("Aude", p.only("Aude", "appel"), "Compte sur moi !", "appel", "pas encore sur la liste", "INSCRIPTION")
	p.reply("Aude", again, "Compte sur moi !")
	p.pass()
	p.inbox("Aude")
	if p.say("Aude", again, "oui", "réponse"); !p.entered("Aude") {
		t.Error("she is not in")
	}
}

func TestAReplyToTheNewsOfAnEntryIsAboutThatTournament(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Aude")
	for id, title := range map[string]string{"other": "En garde !", "open": "Automne"} {
		plan := p.club.Plan(id, "duel", terms.Knockout)
		plan.Title = title
		p.club.Create(plan)
		p.circulate(notices.Circular{Tournament: id, To: notices.NotEntered})
		p.only("Aude", "appel")
	}
	which := p.say("Aude", p.help("Aude"), "inscription", "réponse", "- En garde !", "- Automne")
	p.say("Aude", which, "inscription En garde !", "réponse", "est faite")
	entered := p.say("Aude", which, "inscription Automne", "réponse", "est faite")
	if p.say("Aude", entered, "retrait", "réponse", "quitté", "Automne"); p.entered("Aude") {
		t.Error("she is still in")
	}
}

func TestOldMailFoundInTheMailboxAsksForNothing(t *testing.T) {
	t.Parallel()
	p := newMembers(t, "Aude")
	p.write(addressOf("Aude"), "Subject: Aide", "Tu peux m’aider ?")
	p.wait(8 * 24 * time.Hour)
	p.pass()
	p.inbox("Aude")
	p.help("Aude")
}
