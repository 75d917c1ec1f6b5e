package ordertext

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
)

// appendFolded adds a text in lower case, without accents, emphasis or typography.
func appendFolded(folded []byte, text string) []byte {
	common := commonFolds()
	for _, r := range text {
		if int(r) < len(common) && common[r] != 0 {
			folded = append(folded, common[r])
		} else {
			folded = append(folded, foldOne(r)...)
		}
	}
	return folded
}

// commonFolds holds, for the Latin alphabets, what foldOne gives if that is one byte.
var commonFolds = sync.OnceValue(func() *[0x180]byte {
	var folds [0x180]byte
	for r := range folds {
		if folded := foldOne(rune(r)); len(folded) == 1 {
			folds[r] = folded[0]
		}
	}
	return &folds
})

func foldOne(r rune) string {
	one := string(r)
	if norm.NFD.PropertiesString(one).Decomposition() != nil {
		one = norm.NFD.String(one)
	}
	return strings.Map(foldRune, one)
}

func foldRune(r rune) rune {
	switch {
	case r == '_' || r == '*' || r == '`' || r == '"' || unicode.IsSpace(r):
		return ' '
	case r < unicode.MaxASCII:
		return unicode.ToLower(r)
	case r == '’':
		return '\''
	case r == '\u0300': // kept, so that "à" is not the label "A"
		return r
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return -1
	case unicode.Is(unicode.Pd, r) || r == '−':
		return '-'
	case r >= '！' && r <= '～':
		return unicode.ToLower(r - '！' + '!')
	case r == unicode.ReplacementChar: // what is left of the accent of "défense"
		return 'e'
	}
	return unicode.ToLower(r)
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || r == '\u0300' }

// A class is what a character is part of.
type class uint8

const (
	inMark class = iota
	inWord
	inNumber
)

// span cuts a folded text after its leading characters of a class.
func span(s string, of class) (head, rest string) {
	end := 0
	for end < len(s) {
		found, size := inMark, 1
		switch c := s[end]; {
		case 'a' <= c && c <= 'z':
			found = inWord
		case '0' <= c && c <= '9':
			found = inNumber
		case c >= utf8.RuneSelf:
			found, size = classOf(s[end:])
		}
		if found != of {
			break
		}
		end += size
	}
	return s[:end], s[end:]
}

func classOf(s string) (_ class, size int) {
	switch r, size := utf8.DecodeRuneInString(s); {
	case isLetter(r):
		return inWord, size
	case unicode.IsNumber(r):
		return inNumber, size
	default:
		return inMark, size
	}
}

// These match figures that count nothing: links, addresses, and the heart "<3".
var (
	link  = lazyregexp.New(`(https?://|www\.)[^\s<>]+|[\w.+-]+@[\w-]+\.[a-z][\w.-]+`)
	heart = lazyregexp.New(`\s<3(\s|$)`)
)

func mayLink(text string) bool {
	return strings.Contains(text, "@") || strings.Contains(text, "://") || strings.Contains(text, "www.")
}

// mayBeNoisy spares a short line the searches below, which are the faster on a long one.
func mayBeNoisy(text string) bool {
	const short = 128
	if len(text) > short {
		return true
	}
	for i := range len(text) {
		if c := text[i]; c == '@' || c == '<' || c == '/' || c == 'w' {
			return true
		}
	}
	return false
}

func withoutNoise(text string) string {
	if !mayBeNoisy(text) {
		return text
	}
	if strings.Contains(text, "<3") {
		text = heart().ReplaceAllString(text, " link ")
	}
	if !mayLink(text) {
		return text
	}
	var kept strings.Builder
	for word := range strings.SplitAfterSeq(text, " ") { // the pattern is slow, and most words need none
		if mayLink(word) {
			word = link().ReplaceAllString(word, " link ")
		}
		kept.WriteString(word)
	}
	return kept.String()
}

// isChatter reports whether a folded line is words alone, none of which bears on orders. Most lines are.
// It may miss some, which are then read in full.
func isChatter(folded []byte) bool {
	if end := len(folded) - 1; end < 0 || '0' <= folded[end] && folded[end] <= '9' {
		return false
	}
	words, start := 0, 0
	for i := 0; i <= len(folded); i++ {
		c := byte(' ')
		if i < len(folded) {
			c = folded[i]
		}
		switch {
		case 'a' <= c && c <= 'z':
			continue
		case '0' <= c && c <= '9' || c >= utf8.RuneSelf:
			return false
		case i > start && mayMean(folded[start:i]):
			if kind := vocabulary[string(folded[start:i])].kind; kind == label || kind == round || kind == ordinal || kind == final {
				return false
			}
		case i > start:
			words++
		}
		start = i + 1
	}
	return words > 0
}
