// Package names tidies and compares names the way people type them.
package names

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// MaxLength is the length of the longest name, in characters.
const MaxLength = 100

// Clean returns text on one line: accents composed, spaces single and plain,
// and nothing invisible left that could reorder or hide what is shown.
func Clean(text string) string {
	const joiner = '\u200d' // holds emoji and some scripts together
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError, unicode.IsControl(r), unicode.Is(unicode.Cf, r) && r != joiner:
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

var lookalikes = strings.NewReplacer(
	"œ", "oe", "æ", "ae", "ß", "ss", "ø", "o", "ł", "l", "đ", "d",
	"’", "'", "‘", "'", "ʼ", "'", "`", "'", "´", "'", "′", "'",
	"-", " ", "‐", " ", "‑", " ", "–", " ", "—", " ",
)

// Key returns what two spellings of one name have in common. It ignores case,
// accents, œ against oe, the kind of apostrophe, and hyphens against spaces.
func Key(name string) string {
	bare := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // the accents of the Latin, Greek and Cyrillic alphabets
			return -1
		}
		return r
	}, norm.NFD.String(lookalikes.Replace(strings.ToLower(Clean(name)))))
	return norm.NFC.String(strings.Join(strings.Fields(bare), " "))
}

// Near returns up to three of the candidates that name could be a slip for, the closest first.
func Near(name string, candidates []string) []string {
	type scored struct {
		name     string
		distance int
	}
	key := Key(Excerpt(name))
	tolerance := 1 + utf8.RuneCountInString(key)/4
	var near []scored
	for _, candidate := range candidates {
		other := Key(candidate)
		distance := levenshtein.ComputeDistance(key, other)
		if len(key) >= 3 && strings.Contains(other, key) || sameWords(key, other) {
			distance = min(distance, tolerance)
		}
		if distance <= tolerance {
			near = append(near, scored{candidate, distance})
		}
	}
	slices.SortStableFunc(near, func(a, b scored) int { return cmp.Compare(a.distance, b.distance) })
	var closest []string
	for _, s := range near[:min(len(near), 3)] {
		closest = append(closest, s.name)
	}
	return closest
}

// sameWords reports whether two keys differ only in the order of their words.
func sameWords(a, b string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(strings.FieldsSeq(a)), slices.Sorted(strings.FieldsSeq(b)))
}

// Compare orders names alphabetically, whatever their case and accents.
func Compare(a, b string) int { return cmp.Or(cmp.Compare(Key(a), Key(b)), cmp.Compare(a, b)) }

// SortPeople orders people by their family names, then by their whole names, whatever the case and accents.
func SortPeople[T any](people []T, nameOf func(T) string) {
	type keyed struct {
		surname, name string
		person        T
	}
	sorted := make([]keyed, len(people))
	for i, person := range people {
		sorted[i] = keyed{Key(surname(nameOf(person))), Key(nameOf(person)), person}
	}
	slices.SortStableFunc(sorted, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.surname, b.surname), cmp.Compare(a.name, b.name)) })
	for i, k := range sorted {
		people[i] = k.person
	}
}

// surname returns a name from its family name on: the part before a comma, the
// first word in capitals that is not initials, or else the last word with any particle that has a capital.
func surname(name string) string {
	words := strings.Fields(name)
	if len(words) < 2 || strings.Contains(name, ",") {
		return name
	}
	capitals := func(word string) bool {
		return len(word) > 2 && word == strings.ToUpper(word) && word != strings.ToLower(word) && !strings.Contains(word, ".")
	}
	at := slices.IndexFunc(words, capitals)
	if at < 0 || !slices.ContainsFunc(words, func(word string) bool { return !capitals(word) }) {
		at = len(words) - 1
		for at > 1 && slices.Contains([]string{"Le", "La", "De", "Du", "Des", "Van", "Von", "Di", "Da"}, words[at-1]) {
			at--
		}
	}
	return strings.Join(words[at:], " ")
}

// Excerpt cuts text that is too long to quote in a message.
func Excerpt(text string) string {
	n := 0
	for i := range text {
		if n++; n > MaxLength {
			return text[:i] + "…"
		}
	}
	return text
}

// Clip keeps at most that many characters of a text.
func Clip(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// Same reports whether two names are one player's.
func Same(a, b string) bool { return Key(a) == Key(b) }
