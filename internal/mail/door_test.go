package mail

import (
	"context"
	"fmt"
	"net/mail"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/mailtest"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// duelByMail returns a post where Anne and Eve, who reads English, have their calls.
func duelByMail(t *testing.T) (p *post, anne, eve received) {
	p = newPost(t, nil, "Anne", "Eve")
	p.pass()
	return p, p.only("Anne", "est attendue"), p.only("Eve", "your orders, please", "You meet Anne")
}

func (p *post) seals() [2]*duels.Sealed { return p.match("Anne").Play().(duels.Play).Seals }

func TestAnyOneTraceOfTheTokenIsEnough(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	token, _, _ := strings.Cut(call.MessageID, "@")
	for _, header := range []string{
		"To: arbitre+" + token + "@example.org",
		"Subject: RE: [" + strings.ToUpper(token) + "]",
		"References: <" + call.MessageID + "> <other@example.org>\nAuto-Submitted: no\nReply-To: stranger@players.example",
	} {
		p.write("ANNE@players.example", header, strong)
		p.pass()
		p.only("Anne", "scellée")
	}
}

func TestOrdersMarkedAsBulkHoldTheDuel(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	p.write(addressOf("Anne"), replyTo(call)+"\nPrecedence: bulk", strong)
	p.pass()
	p.only("Anne", "confirmez", "envoi en nombre")
	p.club.SetTime(p.match("Anne").Deadline.Add(time.Hour))
	if done := p.pass(); done.Held != 1 || p.seals()[0] != nil {
		t.Errorf("%+v, with seals %v", done, p.seals())
	}
}

func TestOrdersWithoutATokenCountFromTheirOwnTimeOnceConfirmed(t *testing.T) {
	t.Parallel()
	p, anne, _ := duelByMail(t)
	p.write(addressOf("Eve"), replyTo(anne), strong) // Anne's token, forwarded, is not Eve's
	sent := p.club.Now()
	p.pass()
	question := p.only("Eve", "please confirm", "Attack: 4 5 5 5 2")
	p.wait(time.Hour)
	p.reply("Eve", question, "No, that was not me")
	if p.pass(); p.seals() != [2]*duels.Sealed{} {
		t.Fatalf("sealed without a yes: %v", p.seals())
	}
	p.only("Eve", "not accepted")

	p.club.SetTime(p.match("Eve").Deadline)
	p.write(addressOf("Eve"), "Subject: code", strings.Split(question.MessageID, "@")[0])
	if p.pass(); p.seals()[1] == nil || !p.seals()[1].Received.Equal(sent) {
		t.Fatalf("Eve's seal is %+v, want one received at %v", p.seals()[1], sent)
	}
}

func TestQuotedOrdersAreOfferedBack(t *testing.T) {
	t.Parallel()
	p, call, eve := duelByMail(t)
	p.write(addressOf("Anne"), replyTo(call), "De : Arbitre\nEnvoyé : lundi\n\n"+call.text+strong)
	p.pass()
	p.reply("Anne", p.only("Anne", "confirmez", "partie citée"), "Oui")
	p.pass()
	receipt := p.only("Anne", "scellée", "4 5 5 5 2", p.seals()[0].Seal.String())

	p.reply("Anne", receipt, "Bien reçu, merci !")
	p.reply("Eve", eve, "Tomorrow.")
	p.pass()
	p.inbox("Anne")
	p.reply("Eve", p.only("Eve", "orders still awaited", "No orders were found"), weak+"\nfinal")
	p.reply("Anne", receipt, "définitif")
	p.pass()
	p.wantWinner(1, "Anne", facts.Played)

	p.reply("Eve", p.inbox("Eve", "sealed", "result", "final table")[0], strong)
	p.pass()
	p.only("Eve", "not accepted", "no longer takes orders")
}

func TestEditingTheQuotedQuestionIsNoYes(t *testing.T) {
	t.Parallel()
	p, _, _ := duelByMail(t)
	p.write(addressOf("Anne"), "Subject: ordres", strong)
	p.pass()
	question := p.only("Anne", "confirmez")
	question.text = strings.Replace(question.text, "4 5 5 5 2", "5 5 5 4 2", 1)
	p.reply("Anne", question, "")
	if p.pass(); p.seals()[0] != nil {
		t.Fatal("the orders that she had just changed were sealed")
	}
	p.reply("Anne", p.only("Anne", "confirmez", "5 5 5 4 2"), "oui")
	p.pass()
	p.only("Anne", "scellée", "5 5 5 4 2")
}

func TestAPlayersOtherMailIsNotAnswered(t *testing.T) {
	t.Parallel()
	p, _, _ := duelByMail(t)
	p.write(addressOf("Anne"), "Subject: Repas", "Nous serons 2, 3, 4 ou 5.\nLe code de la porte : 4 7 1 9")
	if done := p.pass(); done.Read != 0 || done.Sent != 0 {
		t.Errorf("%+v", done)
	}
	p.write(addressOf("Anne"), "Subject: Duel", "Attaque : 6 5 5 5\nDéfense : 3 4 5 1 5")
	p.pass()
	p.only("Anne", "non retenu", "4 nombres")
}

func TestAnOrganiserSealsFirst(t *testing.T) {
	t.Parallel()
	p := newPost(t, func(p *post) {
		anne := must(p.club.PlayerNamed(t.Context(), "Anne"))
		if err := contacts.EditPlayer(t.Context(), p.club.Club, club.Terminal(), anne.ID, func(c *club.Contact) { c.Organiser = true }); err != nil {
			t.Fatal(err)
		}
	}, "Anne", "Eve")
	p.pass()
	p.inbox("Eve")
	p.wait(72 * time.Hour)
	p.reply("Anne", p.only("Anne", "est attendue", "vous scellez en premier"), weak)
	p.pass()
	p.only("Anne", "scellée", "est définitive")
	p.only("Eve", "your orders", p.seals()[0].Seal.String(), "12 March 2026")
}

func TestAnswersAreCappedButOrdersStillCount(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	for range notices.DailyAnswers + 3 {
		p.reply("Anne", call, "Je suis en vacances.")
	}
	p.reply("Anne", call, strong)
	if done := p.pass(); done.Sent != notices.DailyAnswers+1 || p.seals()[0] == nil {
		t.Errorf("%+v, seals %v", done, p.seals())
	}
}

func TestARenumberedMailboxIsReadAgainWithoutEffect(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	first := p.reply("Anne", call, weak)
	p.reply("Anne", call, strong)
	p.pass()
	seal := p.seals()[0].Seal
	p.Renumber()
	p.Post(addressOf("Anne"), mailtest.Address, first)
	p.write(addressOf("Eve"), "Subject: orders", weak)
	if done := p.pass(); done.Read != 1 || p.seals()[0].Seal != seal {
		t.Errorf("%+v; the seal changed: %t", done, p.seals()[0].Seal != seal)
	}
}

func TestFailuresAndBouncesReachTheDesk(t *testing.T) {
	t.Parallel()
	p, call, eve := duelByMail(t)
	report := strings.NewReplacer("ack-12@example.org", eve.MessageID).Replace(string(must(os.ReadFile("../games/duels/ordertext/testdata/refuse-bounce-dsn.eml"))))
	p.Post("", mailtest.Address, report)
	p.reply("Anne", call, strong)
	p.Refuse(550)
	p.failingPass("550")
	p.Refuse(0)
	p.wait(2 * time.Hour)
	if done := p.pass(); done.Sent != 0 {
		t.Errorf("%+v after a permanent refusal", done)
	}
	outbox := must(notices.Outbox(t.Context(), p.club.Club, club.Terminal(), true, club.Page{}))
	if len(outbox) != 2 || outbox[0].State != "failed" || outbox[1].State != "bounced" || !strings.Contains(outbox[1].Fault.In(locale.English), "mailbox full") {
		t.Fatalf("the outbox holds %+v", outbox)
	}
	if strings.Contains(outbox[0].Body, "4 5 5 5 2") {
		t.Errorf("the desk is shown sealed orders:\n%s", outbox[0].Body)
	}
	if err := notices.RetryMail(t.Context(), p.club.Club, club.Terminal(), outbox[0].ID); err != nil {
		t.Fatal(err)
	}
	p.pass()
	p.only("Anne", "scellée", "4 5 5 5 2")
}

func TestNobodyForfeitsBeforeBeingCalled(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Anne", "Eve")
	p.Refuse(421)
	p.wait(10 * 24 * time.Hour)
	if done := p.failingPass("421"); done.Held != 1 {
		t.Fatalf("%+v during the outage", done)
	}
	p.Refuse(0)
	p.wait(time.Hour)
	if p.pass(); !p.match("Anne").Deadline.Equal(p.club.Now().Add(24 * time.Hour)) {
		t.Errorf("the deadline is %v at %v", p.match("Anne").Deadline, p.club.Now())
	}
	p.inbox("Eve", "your orders", "new deadline")
}

func TestOnlyAnInstanceThatReadsTheMailboxClosesDuels(t *testing.T) {
	t.Parallel()
	p, _, _ := duelByMail(t)
	p.wait(10 * 24 * time.Hour)
	clear(p.env)
	if done := p.pass(); done.Held != 1 {
		t.Errorf("%+v without the account", done)
	}
	if err := p.door().Save(t.Context(), club.Terminal(), Account{}); err != nil || p.pass().Closed != 1 {
		t.Errorf("the duel stays open once mail is given up: %v", err)
	}
}

func TestTheRefereeCannotCloseOverUnreadMail(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	p.reply("Anne", call, strong)
	p.CutIMAP(true)
	p.failingPass("could not be read")
	if _, err := refereeing.CloseMatches(t.Context(), p.club.Club, club.Terminal(), "cup"); !refusal.Is(err, refusal.KindUnavailable) {
		t.Fatalf("closing got %v", err)
	}
	p.CutIMAP(false)
	if err := p.door().Read(t.Context()); err != nil {
		t.Fatal(err)
	}
	p.club.Must(refereeing.CloseMatches(t.Context(), p.club.Club, club.Terminal(), "cup"))
	p.wantWinner(1, "Anne", facts.Forfeit)
}

func TestOldNewsIsDroppedButACallIsNot(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Anne", "Basile", "Eve")
	p.club.Must(refereeing.Reschedule(t.Context(), p.club.Club, club.Terminal(), "cup", time.Time{}))
	p.wait(8 * 24 * time.Hour)
	p.pass()
	p.inbox("Anne") // her bye
	p.only("Eve", "your orders", "no deadline")
}

func TestEveryFormatRunsByItself(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Anne", "Eve")
	for _, format := range tournament.Formats() {
		for _, game := range []string{"duel", "bout"} {
			plan := p.club.Plan(game+"-"+string(format), game, format, "A", "B", "C", "D", "F")
			plan.Settings.Auto = new(true)
			p.club.Create(plan)
			p.club.Must(refereeing.Draw(t.Context(), p.club.Club, club.Terminal(), plan.ID, time.Time{}))
		}
	}
	for range 10 {
		p.pass()
		p.wait(8 * 24 * time.Hour)
	}
	for _, row := range must(p.club.Tournaments(t.Context(), club.Filter{}, club.Page{})) {
		if row.State != tournament.Over {
			t.Errorf("%s is %s in round %d", row.ID, row.State, row.Round)
		}
	}
}

func TestNothingMovesWhilePaused(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	pause := func(paused bool) {
		if err := p.club.ChangeSettings(t.Context(), club.Terminal(), club.SettingsChange{Paused: &paused}); err != nil {
			t.Fatal(err)
		}
	}
	pause(true)
	raw := p.reply("Anne", call, strong)
	p.wait(10 * 24 * time.Hour)
	_, err := notices.ReceiveMail(t.Context(), p.club.Club, club.Terminal(), []byte(raw), p.club.Now())
	if done := p.pass(); !done.Paused || done.Read+done.Closed+done.Sent > 0 || !refusal.Is(err, refusal.KindUnavailable) {
		t.Errorf("%+v, and a mail handed in got %v", done, err)
	}
	pause(false)
	p.pass()
	p.wantWinner(1, "Anne", facts.Forfeit)
}

func TestSeveralInstancesDoEverythingOnce(t *testing.T) {
	t.Parallel()
	p, call, _ := duelByMail(t)
	p.reply("Anne", call, strong)
	p.club.SetTime(p.match("Anne").Deadline.Add(time.Hour))
	var instances sync.WaitGroup
	for range 4 {
		door := p.newKeeper()
		instances.Go(func() {
			if _, err := door.Tick(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	instances.Wait()
	p.wantWinner(1, "Anne", facts.Forfeit)
	if anne, eve := len(p.Collect(addressOf("Anne"))), len(p.Collect(addressOf("Eve"))); anne != 3 || eve != 2 {
		t.Errorf("Anne got %d mails and Eve %d, want 3 and 2", anne, eve)
	}
}

func TestRunAnswersAtOnceAndReconnects(t *testing.T) {
	t.Parallel()
	p, anne, eve := duelByMail(t)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- p.keeper.Run(ctx) }()
	p.reply("Anne", anne, strong)
	eventually(t, "Anne has her receipt", func() bool { return len(p.Collect(addressOf("Anne"))) > 0 })
	p.CutIMAP(false)
	p.reply("Eve", eve, weak)
	eventually(t, "Eve has her receipt", func() bool { return len(p.Collect(addressOf("Eve"))) > 0 })
	if stop(); <-ended != nil {
		t.Error("Run ended with an error")
	}
}

func TestRunPollsAServerWithoutIdle(t *testing.T) {
	t.Parallel()
	p := newPost(t, func(p *post) { p.WithoutIdle() }, "Anne", "Eve")
	p.pass()
	if p.door().inbox.client.Caps().Has(imap.CapIdle) {
		t.Fatal("the server offers IDLE")
	}
	calls := map[string]received{"Anne": p.only("Anne", "est attendue"), "Eve": p.only("Eve", "your orders")}
	p.keeper.Poll = 200 * time.Millisecond
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- p.keeper.Run(ctx) }()
	for hero, call := range calls {
		time.Sleep(2 * p.keeper.Poll) // so that the mail finds the door waiting
		p.reply(hero, call, strong)
		eventually(t, hero+" has a receipt", func() bool { return len(p.Collect(addressOf(hero))) > 0 })
	}
	if stop(); <-ended != nil {
		t.Error("Run ended with an error")
	}
}

func TestAnAccountWithOnlyAToken(t *testing.T) {
	t.Parallel()
	p := newPost(t, func(p *post) {
		p.Offer(mailtest.XOAuth2)
		p.env["ARBITRE_MAIL_PASSWORD"], p.env["ARBITRE_MAIL_TOKEN_COMMAND"] = "", "echo "+mailtest.Token
	}, "Anne", "Eve")
	p.pass()
	p.reply("Anne", p.only("Anne", "est attendue"), strong)
	p.pass()
	p.only("Anne", "scellée", "4 5 5 5 2")
}

func TestANameCannotAddAHeader(t *testing.T) {
	t.Parallel()
	const trick = "Anne\r\nBcc: stranger@players.example"
	raw := must(Account{Address: mailtest.Address, Plus: true}.compose(notices.Mail{
		Token: "t", Hero: trick, To: "anne@players.example", Sender: trick, Subject: trick, Answers: trick, Body: trick,
	}, noon))
	header := must(mail.ReadMessage(strings.NewReader(string(raw)))).Header
	if to := must(header.AddressList("To")); header.Get("Bcc") != "" || len(to) != 1 || to[0].Address != "anne@players.example" {
		t.Errorf("the header is\n%s", raw)
	}
}

func TestThePasswordStaysInItsFile(t *testing.T) {
	t.Parallel()
	p := newPost(t, nil, "Anne", "Eve")
	account := must(p.door().Load())
	clear(p.env)
	if err := p.door().Save(t.Context(), club.Terminal(), account); err != nil || must(p.door().Load()) != account {
		t.Fatalf("saving: %v", err)
	}
	p.pass()
	for _, file := range must(os.ReadDir(p.club.Config.Dir)) {
		content, _ := os.ReadFile(p.club.Config.Dir + "/" + file.Name())
		if strings.Contains(string(content), mailtest.Password) && (file.Name() != "mail.json" || must(file.Info()).Mode().Perm() != 0o600) {
			t.Errorf("%s holds the password", file.Name())
		}
	}
	if printed := fmt.Sprintf("%v %+v", account, account); strings.Contains(printed, mailtest.Password) {
		t.Errorf("the account prints as %s", printed)
	}

	moved := account
	moved.Password, moved.SMTP.Host = "", "localhost"
	clearText := Account{Address: mailtest.Address, SMTP: Server{Host: "mail.example.org", Port: 25, Security: Plain}}
	if slices.ContainsFunc([]Account{moved, clearText}, func(a Account) bool { _, err := p.door().Complete(t.Context(), a); return err == nil }) {
		t.Error("the password could go to a new server, or in clear")
	}
}
