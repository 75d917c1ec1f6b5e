package mail

import (
	"bytes"
	"crypto/x509"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/mail/mailtest"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
)

var noon = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

func accountAt(p *mailtest.Provider, security Security) Account {
	out, in := p.SMTP, p.IMAP
	if security == TLS {
		out, in = p.SMTPS, p.IMAPS
	}
	return Account{
		Address: mailtest.Address, Password: mailtest.Password, Network: p.Network(),
		SMTP: must(ParseSMTP(out, string(security))), IMAP: must(ParseIMAP(in, string(security))),
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for limit := time.Now().Add(30 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// onlyMail returns the one mail after a bookmark, which must hold text.
func onlyMail(t *testing.T, in *inbox, after notices.Bookmark, text string) arrival {
	t.Helper()
	marks, _, err := in.unread(t.Context(), "INBOX", []notices.Bookmark{after}, noon)
	if err != nil || len(marks) != 1 {
		t.Fatalf("unread: %v, %v; want one mail", marks, err)
	}
	got, err := in.fetch(t.Context(), wholePart, marks[0])
	if err != nil || len(got) != 1 || !bytes.Contains(got[0].raw, []byte(text)) {
		t.Fatalf("fetched %d mails, %v; want one with %q", len(got), err, text)
	}
	return got[0]
}

func sendOne(t *testing.T, a Account, to string) error {
	c, err := a.openCourier(t.Context())
	if err != nil {
		return err
	}
	defer c.close(t.Context())
	return c.send(t.Context(), to, []byte("Subject: x\r\n\r\nEn garde\r\n"))
}

func TestMailGoesOutAndComesIn(t *testing.T) {
	t.Parallel()
	for _, security := range []Security{TLS, StartTLS, Plain} {
		t.Run(string(security), func(t *testing.T) {
			p := mailtest.Start(t, func() time.Time { return noon })
			account := accountAt(p, security)
			if err := sendOne(t, account, mailtest.Address); err != nil {
				t.Fatal(err)
			}
			in := must(account.openInbox(t.Context()))
			defer in.close()
			if got := onlyMail(t, in, notices.Bookmark{}, "En garde"); !got.received.Equal(noon) || p.Seen() != 0 {
				t.Errorf("received %v, %d marked as read", got.received, p.Seen())
			}
		})
	}
}

func TestSigningIn(t *testing.T) {
	t.Parallel()
	p := mailtest.Start(t, time.Now)
	for name, c := range map[string]struct {
		change func(*Account)
		want   string
	}{
		"token":           {func(a *Account) { a.Password, a.TokenCommand = "", "echo "+mailtest.Token }, "<nil>"},
		"wrong token":     {func(a *Account) { a.TokenCommand = "echo périmé" }, "sign-in refused"},
		"failing command": {func(a *Account) { a.TokenCommand = "echo hunter2; exit 3" }, "exit status 3"},
		"wrong password":  {func(a *Account) { a.Password = "hunter2" }, "wrong password [hidden]"},
		"no password":     {func(a *Account) { a.Password = "" }, "530"},
		"unknown issuer":  {func(a *Account) { a.Network.Roots = x509.NewCertPool() }, "certificate"},
	} {
		account := accountAt(p, StartTLS)
		c.change(&account)
		err := sendOne(t, account, "joueur@example.org")
		if got := fmt.Sprint(err); !strings.Contains(got, c.want) || strings.Contains(got, "hunter2") || is[recipientError](err) {
			t.Errorf("%s: got %v (about the recipient: %t), want %s", name, err, is[recipientError](err), c.want)
		}
	}
	account := accountAt(p, TLS)
	account.Password = "hunter2"
	if _, err := account.openInbox(t.Context()); !is[signInError](err) {
		t.Errorf("IMAP with a wrong password: %v", err)
	}
}

func TestEachMechanismOnBothServers(t *testing.T) {
	t.Parallel()
	p := mailtest.Start(t, func() time.Time { return noon })
	var last notices.Bookmark
	for mechanism, token := range map[string]bool{"PLAIN": false, "LOGIN": false, "OAUTHBEARER": true, mailtest.XOAuth2: true} {
		p.Offer(mechanism)
		right, wrong := accountAt(p, StartTLS), accountAt(p, StartTLS)
		if wrong.Password = "hunter2"; token {
			right.Password, right.TokenCommand, wrong.TokenCommand = "", "echo "+mailtest.Token, "echo hunter2"
		}
		if err := sendOne(t, right, mailtest.Address); err != nil {
			t.Fatalf("%s over SMTP: %v", mechanism, err)
		}
		in, err := right.openInbox(t.Context())
		if err != nil {
			t.Fatalf("%s over IMAP: %v", mechanism, err)
		}
		last = onlyMail(t, in, last, "En garde").mark
		in.close()

		_, errIn := wrong.openInbox(t.Context())
		for _, err := range []error{errIn, sendOne(t, wrong, mailtest.Address)} {
			if !is[signInError](err) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%s with a wrong secret: %v", mechanism, err)
			}
		}
	}
}

func TestBookmarksAndLimits(t *testing.T) {
	t.Parallel()
	p := mailtest.Start(t, func() time.Time { return noon })
	in := must(accountAt(p, Plain).openInbox(t.Context()))
	defer in.close()
	p.Post("a@example.org", mailtest.Address, "Subject: un\r\n\r\n")
	first := onlyMail(t, in, notices.Bookmark{}, "un")

	p.Post("a@example.org", mailtest.Address, "Subject: deux\r\n\r\n"+strings.Repeat(strings.Repeat("x", 998)+"\r\n", 11_000))
	if err := in.wait(t.Context(), t.Context().Done()); err != nil {
		t.Fatal(err)
	}
	second := onlyMail(t, in, first.mark, "deux")
	if len(second.raw) != parse.MaxSize+1 {
		t.Errorf("fetched %d bytes of a mail beyond the limit", len(second.raw))
	}

	p.Renumber()
	p.Post("a@example.org", mailtest.Address, "Subject: trois\r\n\r\n")
	onlyMail(t, in, second.mark, "trois")
}
