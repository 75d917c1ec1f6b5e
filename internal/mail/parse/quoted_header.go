package parse

import (
	"strings"
	"unicode"
)

// A field says how far a line looks like one of a quoted "From: … Sent: …" block.
type field struct {
	quoted  bool
	named   bool // a word or two, a colon, and words or a time: a field in some language
	sender  bool // its name is one that we know for the sender
	known   bool // or for any field
	opens   bool // it may come first: "A : 5 6 3 4 3 et…" is a line of orders, unless a header has begun
	address bool
	time    bool
}

const (
	maxHeaderLines = 10
	maxFieldName   = 24 // bytes
)

func fieldsOf(lines Text) []field {
	fields := make([]field, len(lines))
	for i, l := range lines {
		if fields[i].quoted = l.Quoted; !l.Quoted && len(l.Text) <= maxIntroLength {
			fields[i] = readField(l.Text)
		}
	}
	return fields
}

func readField(text string) (f field) {
	name, value, found := strings.Cut(text, ":")
	if !found || len(name) > maxFieldName || isFigures(value) {
		return f
	}
	lettered, blank := strings.ContainsFunc(value, unicode.IsLetter), strings.Trim(value, "* ") == ""
	f.address, f.time = strings.Contains(value, "@"), hasClockTime(value)
	if !lettered && !f.time && !blank && !strings.ContainsAny(value, "/-.") {
		return f
	}
	name = strings.ToLower(strings.TrimFunc(name, func(r rune) bool { return r == '*' || unicode.IsSpace(r) }))
	if strings.ContainsAny(name, "\u0300\u0301") {
		name = typography.Replace(name)
	}
	switch name {
	case "de", "from", "von", "van", "da", "expéditeur", "expediteur":
		f.sender, f.known = lettered, lettered
	case "envoyé", "envoye", "envoyé le", "envoye le", "sent", "date", "gesendet", "verzonden", "enviado", "enviado el", "inviato":
		f.known = true
	case "objet", "sujet", "subject", "à", "a", "to", "pour", "cc", "copie à", "répondre à", "repondre à", "reply-to":
		f.known = blank || hasWord(value)
	}
	f.named = (f.time || f.address || lettered && !hasFigures(value)) && name != "" && !strings.ContainsFunc(name, unicode.IsDigit)
	f.opens = f.known && name != "a" || f.named && (f.address || !strings.ContainsFunc(value, unicode.IsDigit))
	return f
}

func isFigures(text string) bool {
	for i := range len(text) {
		if text[i] != ' ' && !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// hasFigures reports whether a text has so many numbers that it is more likely a player's than a subject.
func hasFigures(text string) bool {
	count := 0
	for i := range len(text) {
		if isDigit(text[i]) && (i == 0 || !isDigit(text[i-1])) {
			count++
		}
	}
	return count >= 4
}

// hasWord reports whether a text has two letters in a row.
func hasWord(text string) bool {
	after := false
	return strings.ContainsFunc(text, func(r rune) bool {
		before := after
		after = unicode.IsLetter(r)
		return before && after
	})
}

// headerBlock returns the length of the header that some lines start with, if any.
func headerBlock(fields []field) int {
	if len(fields) == 0 || !fields[0].opens {
		return 0
	}
	fields = fields[:min(len(fields), maxHeaderLines)]
	return max(knownHeader(fields), foreignHeader(fields))
}

// knownHeader finds a header by the names of its fields.
func knownHeader(fields []field) int {
	sender, count, end := false, 0, 0
	for i, f := range fields {
		if f.known {
			sender, count, end = sender || f.sender, count+1, i+1
		} else if i == 0 || i > end || f.quoted { // one line may continue a field
			break
		}
	}
	if !sender || count < 2 {
		return 0
	}
	return end
}

// foreignHeader finds a header by its shape: three fields or more, with an address, and a time or a second address.
func foreignHeader(fields []field) (end int) {
	addresses, timed := 0, false
	for ; end < len(fields) && fields[end].named; end++ {
		if timed = timed || fields[end].time; fields[end].address {
			addresses++
		}
	}
	if end < 3 || addresses == 0 || addresses == 1 && !timed {
		return 0
	}
	return end
}
