package ordertext

import (
	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// A date or a time is one number. "Un" and "one" are too common to count.
var anyNumber = lazyregexp.New(`(?i)\d\d?(?:[/:h]\d\d){1,2}(?:\d\d)?\b|\d\d?|\b(?:deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|` +
	`two|three|four|five|seven|eight|nine|ten|eleven|twelve)\b`)

// Too long for a date or a time.
var runTogether = lazyregexp.New(`\d{5}|\d\d?(?:[/:h]\d\d?){3}`)

// Hide cuts out of a text its numbers and what lies between them, if they are enough
// to give a line of orders away: those that could not be read are often sent again.
func Hide(text string) string {
	found := anyNumber().FindAllStringIndex(text, -1)
	if len(found) < duel.Rounds-1 && !runTogether().MatchString(text) {
		return text
	}
	return text[:found[0][0]] + "[…]" + text[found[len(found)-1][1]:]
}
