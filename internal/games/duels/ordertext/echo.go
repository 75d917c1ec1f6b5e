package ordertext

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
)

// An opening is the first sentence of one of our own messages, as the pieces around its names and dates.
type opening struct {
	pieces [][]byte // as skeletons
	orders bool     // the message holds orders; the others hold a template, which may have been filled in
}

var openings = sync.OnceValue(func() (all []opening) {
	const gap = "|"
	for key, orders := range map[string]bool{
		"mail.receipt": true, "mail.replay": true,
		"mail.why_no_token": true, "mail.why_closed": true, "mail.why_quoted": true, "mail.why_other_address": true,
		"mail.budget": false, "mail.refused": false,
	} {
		for _, language := range locale.Languages() {
			var gaps []locale.Arg
			for name := range strings.FieldsSeq("opponent received address attack defence other") {
				gaps = append(gaps, locale.Text(name, gap))
			}
			o := opening{orders: orders}
			for piece := range strings.SplitSeq(locale.NewPrinter(language, time.UTC).T(key, gaps...), gap) {
				o.pieces = append(o.pieces, appendSkeleton(nil, piece))
			}
			all = append(all, o)
		}
	}
	return all
})

// appendSkeleton adds what is left of a text whatever a mail program does to it: its unaccented letters.
func appendSkeleton(skeleton []byte, text string) []byte {
	for i := range len(text) {
		if c := text[i] | 0x20; 'a' <= c && c <= 'z' {
			skeleton = append(skeleton, c)
		}
	}
	return skeleton
}

// maxGap is how many letters a name or a date may take in an opening.
const maxGap = 200

// standsAt reports whether a skeleton starts with the opening.
func (o opening) standsAt(skeleton []byte) bool {
	if !bytes.HasPrefix(skeleton, o.pieces[0]) {
		return false
	}
	for _, piece := range o.pieces {
		at := bytes.Index(skeleton[:min(len(skeleton), maxGap+len(piece))], piece)
		if at < 0 {
			return false
		}
		skeleton = skeleton[at+len(piece):]
	}
	return true
}

// MarkEchoes returns a letter in which our own messages count as quoted, whatever
// introduces them: from their opening to their signature, or to the end.
func MarkEchoes(l parse.Letter) parse.Letter {
	parts := make([]parse.Part, len(l.Parts))
	for i, part := range l.Parts {
		for _, text := range part {
			parts[i] = append(parts[i], markEchoes(text))
		}
	}
	l.Parts = parts
	return l
}

// An echo is an opening found that many letters into a text's own lines.
type echo struct {
	at     int
	orders bool
}

func findEchoes(text parse.Text) (found []echo) {
	var skeleton []byte // made only if needed, as it seldom is
	var last start
	starts, count := openingStarts(), 0
	for _, line := range text {
		for i := 0; i < len(line.Text) && !line.Quoted; i++ {
			c := line.Text[i] | 0x20
			if c < 'a' || c > 'z' {
				continue
			}
			if last, count = last.then(c), count+1; !starts[last.hash()] || count < startLength {
				continue
			}
			if skeleton == nil {
				skeleton = ownSkeleton(text)
			}
			for _, o := range openings() {
				if at := count - startLength; o.standsAt(skeleton[at:]) {
					found = append(found, echo{at, o.orders})
				}
			}
		}
	}
	return found
}

func ownSkeleton(text parse.Text) (skeleton []byte) {
	for _, line := range text {
		if !line.Quoted {
			skeleton = appendSkeleton(skeleton, line.Text)
		}
	}
	return skeleton
}

// A start is a few letters in a row, one a byte.
type start uint64

const startLength = 8

func (s start) then(letter byte) start { return s<<8 | start(letter) }

func (s start) hash() uint16 { return uint16(s * 0x9e3779b97f4a7c15 >> 48) }

// openingStarts tells at a glance, by the hash of some letters, that no opening starts with them.
var openingStarts = sync.OnceValue(func() *[1 << 16]bool {
	var starts [1 << 16]bool
	for _, o := range openings() {
		starts[start(binary.BigEndian.Uint64(o.pieces[0])).hash()] = true
	}
	return &starts
})

func markEchoes(text parse.Text) (marked parse.Text) {
	echoes := findEchoes(text)
	if len(echoes) == 0 {
		return text
	}
	var inside *echo
	letters := 0
	for _, line := range text {
		if line.Quoted {
			marked = append(marked, line)
			continue
		}
		own := 0 // bytes of the line that precede an opening
		for i := range len(line.Text) {
			if c := line.Text[i] | 0x20; c < 'a' || c > 'z' {
				continue
			}
			for ; len(echoes) > 0 && echoes[0].at == letters; echoes = echoes[1:] {
				if inside == nil {
					own = i
				}
				if inside == nil || !inside.orders {
					inside = &echoes[0]
				}
			}
			letters++
		}
		if own > 0 {
			marked, line.Text = append(marked, parse.Line{Text: line.Text[:own]}), line.Text[own:]
		}
		line.Quoted = inside != nil && (inside.orders || !fillsTemplate(line.Text))
		if marked = append(marked, line); strings.HasPrefix(line.Text, Signature) {
			inside = nil
		}
	}
	return marked
}

// Signature starts the last line of each of our messages.
const Signature = "— "

// fillsTemplate reports whether a line of a request holds figures that we did not write.
func fillsTemplate(text string) bool {
	var l line
	l.read(text)
	return len(l.tokens) > 0 && l.tokens[0].kind != prose && slices.ContainsFunc(l.tokens, func(t token) bool { return len(t.run) >= minLine })
}
