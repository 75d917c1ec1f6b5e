package ordertext

import (
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/mail/parse"
)

// A kind is what a token is to the reader.
type kind uint8

const (
	prose   kind = iota // any other word
	numbers             // a run of them
	label               // names the attack or the defence
	round               // "manche", "round"
	ordinal             // "première", "2nd"
	unit                // "points": dropped
	joiner              // "et": dropped
	filler              // "ma", "en": allowed around a label
	either              // "ou"
	final               // "définitif"
)

// A side is a line of the grid.
type side uint8

const (
	attack side = iota
	defence
)

func (s side) other() side { return 1 - s }

// A meaning is what a word stands for.
type meaning struct {
	kind  kind
	side  side // of a label
	round int  // of an ordinal
}

// vocabulary holds words in lower case, without accents.
var vocabulary = func() map[string]meaning {
	all := map[string]meaning{}
	for words, m := range map[string]meaning{
		"a at att atq atk attq atta attaq attaque attaques ataque attque attack attacks atack attaquer " +
			"attacking pa off offense offence offensive offensif assaut assauts": {kind: label, side: attack},
		"d df def defs dfs defense defenses defence defences deffense defens dfense fense defend defendre defensive defensif " +
			"defends defending dfn pd pare parer parade parades parry parries": {kind: label, side: defence},
		"m r manche manches round rounds rd tour tours reprise passe turn": {kind: round},
		"premiere premier first":   {kind: ordinal, round: 1},
		"deuxieme seconde second":  {kind: ordinal, round: 2},
		"troisieme third":          {kind: ordinal, round: 3},
		"quatrieme fourth":         {kind: ordinal, round: 4},
		"cinquieme fifth":          {kind: ordinal, round: 5},
		"pt pts point points n no": {kind: unit},
		"et and puis then":         {kind: joiner},
		"en in on de of pour for ma mon mes my la l the total totaux somme sum soit sur": {kind: filler},
		"ou or": {kind: either},
		"final definitif definitifs definitive definitives": {kind: final},
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = m
		}
	}
	return all
}()

// outlines has a bit set for the length of each word of the vocabulary, by its first and last letters.
var outlines = func() (all [32][32]uint16) {
	for word := range vocabulary {
		all[word[0]&31][word[len(word)-1]&31] |= 1 << len(word)
	}
	return all
}()

// mayMean tells most words from those of the vocabulary, faster than looking them up.
func mayMean(word []byte) bool { return outlines[word[0]&31][word[len(word)-1]&31]&(1<<len(word)) != 0 }

var (
	ordinalEndings = strings.Fields("er ere re e eme ieme nd nde st rd th")
	romanRounds    = strings.Fields("i ii iii iv v")
	months         = strings.Fields("janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre " +
		"january february march april may june july august september october november december")
	secondThoughts = strings.Fields("plutot finalement correction corrige corrigez erratum inverse inversez oups oops rather actually swap")
	// finalCompany are the words that leave "final" meaning "these orders are".
	finalCompany = append(strings.Fields("ordres orders strategie choix mes ma my ces these this they it s is are sont c est ils"), thanks...)
	thanks       = strings.Fields("merci thanks")
)

// amends reports whether a line changes a round or a side in words: "non, plutôt 4 en manche 1".
func (l line) amends() bool {
	if !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == prose && t.word != "" }) {
		return false
	}
	var place, figure bool
	for _, t := range l.tokens {
		place = place || t.isSpelt(label) || t.isSpelt(round) && t.word != "tour"
		figure = figure || t.kind == numbers || t.kind == ordinal
	}
	return place && figure && !strings.Contains(l.tail, "?") &&
		slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == prose && slices.Contains(secondThoughts, t.word) })
}

// isSpelt reports whether a token is of a kind, and too long a word to be so by chance.
func (t token) isSpelt(k kind) bool { return t.kind == k && len(t.word) > len("off") }

// saysFinal reports whether a line declares the orders final, which cannot be
// undone: "not final" and "for the final" do not.
func saysFinal(l line) bool {
	said := false
	for _, t := range l.tokens {
		if t.kind == final {
			said = true
		} else if t.kind != numbers && t.kind != label && !slices.Contains(finalCompany, t.word) {
			return false
		}
	}
	// "Final:" and "Final orders:" may be headings for the tournament's last round.
	polite := len(l.tokens) == 2 && slices.Contains(thanks, l.tokens[1].word)
	heading := l.tokens[0].word == "final" && (len(l.tokens) > 1 && !polite || strings.Contains(l.tail, ":"))
	return said && !heading && !strings.Contains(l.tail, "?")
}

var (
	yeses = strings.Fields("oui yes ok okay confirme confirmes confirm confirmed")
	noes  = strings.Fields("non no not pas jamais never t mais but")
)

// maxBeforeYes is how many bytes of their own a writer may put before a yes.
const maxBeforeYes = 1 << 14

// agrees reports whether a letter says yes before it says anything like no, or says nothing.
func agrees(l parse.Letter) bool {
	if len(l.Parts) == 0 {
		return !l.TooLarge && !l.Locked
	}
	written := 0
	for _, line := range l.Parts[0][0] {
		if line.Quoted {
			continue
		}
		if written += len(line.Text); written > maxBeforeYes {
			return false
		}
		words := strings.FieldsFunc(string(appendFolded(nil, line.Text)), func(r rune) bool { return !isLetter(r) })
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(noes, word) }) {
			return false
		}
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(yeses, word) }) {
			return true
		}
	}
	return written == 0
}
