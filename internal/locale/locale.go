// Package locale holds every word that a referee or a player reads, in French
// and English, and the way each language writes numbers and dates.
//
// The catalogues are the TOML files under fr/ and en/, one for each area of the
// product. Code builds a [Message], which has no language yet; a door gives it
// to the reader's [Printer].
package locale

import (
	"strings"
	_ "time/tzdata" // a club's time zone must load on a machine that has no zone files

	"golang.org/x/text/language"
)

// A Language is one that the catalogues are written in.
type Language string

// The languages of the catalogues.
const (
	French  Language = "fr"
	English Language = "en"
)

// Languages lists the languages of the catalogues.
func Languages() []Language { return []Language{French, English} }

// Parse reads a language tag or a POSIX locale: "fr", "en-GB", "fr_FR.UTF-8".
func Parse(name string) (Language, bool) {
	base, _, _ := strings.Cut(strings.ToLower(name), ".")
	base, _, _ = strings.Cut(strings.ReplaceAll(base, "_", "-"), "-")
	if l := Language(base); l == French || l == English {
		return l, true
	}
	return "", false
}

// Negotiate picks the language that an Accept-Language header prefers, or
// fallback if it names neither.
func Negotiate(header string, fallback Language) Language {
	tags, _, _ := language.ParseAcceptLanguage(header)
	for _, tag := range tags {
		if l, ok := Parse(tag.String()); ok {
			return l
		}
	}
	return fallback
}
