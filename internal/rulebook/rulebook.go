// Package rulebook is a club's own rules as a file and as a form.
//
// A game describes its rulebooks by a [Layout]. That one description says what
// a file may hold, and which inputs the desk shows for it.
package rulebook

import (
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// A Game is one whose rulebooks can be read, explained and tried. All but
// Layout and Starters speak of the rulebook that it is under.
type Game interface {
	game.Adaptable
	Layout() Layout
	// Starters returns the rulebooks from which a club may start, the original rules first.
	Starters(*locale.Printer) []Named
	// Explain gives the rules to those who play by them.
	Explain(*locale.Printer) document.Document
	// Trial returns the inputs of [Game.Preview], if it has any.
	Trial() []game.Group
	// Preview shows an author what their rules do. typed is by input name, yet to be read.
	Preview(p *locale.Printer, typed game.Values) document.Document
}

// Read returns the game that a rulebook is for, under that rulebook.
func Read(games game.Catalogue, text game.Rulebook) (Game, error) {
	tree, err := parse(text)
	if err != nil {
		return nil, err
	}
	id, _ := tree[gameKey].(string)
	var choices []string
	for _, g := range adaptable(games) {
		if g.Info().ID == id {
			return under(g, text)
		}
		choices = append(choices, g.Info().ID)
	}
	return nil, refusal.Invalid("rulebook.no_game", locale.Excerpt("value", id), locale.List("choices", choices)).In("rulebook")
}

// under is [game.Under] for a [Game].
func under(g Game, text game.Rulebook) (Game, error) {
	adapted, err := g.Under(text)
	if err != nil {
		return nil, err
	}
	return adapted.(Game), nil
}

// adaptable returns the games that take a rulebook.
func adaptable(games game.Catalogue) (found []Game) {
	for _, g := range games {
		if a, ok := g.(Game); ok {
			found = append(found, a)
		}
	}
	return found
}

// Source cites where a rulebook's rules are published. It is empty if they are not.
func Source(p *locale.Printer, source string) document.Block {
	if source == "" {
		return document.Paragraph{}
	}
	return document.Paragraph{Text: p.T("common.labelled", locale.Text("label", p.T("rulebook_key.source")), locale.Text("text", source))}
}
