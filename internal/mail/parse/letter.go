// Package parse reads what a player sent, a raw mail or pasted text, into a
// [Letter]: who wrote it, what it answers, and which of its lines are the
// writer's own. It knows nothing of any game, and takes time linear in its input.
package parse

import (
	"bytes"
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/textfile"
)

// MaxSize is the size in bytes of the largest letter read, attachments included.
const MaxSize = 10 << 20

// A Letter is a mail, or pasted text, which has Parts alone.
type Letter struct {
	From       string   // the sender's address, in lower case
	To         []string // every address it was sent or delivered to, in lower case
	MessageID  string   // without its angle brackets
	References []string // the ids of the mails it answers, nearest first
	Subject    string
	Automatic  bool    // a program wrote it, so it is never obeyed
	Bulk       bool    // only its Precedence says so, which a relay may have added
	Bounce     *Bounce // set if it reports that a mail was not delivered
	TooLarge   bool    // it was beyond MaxSize, so it has no Parts
	Locked     bool    // some of it is encrypted, or wrapped in its signature
	Parts      []Part  // the body, then each text attachment
}

// A Part is one piece of a letter, in each version that was sent of it:
// usually plain text and HTML.
type Part []Text

// A Text is a version of a part, line by line.
type Text []Line

// HasQuotation reports whether any line is quoted.
func (t Text) HasQuotation() bool {
	return slices.ContainsFunc(t, func(l Line) bool { return l.Quoted })
}

// A Line is a line of text, without quotation marks or surrounding spaces.
type Line struct {
	Text   string
	Quoted bool // it repeats an earlier mail, or cannot be told from one
}

// ErrTooLarge returns the refusal of a letter beyond [MaxSize].
func ErrTooLarge() *refusal.Error {
	return refusal.TooLarge("letter.too_large", locale.Int("limit", MaxSize>>20))
}

// Parse reads raw as a mail if it starts with a mail's header, and otherwise as
// pasted text. It keeps whatever can be read of a damaged mail.
func Parse(raw []byte) Letter {
	tooLarge := len(raw) > MaxSize
	raw = unwrapFile(raw[:min(len(raw), MaxSize)])
	head, body, isMail := splitMail(raw)
	var l Letter
	if isMail {
		l = readHeader(head)
	}
	switch {
	case tooLarge:
		l.TooLarge = true
	case isMail:
		l.Parts = l.walk(head, body, 0)
		if l.Bounce != nil {
			l.Bounce.Returned += returnedText(l.Parts)
		}
	default:
		l.Parts = []Part{{pasted(decodeText(raw, ""))}}
	}
	l.Locked = l.Locked || bytes.Contains(raw, []byte("\n-----BEGIN PGP MESSAGE-----"))
	return l
}

// Header reads no more of a mail than its header, which may be all that raw holds.
func Header(raw []byte) Letter {
	head, _ := splitHeader(raw)
	return readHeader(head)
}

// unwrapFile undoes what saving to a file may have done to a letter: UTF-16, a
// byte order mark, carriage returns alone, blank lines on top.
func unwrapFile(raw []byte) []byte {
	if textfile.UTF16(raw[:min(len(raw), 32)]) != nil { // further on, it may be a mail's body
		raw = []byte(textfile.Decode(raw))
	}
	raw = bytes.TrimPrefix(raw, []byte("\uFEFF"))
	if !bytes.Contains(raw, []byte("\n")) {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	return bytes.TrimLeft(raw, " \t\r\n")
}

func pasted(text string) Text {
	if htmlStart().MatchString(text) {
		return markQuotes(htmlLines(text))
	}
	lines := plainLines(text)
	// Copying a mail from the screen brings its own "From:" and "Sent:" along.
	return markQuotes(lines[headerBlock(fieldsOf(lines[:min(len(lines), maxHeaderLines)])):])
}
