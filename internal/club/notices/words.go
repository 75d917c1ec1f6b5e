package notices

import (
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/names"
)

// What a player can ask for by mail.
const (
	verbJoin      = "join"
	verbWithdraw  = "withdraw"
	verbChallenge = "challenge"
	verbAccept    = "accept"
	verbDecline   = "decline"
	verbLadder    = "ladder"
	verbStandings = "standings"
	verbStop      = "stop"
	verbResume    = "resume"
	verbHelp      = "help"
)

// verbs gives the ways to open a request, in both languages, as [names.Key] spells them.
var verbs = map[string][]string{
	verbJoin:      {"join", "enter", "inscription", "je m'inscris", "inscrire"},
	verbWithdraw:  {"withdraw", "i withdraw", "retrait", "abandon", "forfait", "je me retire", "j'abandonne"},
	verbChallenge: {"challenge", "i challenge", "defi", "defier", "je defie"},
	verbAccept:    {"accept", "i accept", "accepte", "accepter", "j'accepte", "relever", "challenge accepted", "defi accepte", "defi releve"},
	verbDecline:   {"decline", "i decline", "refuse", "refuser", "je refuse", "decliner"},
	verbLadder:    {"ladder", "echelle"},
	verbStandings: {"standings", "classement"},
	verbStop:      {"stop", "unsubscribe", "desabonnement"},
	verbResume:    {"resume", "reprendre"},
	verbHelp:      {"help", "aide"},
}

var (
	greetings = []string{"hello", "hi", "hey", "dear", "bonjour", "bonsoir", "salut", "coucou"}
	noes      = []string{"no", "not", "sorry", "non", "pas", "desole", "desolee"}
)

// opensWith reports whether a line's first word is one of some.
func opensWith(line string, some []string) bool {
	first, _, _ := strings.Cut(names.Key(line), " ")
	return slices.Contains(some, strings.TrimRight(first, ",.!"))
}

// closingMarks end a typed line, and are no part of what it asks.
const closingMarks = " .!"

// words are a request as it was typed.
type words struct {
	verb string // "" if there is none
	rest string
}

// ownLines returns the lines that a mail's writer typed.
func ownLines(l parse.Letter) (lines []string) {
	for _, part := range l.Parts[:min(len(l.Parts), 1)] {
		for _, line := range part[0] {
			if !line.Quoted {
				lines = append(lines, line.Text)
			}
		}
	}
	return lines
}

// ownLine returns the first of them, past any greeting.
func ownLine(l parse.Letter) string {
	for _, line := range ownLines(l) {
		if names.Key(line) != "" && !opensWith(line, greetings) {
			return line
		}
	}
	return ""
}

// readWords reads a line that opens with a verb. Those that take nothing must stand alone, lest a sentence be obeyed.
func readWords(line string) words {
	typed := strings.Fields(strings.TrimRight(names.Clean(line), closingMarks))
	for length := min(len(typed), 3); length > 0; length-- {
		opening := strings.TrimRight(strings.ReplaceAll(names.Key(strings.Join(typed[:length], " ")), "’", "'"), ":")
		for verb, ways := range verbs {
			w := words{verb: verb, rest: strings.TrimLeft(strings.Join(typed[length:], " "), ": ")}
			if bare := verb == verbStop || verb == verbResume || verb == verbHelp; slices.Contains(ways, opening) && (!bare || w.rest == "") {
				return w
			}
		}
	}
	return words{}
}
