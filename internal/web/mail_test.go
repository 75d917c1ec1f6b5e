package web

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/mail/mailtest"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

func siteWithADuel(t *testing.T) *site {
	s := newSite(t)
	plan := s.club.Plan("coupe", "duel", terms.Knockout, "Nez de Bœuf", "L’Ennui")
	plan.Entries[0].Addresses = []string{"nez@example.org"}
	s.club.Create(plan)
	s.draw("coupe")
	return s
}

func TestARefereeWithNoMailAccountCopiesAndPastes(t *testing.T) {
	t.Parallel()
	s := siteWithADuel(t)
	b := s.organiserTab()
	b.Open("/desk/mail")
	b.See("Aucun compte de messagerie", "est attendue", "Pas d’adresse", "Ouvrir dans ma messagerie")
	b.Click("Texte du message")
	b.inspect("mail-outbox")
	b.Click("Marquer comme traité")
	b.SeeNo("Pas d’adresse")

	b.Click("Réponses")
	b.Fill("Héros", "Nez de Bœuf · coupe")
	b.Fill("La réponse", "Salut !\nAtt 5 6 3 7\nDéf 3 4 5 1 5")
	b.Click("Lire et sceller la stratégie")
	b.See("4 nombres pour l’attaque")
	b.inspect("mail-replies")
	b.Fill("La réponse", "Salut !\nAtt 5 6 3 4 3\nDéf 3 4 5 1 5")
	b.Click("Lire et sceller la stratégie")
	b.See("est scellée", "5 6 3 4 3 / 3 4 5 1 5")

	if page := s.organiser().get("/desk/mail").body; !strings.Contains(page, "stratégie scellée") || !strings.Contains(page, "5 6 3 4 3") {
		t.Errorf("the receipt must be offered with the orders that were pasted:\n%s", page)
	}
	b.Open("/desk/mail/account")
	b.Click("Autres réglages")
	b.inspect("mail-account")
}

func TestAMailAccountIsSavedOnlyIfItWorks(t *testing.T) {
	t.Parallel()
	s := siteWithADuel(t)
	provider := mailtest.Start(t, s.club.Now)
	form := url.Values{
		"address": {mailtest.Address}, "password": {"hunter2"},
		"smtp": {provider.SMTP}, "smtp_security": {"none"}, "imap": {provider.IMAP}, "imap_security": {"none"},
	}
	watched := func() bool {
		mailbox, err := notices.ReadMailbox(t.Context(), s.club.Club, club.Terminal())
		s.check(err)
		return mailbox.Watched
	}
	refused := s.organiser().post("/desk/mail/account", form)
	if !strings.Contains(refused.body, "mot de passe d’application") || strings.Contains(refused.body, "hunter2") || watched() {
		t.Errorf("a wrong password got %d:\n%s", refused.status, refused.body)
	}
	form.Set("password", mailtest.Password)
	if got := s.visitor().post("/desk/mail/account", form); got.status != http.StatusForbidden {
		t.Errorf("a visitor got %d", got.status)
	}
	if got := s.organiser().post("/desk/mail/account", form); got.status != http.StatusSeeOther || !watched() {
		t.Fatalf("the right password got %d:\n%s", got.status, got.body)
	}
	if page := s.organiser().get("/desk/mail/account").body; !strings.Contains(page, provider.IMAP) || strings.Contains(page, mailtest.Password) {
		t.Errorf("the page must show the account without its password:\n%s", page)
	}
	if got := s.organiser().post("/desk/mail/test", nil); got.status != http.StatusSeeOther {
		t.Errorf("testing the saved account got %d", got.status)
	}
}

