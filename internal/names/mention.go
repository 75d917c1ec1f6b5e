package names

import (
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
)

// Unicode counts the apostrophe "ʼ" as a letter, and [Key] does not.
var word = lazyregexp.New(`(?:[^\PLʼ]|[\pN\pM])+|\p{So}`)

// Replace puts other wherever text holds name as whole words, however it is
// spelt there: "d’ELOISE" and "memorial-eloise" both hold Éloïse.
func Replace(text, name, other string) string {
	due := word().FindAllString(Key(name), -1)
	places := word().FindAllStringIndex(text, -1)
	var out strings.Builder
	copied := 0
	for i := 0; len(due) > 0 && i+len(due) <= len(places); i++ {
		run := places[i : i+len(due)]
		if run[0][0] >= copied && slices.EqualFunc(run, due, func(at []int, key string) bool { return Key(text[at[0]:at[1]]) == key }) {
			out.WriteString(text[copied:run[0][0]] + other)
			copied = run[len(run)-1][1]
		}
	}
	return out.String() + text[copied:]
}

// Mentions reports whether text holds name, as [Replace] finds it.
func Mentions(text, name string) bool { return Replace(text, name, "") != text }
