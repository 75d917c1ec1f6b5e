package mail

import (
	"bytes"
	"errors"
	"io"
	"net/url"
	"strings"
	"time"

	message "github.com/emersion/go-message/mail"

	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/names"
)

var plainMessageID = lazyregexp.New(`^[!-;=?-~]+$`)

// compose writes a mail out. Its Message-ID bears the token, and stays the same
// from one try to the next, so a mail sent twice is shown once.
func (a Account) compose(m notices.Mail, now time.Time) ([]byte, error) {
	var h message.Header
	h.SetDate(now)
	h.SetAddressList("From", []*message.Address{{Name: names.Clean(m.Sender), Address: parse.Deliverable(a.Address)}})
	h.SetAddressList("To", []*message.Address{{Name: names.Clean(m.Hero), Address: parse.Deliverable(m.To)}})
	if a.Plus {
		h.SetAddressList("Reply-To", []*message.Address{{Name: names.Clean(m.Sender), Address: parse.Deliverable(a.plusAddress(m.Token))}})
	}
	h.SetSubject(strings.NewReplacer("\r", " ", "\n", " ").Replace(m.Subject))
	h.SetMessageID(parse.Deliverable(m.Token + a.Address[strings.LastIndex(a.Address, "@"):]))
	h.Set("Auto-Submitted", "auto-generated")
	if plainMessageID().MatchString(m.Answers) {
		h.Set("Auto-Submitted", "auto-replied")
		h.SetMsgIDList("In-Reply-To", []string{m.Answers})
		h.SetMsgIDList("References", []string{m.Answers})
	}
	if m.Bulk {
		a.offerUnsubscription(&h, m)
	}
	h.Set("X-Auto-Response-Suppress", "OOF, AutoReply") // Exchange ignores Auto-Submitted
	h.Set("Content-Language", string(m.Language))
	h.SetContentType("text/plain", map[string]string{"charset": "utf-8"})

	var raw bytes.Buffer
	body, err := message.CreateSingleInlineWriter(&raw, h)
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(body, m.Body)
	err = errors.Join(err, body.Close())
	return raw.Bytes(), err
}

// offerUnsubscription follows RFC 2369 and, where the site has HTTPS, RFC 8058.
func (a Account) offerUnsubscription(h *message.Header, m notices.Mail) {
	ways := "<mailto:" + parse.Deliverable(a.Address) + "?subject=" + url.PathEscape(notices.UnsubscribeSubject(m.Token)) + ">"
	if m.Unsubscribe != "" {
		ways += ", <" + m.Unsubscribe + ">"
	}
	h.Set("List-Unsubscribe", ways)
	if strings.HasPrefix(m.Unsubscribe, "https:") {
		h.Set("List-Unsubscribe-Post", "List-Unsubscribe=One-Click")
	}
}

// plusAddress returns the address with a token in it, which not every provider delivers.
func (a Account) plusAddress(token string) string {
	at := strings.LastIndex(a.Address, "@")
	return a.Address[:at] + "+" + token + a.Address[at:]
}
