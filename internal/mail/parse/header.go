package parse

import (
	"bytes"
	"io"
	"mime"
	"net/mail"
	"slices"
	"strings"
	"unicode"

	"github.com/emersion/go-message"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
)

var (
	// Fields that mark a header, as "Attack: 5 6 3 4 3" does not.
	mailFields = []string{
		"from", "to", "subject", "date", "message-id", "received", "return-path",
		"mime-version", "content-type", "content-transfer-encoding", "auto-submitted",
	}
	bracketed   = lazyregexp.New(`<([^<>\s]+)>`)
	bareAddress = lazyregexp.New(`[^\s<>,;:"()]+@[^\s<>,;:"()]+`)
	awaySubject = lazyregexp.New(`(?i)^\s*(r[ée]ponse automatique|automatic reply|auto(matic)?[- ]?(reply|response)|` +
		`out of (the )?office( auto-?reply)?|absente?(\(e\))? du bureau|absence du bureau|message d['’]absence)[\s\pZ]*(:|$)`)
)

// maxFields bounds the header fields kept. Real mail has a few dozen.
const maxFields = 1000

// splitHeader parts a mail at its first blank line, and skips a line that is no
// field. Libraries give up at such a line, or join it to the field above.
func splitHeader(raw []byte) (head message.Header, body []byte) {
	var name string
	var value []byte
	keep := func() {
		if name != "" && head.Len() < maxFields {
			head.Add(name, strings.TrimSpace(strings.Map(withoutControls, decodeWestern(value[:min(len(value), maxField)]))))
		}
		name, value = "", nil
	}
	for body = raw; len(body) > 0; {
		var line []byte
		line, body, _ = bytes.Cut(body, []byte("\n"))
		if line = bytes.TrimRight(line, "\r"); len(line) == 0 {
			break
		}
		if line[0] == ' ' || line[0] == '\t' {
			value = append(value, line...)
			continue
		}
		if keep(); head.Len() == maxFields {
			continue
		}
		if before, after, ok := cutField(line); ok {
			name, value = string(before), slices.Clip(after)
		}
	}
	keep()
	return head, body
}

// cutField parts a text that starts with a field's name and a colon.
func cutField(text []byte) (name, rest []byte, ok bool) {
	name, rest, ok = bytes.Cut(text, []byte(":"))
	name = bytes.TrimRight(name, " \t")
	return name, rest, ok && len(name) > 0 && !bytes.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' })
}

// maxField bounds, in bytes, the value kept of a field.
const maxField = 1 << 18

func withoutControls(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// splitMail is splitHeader for text that may be no mail at all.
func splitMail(raw []byte) (head message.Header, body []byte, ok bool) {
	if _, _, isField := cutField(raw); !isField && !bytes.HasPrefix(raw, []byte("From ")) { // the latter opens an mbox
		return head, nil, false
	}
	head, body = splitHeader(raw)
	known := 0
	for _, name := range mailFields {
		if head.Has(name) {
			known++
		}
	}
	machineMade := head.Has("Message-Id") || head.Has("Content-Type") || head.Has("Received")
	return head, body, known >= 2 && (machineMade || len(bytes.TrimSpace(body)) > 0)
}

func readHeader(head message.Header) Letter {
	l := Letter{Subject: decodeWords(head.Get("Subject"))}
	// A mail with several authors has no one sender.
	if from := addresses(head, "From"); len(from) == 1 {
		l.From = from[0]
	}
	l.To = addresses(head, "To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To")
	l.MessageID = messageID(head)
	l.References = messageIDs(head.Get("References") + head.Get("In-Reply-To"))
	slices.Reverse(l.References)
	l.References = slices.Compact(l.References)
	precedence := keyword(head.Get("Precedence") + " " + head.Get("X-Precedence"))
	automatic := precedence == "auto_reply" || isAutomatic(head, l)
	l.Bulk = !automatic && slices.Contains([]string{"bulk", "junk", "list"}, precedence)
	l.Automatic = automatic || l.Bulk
	if failed := addresses(head, "X-Failed-Recipients"); len(failed) > 0 {
		l.Automatic, l.Bounce = true, &Bounce{Recipient: failed[0], Reason: l.Subject}
	} else if reportsFailure(head, l) {
		l.Automatic, l.Bounce = true, &Bounce{Reason: l.Subject}
	}
	return l
}

// isAutomatic applies RFC 3834, and knows the marks of programs that predate it.
func isAutomatic(head message.Header, l Letter) bool {
	if submitted := keyword(head.Get("Auto-Submitted")); submitted != "" && submitted != "no" {
		return true
	}
	return strings.ReplaceAll(head.Get("Return-Path"), " ", "") == "<>" ||
		keyword(head.Get("Content-Type")) == "multipart/report" ||
		head.Has("X-Autoreply") || head.Has("X-Autorespond") ||
		signedByServer(head, l) || mailSystem().MatchString(head.Get("Return-Path")) && !replySubject().MatchString(l.Subject) ||
		!head.Has("Auto-Submitted") && awaySubject().MatchString(l.Subject)
}

// keyword returns a field's first word in lower case, without parameters or comments.
func keyword(value string) string {
	value = strings.TrimSpace(value)
	if end := strings.IndexAny(value, " \t;("); end >= 0 {
		value = value[:end]
	}
	return strings.ToLower(value)
}

var words = mime.WordDecoder{CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
	raw, err := io.ReadAll(r)
	return strings.NewReader(decodeText(raw, label)), err
}}

func decodeWords(value string) string {
	if decoded, err := words.DecodeHeader(value); err == nil {
		value = decoded
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(value, "\uFFFD")), " ")
}

func addresses(head message.Header, fields ...string) (found []string) {
	parser := mail.AddressParser{WordDecoder: &words}
	for _, field := range fields {
		for _, value := range head.Values(field) {
			list, err := parser.ParseList(value)
			for _, a := range list {
				found = append(found, strings.ToLower(a.Address))
			}
			// A display name with a bare comma or accent is common, and the address comes last.
			if loose := bareAddress().FindAllString(value, -1); err != nil && len(loose) > 0 {
				found = append(found, strings.ToLower(loose[len(loose)-1]))
			}
		}
	}
	return found
}

func messageID(head message.Header) string {
	return strings.Trim(head.Get("Message-Id"), "<> ")
}

func messageIDs(value string) (ids []string) {
	for _, m := range bracketed().FindAllStringSubmatch(value, -1) {
		ids = append(ids, m[1])
	}
	return ids
}
