package rulebook

import (
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// Original names a game's original rules where a rulebook is asked for.
const Original = "original"

// A Named is a rulebook with its ID.
type Named struct {
	ID   string
	Text game.Rulebook
}

// Starters returns the rulebooks that come with every game.
func Starters(games game.Catalogue, p *locale.Printer) (starters []Named) {
	for _, g := range adaptable(games) {
		starters = append(starters, g.Starters(p)...)
	}
	return starters
}

// IsFile tells the text of a rulebook from an ID.
func IsFile(choice game.Rulebook) bool { return strings.ContainsAny(string(choice), "=\n") }

// File returns a file's text so that it is never taken for an ID, whatever it holds.
func File(text string) game.Rulebook { return game.Rulebook(text + "\n") }

// Choose returns the text of the rulebook that someone chose: a text already,
// [Original], or the ID of one among some.
func Choose(choice game.Rulebook, among []Named) (game.Rulebook, error) {
	if IsFile(choice) {
		return choice, nil
	}
	key, known := names.Key(string(choice)), make([]string, len(among))
	if key == "" || key == Original {
		return "", nil
	}
	for i, named := range among {
		if known[i] = named.ID; names.Key(named.ID) == key {
			return named.Text, nil
		}
	}
	return "", refusal.NotFound("rulebook.unknown", locale.Excerpt("id", string(choice)), locale.List("known", known)).In("rulebook")
}
