package spreadsheet

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
)

// A Column is one that the caller wants. It is found under its key, under its
// label in any language, or under one of the synonyms that the catalogue entry
// heading.KEY lists between bars, if there is such an entry.
type Column struct {
	Key      string
	Label    locale.Message
	Required bool
	Numeric  bool // it holds numbers, which are rid of exponents, grouping spaces and floating-point noise
	Address  bool // it holds e-mail addresses, by which it is known if no heading names it
	Person   bool // it holds a name, which may come as a first and a last name in two columns
	// Aside is set for a column that is taken if it is there, and is never a reason to refuse a
	// file: the first of two serves, and a row with nothing else is blank.
	Aside bool
}

// The two halves of a Person column, which are found by their synonyms alone.
const (
	firstName = "first_name"
	lastName  = "last_name"
)

// A closeness is how surely a heading names a column. Of two headings the closer wins.
type closeness int

const (
	looseSynonym closeness = iota + 1 // once its unit or remark is taken off
	looseLabel
	synonym
	label
)

type meaning struct {
	key       string
	closeness closeness
	isLabel   bool // the heading is the column's own word, whatever stands around it
}

// A glossary is the wanted columns, and the headings that name them.
type glossary struct {
	columns  []Column
	meanings map[string]meaning // by [HeadingKey]
}

func newGlossary(wanted []Column) glossary {
	columns, g := wanted, map[string]meaning{}
	learn := func(heading string, m meaning) {
		if key := HeadingKey(heading); key != "" && m.closeness > g[key].closeness {
			g[key] = m
		}
	}
	if slices.ContainsFunc(columns, func(c Column) bool { return c.Person }) {
		columns = append(slices.Clip(columns), Column{Key: firstName}, Column{Key: lastName})
	}
	for _, c := range columns {
		learn(c.Key, meaning{c.Key, label, true})
		for _, lang := range locale.Languages() {
			p := locale.NewPrinter(lang, time.UTC)
			learn(p.Say(c.Label), meaning{c.Key, label, true})
			for _, heading := range synonyms(p, c.Key) {
				learn(heading, meaning{c.Key, synonym, false})
			}
		}
	}
	// Forms ask for "Votre nom" or "Prénom du joueur".
	plain := maps.Clone(g)
	for _, lang := range locale.Languages() {
		for _, pattern := range synonyms(locale.NewPrinter(lang, time.UTC), "around") {
			before, after, _ := strings.Cut(pattern, "…")
			before, after = HeadingKey(before), HeadingKey(after)
			for key, m := range plain {
				if _, taken := plain[before+key+after]; !taken {
					m.closeness = synonym
					g[before+key+after] = m
				}
			}
		}
	}
	return glossary{wanted, g}
}

// IsHeading reports whether a heading is the very key or label of one of the columns.
func IsHeading(heading string, columns []Column) bool {
	return newGlossary(columns).meanings[HeadingKey(heading)].closeness == label
}

func synonyms(p *locale.Printer, key string) []string {
	if !locale.Has("heading." + key) {
		return nil
	}
	return strings.Split(p.T("heading."+key), "|")
}

var (
	remark      = lazyregexp.New(`\s*[(\[（][^,;\t]*[)\]）]`)
	punctuation = strings.NewReplacer("_", "", " ", "", "'", "", ".", "", "?", "", ":", "", "*", "", "°", "", "(s)", "")
)

// HeadingKey is what two spellings of a heading have in common: "E-mail :" and "email".
func HeadingKey(heading string) string { return punctuation.Replace(names.Key(heading)) }

// lookUp returns what a cell would mean as a heading.
func (g glossary) lookUp(cell string) (meaning, bool) {
	const longest = 200
	if cell == "" || len(cell) > longest {
		return meaning{}, false
	}
	if m, ok := g.meanings[HeadingKey(cell)]; ok {
		return m, true
	}
	// A percentage of something is not that thing.
	m, ok := g.meanings[HeadingKey(remark().ReplaceAllString(cell, ""))]
	if !ok || strings.Contains(cell, "%") {
		return meaning{}, false
	}
	m.closeness -= label - looseLabel
	return m, true
}
