package parse

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/emersion/go-message"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
)

// A Bounce says which mail could not be delivered. A report may omit any of it.
type Bounce struct {
	MessageID string // of the mail that came back
	Recipient string
	Reason    string // in the words of the server that refused it
	Returned  string // what it repeats of the mail, and the start of its own text
}

// maxReturned bounds, in bytes, the text kept of a bounce.
const maxReturned = 1 << 15

var (
	mailSystem     = lazyregexp.New(`(?i)(^|[<" ])(mailer-daemon|mail-daemon|mailerdaemon)($|[@>" ])`)
	failureSubject = lazyregexp.New(`(?i)^(undeliver|non[- ]?(remis|distribu|d[ée]livr)|returned mail|failure notice|(mail )?delivery (has )?fail|[ée]chec de (la )?(remise|distribution))`)
	delaySubject   = lazyregexp.New(`(?i)^warning|\(delay\)|delayed|retardé|différé`)
	replySubject   = lazyregexp.New(`(?i)^re\pZ?:`)
)

// signedByServer reports whether a letter names a mail server as its author. A postmaster who presses Reply is a person.
func signedByServer(head message.Header, l Letter) bool {
	return mailSystem().MatchString(head.Get("From")) || strings.HasPrefix(l.From, "postmaster@") && !replySubject().MatchString(l.Subject)
}

// reportsFailure tells a bounce by its header. If it holds an RFC 3464 report, that has the last word.
func reportsFailure(head message.Header, l Letter) bool {
	if strings.Contains(strings.ToLower(head.Get("Content-Type")), "delivery-status") {
		return true
	}
	return l.Automatic && (failureSubject().MatchString(l.Subject) || signedByServer(head, l) && !delaySubject().MatchString(l.Subject))
}

// returnedText joins the lines of a bounce, among which may be those of a header, still encoded.
func returnedText(parts []Part) string {
	var text strings.Builder
	for _, part := range parts {
		for i := 0; i < len(part[0]) && text.Len() < maxReturned; i++ {
			text.WriteString(part[0][i].Text[:min(len(part[0][i].Text), maxReturned)] + " ")
		}
	}
	return decodeWords(text.String())
}

// readDeliveryStatus finds the first failure in an RFC 3464 report. A report of
// a mere delay, or of success, has none.
func readDeliveryStatus(report []byte) *Bounce {
	for len(bytes.TrimSpace(report)) > 0 {
		fields, rest := splitHeader(bytes.TrimSpace(report))
		if keyword(fields.Get("Action")) == "failed" {
			return &Bounce{
				Recipient: strings.ToLower(strings.Trim(untyped(fields.Get("Final-Recipient")), "<>")),
				Reason:    cmp.Or(untyped(fields.Get("Diagnostic-Code")), fields.Get("Status")),
			}
		}
		report = rest
	}
	return nil
}

// untyped drops the type from a field such as "rfc822; joueur@example.org".
func untyped(value string) string {
	if _, rest, ok := strings.Cut(value, ";"); ok {
		value = rest
	}
	return strings.Join(strings.Fields(value), " ")
}
