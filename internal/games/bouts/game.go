// Package bouts is the D12 bout as a club plays it: the adapter between
// rules/bout and package game, the post for the forum, and the odds report.
package bouts

import (
	"cmp"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// ID is the game's id.
const ID = "bout"

// Game is the bout. The zero Game has the original rules.
type Game struct {
	own  *bout.Rulebook
	text game.Rulebook
}

// original is never changed.
var original = bout.Original()

// Rules returns the rulebook that the game is under, which must not be changed.
func (g Game) Rules() *bout.Rulebook { return cmp.Or(g.own, original) }

var pages = []string{
	"/desk/bouts", "/desk/rulebooks", "/rules#bout", "/tools", "/tools/bout", "/tools/odds",
	"/help/guides/bouts", "/help/guides/rulebooks", "/help/bouts", "/help/rulebooks",
}

// Info implements [game.Game].
func (g Game) Info() game.Info {
	usual := bout.DefaultTerms()
	return game.Info{
		ID: ID,
		Options: []game.Field{
			{Name: "passes", Kind: game.Whole, Min: 1, Max: bout.MaxPasses, Default: strconv.Itoa(usual.Passes)},
			{Name: "touches", Kind: game.Whole, Max: bout.MaxPasses},
			{Name: "first_blood", Kind: game.Flag},
			{Name: "reading", Kind: game.Choice, Choices: []string{string(bout.Written), string(bout.Posted)}, Default: string(usual.Reading)},
		},
		Sheet:    g.sheet(),
		Rulebook: g.text, RulebookTitle: names.Clean(g.Rules().Title), Variant: g.variant(),
		Scoring:    game.Scoring{Win: exact.Whole(3), Tie: exact.Whole(1), Bye: exact.Whole(3)},
		KeepsSheet: true,
		Register:   true,
		Pages:      pages,
	}
}

// variant names the die, unless it is the original's.
func (g Game) variant() string {
	if die := g.Rules().Die; die != original.Die {
		return "D" + strconv.Itoa(die)
	}
	return ""
}

// Facts implements [game.Game].
func (Game) Facts() []journal.Decoder {
	return []journal.Decoder{
		journal.DecoderOf[seeded](), journal.DecoderOf[dated](), journal.DecoderOf[worded](), journal.DecoderOf[forfeited](),
		journal.DecoderOf[began](), journal.DecoderOf[typed](), journal.DecoderOf[rolled](), journal.DecoderOf[revealed](),
		journal.DecoderOf[engaged](), journal.DecoderOf[modified](),
	}
}

// Open implements [game.Game].
func (g Game) Open(setup game.Setup) game.Play {
	terms := TermsOf(setup.Options)
	terms.SuddenDeath = setup.Decisive
	return play{friendly: setup.Friendly, unattended: setup.Unattended, Account: Account{Terms: terms, Rulebook: g.own}}
}

// TermsOf returns the terms that the game's options, once read, describe.
func TermsOf(options game.Values) bout.Terms {
	terms := bout.DefaultTerms()
	terms.Touches, terms.FirstBlood = options.Int("touches"), options.Flag("first_blood")
	if options["passes"] != "" {
		terms.Passes = options.Int("passes")
	}
	if options["reading"] != "" {
		terms.Reading = bout.Reading(options["reading"])
	}
	return terms
}