func TestMailTroublesShowOnTheDesk(t *testing.T) {
	t.Parallel()
	s := siteWithADuel(t)
	call, _, err := notices.ClaimMail(t.Context(), s.club.Club, club.Terminal())
	s.check(err)
	s.check(notices.SettleMail(t.Context(), s.club.Club, club.Terminal(), call.ID, errors.New("550 <b>no such user"), true))
	s.check(notices.DeclareMailbox(t.Context(), s.club.Club, club.Terminal(), true, true))
	for path, want := range map[string]string{
		"/desk":              "1 message n’a pas été remis",
		"/desk/mail":         "550 &lt;b&gt;no such user",
		"/desk/mail/account": "pas configuré ici",
		"/desk/mail/sent":    "Aucun message",
	} {
		if page := s.organiser().get(path).body; !strings.Contains(page, want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestAPlayersQuestionIsToDoUntilItIsRead(t *testing.T) {
	t.Parallel()
	s := siteWithADuel(t)
	organiser := s.organiser()
	s.replyToCall("nez@example.org", "Est-ce <b>grave ?")
	shows := func(path string) bool { return strings.Contains(organiser.get(path).body, "Est-ce &lt;b&gt;grave ?") }
	if !shows("/desk") {
		t.Error("it is not on the to-do list")
	}
	if organiser.acted("/desk/mail/replies/1/read", nil); shows("/desk") || !shows("/desk/mail/replies") {
		t.Error("once read, it must be among the replies alone")
	}
}

// answerCall hands the club a reply to the first call in its outbox.
func (s *site) answerCall(from string) { s.replyToCall(from, "5 6 3 4 3 / 3 4 5 1 5") }

func (s *site) replyToCall(from, text string) {
	s.t.Helper()
	call, _, err := notices.ClaimMail(s.t.Context(), s.club.Club, club.Terminal())
	s.check(err)
	s.check(notices.SettleMail(s.t.Context(), s.club.Club, club.Terminal(), call.ID, nil, false))
	raw := "From: " + from + "\nSubject: Re: [" + call.Token + "]\n\n" + text
	_, err = notices.ReceiveMail(s.t.Context(), s.club.Club, club.Terminal(), []byte(raw), s.club.Now())
	s.check(err)
}

// missMail records a mail that could not be fetched.
func (s *site) missMail() {
	u := notices.Unfetched{FolderName: "Junk", Received: s.club.Now()}
	s.check(notices.MarkUnfetched(s.t.Context(), s.club.Club, club.Terminal(), u, parse.Letter{}, errors.New("EOF")))
}

func TestHoldsAreOnTheToDoListWithTheirCure(t *testing.T) {
	t.Parallel()
	s := siteWithADuel(t)
	s.answerCall("n.ez@example.org")
	s.missMail()
	s.club.SetTime(s.club.Now().AddDate(0, 0, 10))
	if page := s.organiser().post("/desk/t/coupe/close", nil).body; !strings.Contains(page, "Clore quand même") {
		t.Errorf("closing does not ask:\n%s", page)
	}
	b := s.organiserTab()
	b.Open("/desk")
	b.See("Clôture suspendue", "n.ez@example.org", "dans le dossier Junk")
	b.inspect("mail-holds")
	b.Click("Ajouter cette adresse")
	b.See("est désormais une adresse de Nez de Bœuf")
	b.inspect("mail-unfetched")
	b.Click("Ne plus l’attendre")
	b.Open("/desk")
	b.SeeNo("Clôture suspendue")
	b.Open("/desk/mail")
	b.See("stratégie scellée")
}

func TestAnOutlookMailboxIsConnectedWithoutAPassword(t *testing.T) {
	t.Parallel()
	provider := mailtest.Start(t, time.Now)
	microsoft := provider.BecomeOutlook(3599)
	b := newSiteWith(t, Config{Mail: provider.Network()}).organiserTab()
	b.Open("/desk/mail/account")
	b.Fill("Adresse", mailtest.Outlook)
	b.Fill("Mot de passe", "hunter2")
	b.Click("Tester et enregistrer")
	b.See("n’acceptent aucun mot de passe venant")
	b.inspect("mail-outlook")
	b.Fill("Adresse Outlook ou Hotmail", mailtest.Outlook)
	b.Fill("ID d’application (client)", mailtest.ClientID)
	b.Click("Obtenir un code")
	b.See(mailtest.UserCode)
	b.inspect("mail-microsoft")
	microsoft.Decide("")
	b.Click("C’est fait")
	b.See("Le compte est enregistré", "est bien arrivé", "y arrive aussi")
}

func TestAFriendlyIsHeldToo(t *testing.T) {
	t.Parallel()
	s := siteWithADuel(t)
	s.check(s.club.ChangeSettings(t.Context(), club.Terminal(), club.SettingsChange{Players: club.PlayerSettingsChange{Challenges: new(true)}}))
	challenge, err := challenges.Issue(t.Context(), s.club.Club, club.AsPlayer(1), challenges.New{Game: "duel", Opponent: "L’Ennui"})
	s.check(err)
	_, err = challenges.Accept(t.Context(), s.club.Club, club.AsPlayer(2), challenge.ID)
	s.check(err)
	s.missMail()
	if got := strings.Count(s.organiser().get("/desk").body, "Clôture suspendue"); got != 4 {
		t.Errorf("%d holds are shown, want two for each duel", got)
	}
}

func TestTheToDoListSaysWhenMoreMessagesWait(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	plan := s.club.Plan("coupe", "duel", terms.Knockout, cast(16)...)
	for i := range plan.Entries {
		plan.Entries[i].Addresses = []string{"h" + strconv.Itoa(i) + "@example.org"}
	}
	s.club.Create(plan)
	s.draw("coupe")
	for i := range 11 {
		call, _, err := notices.ClaimMail(t.Context(), s.club.Club, club.Terminal())
		s.check(err)
		_, err = notices.ReceiveMail(t.Context(), s.club.Club, club.Terminal(), []byte("From: "+call.To+"\nSubject: Re: ["+call.Token+"]\n\nQuand ?"), s.club.Now())
		s.check(err)
		if said := strings.Contains(s.organiser().get("/desk").body, "autres messages de joueurs"); said != (i == 10) {
			t.Errorf("with %d messages, more are said to wait: %t", i+1, said)
		}
	}
}
