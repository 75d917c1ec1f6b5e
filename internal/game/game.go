// Package game is the contract between a game and the rest of Arbitre.
//
// A game sees one match at a time and knows nothing of formats, the database or
// the doors. It says what it needs to know of an entrant ([Info]), folds its own
// facts into a [Play], offers a [Form] for each thing a person can do, and acts
// through an [Edit]. The games are in the packages under internal/games.
package game

import (
	"encoding/json"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules"
)

// A Game is one of the games a club plays.
type Game interface {
	Info() Info
	// Facts lists the facts that the game's plays record. Each is a [Fact].
	Facts() []journal.Decoder
	// Open returns a play in which nothing has happened yet.
	Open(Setup) Play
}

// Info describes a game. Its name is the catalogue entry game.ID.
type Info struct {
	ID      string
	Options []Field      // a tournament's settings for this game
	Sheet   []Field      // what is known of each entrant
	Figures []Field      // what a match gives each side beside points; any can be a tie-break
	Scoring Scoring      // the defaults
	Budgets *BudgetRules // nil unless players have budgets
	// Rulebook is the club's own rules that the game is under, written whole. It and its title may be empty.
	Rulebook      Rulebook
	RulebookTitle string
	// Variant, unless "", is what the rulebook changes in the game's name: see [VariantName].
	Variant string
	// HouseField, unless "", is the sheet field that is filled in for entrants whom the program plays.
	HouseField string
	// Pages are the addresses of what the site and the manual have for this game. A club
	// is offered each only if it plays a game that lists it.
	Pages []string

	KeepsSheet  bool // the club remembers a player's sheet between tournaments
	ByMail      bool // moves may arrive by mail, so the mailbox is read before a deadline closes
	Tables      bool // played face to face: a deadline is the round's clock, and closes nothing
	OwnPoints   bool // a match that is played gives its own points, whatever a win is worth
	Sealed      bool // moves stay secret until both are in, so it matters who can read the club's secrets
	Register    bool // its friendlies are listed in a register, and go by their number there
	Correctable bool // the referee may make a move in a match that is already decided
}

// Scoring is what a match is worth in a Swiss or a round robin, when the game
// gives no points of its own.
type Scoring struct {
	Win exact.Number `json:"win"`
	Tie exact.Number `json:"draw"`
	Bye exact.Number `json:"bye"` // also for an opponent who does not show, and a match awarded
	// Total, if not 0, is what two scores add up to: the loser of an awarded match gets the rest.
	Total exact.Number `json:"total,omitzero"`
	// Mean makes a bye worth the mean of the matches that its player has played, and Bye until there is one.
	Mean bool `json:"mean,omitempty"`
}

// A Setup is the terms of one attempt at a match, fixed when it opens.
type Setup struct {
	Tournament string // its ID
	Match      int
	Attempt    int // from 1; a replay is a further attempt
	Options    Values
	// Rules is the version of the rules that the tournament keeps. A play is folded afresh on
	// every load, so a change to its working or its verdict must apply from a new version only.
	Rules    int
	Decisive bool // the match must have a winner
	Friendly bool // the match is played for itself, outside any competition
	// Unattended is set for a friendly that runs by itself: its players' moves take it to its end.
	Unattended bool
	Sides      [2]Player
}

// A Player is one side of a match.
type Player struct {
	Entrant int
	Sheet   Values
	Budget  Budget // if the game has budgets
}

// A Fact is something that happened in a play.
type Fact interface {
	journal.Fact
	// Tell words the fact for the public history.
	Tell(View) locale.Message
}

// A Play is one attempt at a match. It is an immutable value, shared between
// goroutines, and holds nothing secret.
type Play interface {
	// With returns the play after a fact, or an error if the fact cannot follow
	// those before it. Undo relies on that error to keep what an indelible fact rests on.
	With(Fact) (Play, error)
	// Begin records what must be known as soon as the match opens.
	Begin(Edit) error
	// Close acts as the deadline requires. It may record nothing.
	Close(Edit) error

	// Verdict applies the rules to the facts so far.
	Verdict() Verdict
	Progress() Progress
	// Audit rechecks every seal and die, and returns a refusal naming the first that is wrong.
	Audit() error
	// Traces returns what the play leaves on its players for later matches.
	Traces() []Trace

	// Forms returns what the viewer can do now, the most likely first.
	Forms(View) []Form
	// Report explains the play so far, step by step.
	Report(View) document.Document
	// Warnings returns what looks odd but was accepted.
	Warnings(View) []locale.Message
}

// A Measured is a [Play] that gives each side the [Info.Figures] of its game.
type Measured interface {
	Figure(side rules.Side, name string) exact.Number
}

// A Ruling is the kind of a verdict.
type Ruling string

// The rulings.
const (
	Pending Ruling = ""        // the play is not over
	Played  Ruling = "played"  // it was won, or drawn if the winner is Nobody
	Forfeit Ruling = "forfeit" // the loser did not play; neither did if the winner is Nobody
	Replay  Ruling = "replay"  // it must be played again
	Lot     Ruling = "lot"     // a lot must decide
)

// A Verdict is what a game's rules make of a play.
type Verdict struct {
	Ruling Ruling
	Winner rules.Side
	// Scored is set by a game that gives its own Points, penalties taken off.
	Scored bool
	Points [2]exact.Number
}

// Progress is a play at a glance, for lists.
type Progress struct {
	Awaited  [2]bool // the side has yet to make its move
	Optional bool    // the moves that are awaited may be left unmade, at no cost
	Ready    bool    // both sides are done, so the match may close before its deadline
	Disputed bool    // the sides have reported different results
	Score    string  // such as "2–1", side A first; empty until there is one
}

// A Trace is something a play leaves on one of its players, such as a wound.
// Traces are derived from facts, and vanish with a voided match.
type Trace struct {
	Side rules.Side
	Data json.RawMessage // the game's own
}

// A PastTrace is a trace with the place it comes from.
type PastTrace struct {
	Tournament string
	Match      int
	Data       json.RawMessage
}

// A Seat is the place from which someone looks at or acts on a match. The zero
// Seat is the public's.
type Seat struct {
	Referee bool
	Helper  bool       // sits for the referee, but takes none of their decisions
	Side    rules.Side // the player's own side
}

// A View is what it takes to show a play to someone.
type View struct {
	Printer *locale.Printer
	Seat    Seat
	Names   [2]string
	Sheets  [2]Values                 // as they are now, texts resolved
	Text    func(journal.Note) string // empty for no note or an erased one
}

// Name returns a side's name.
func (v View) Name(side rules.Side) string { return v.Names[side.Index()] }

// BothSides are a match's sides, in order.
var BothSides = [2]rules.Side{rules.A, rules.B}
