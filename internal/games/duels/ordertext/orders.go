// Package ordertext finds a duel's orders in a letter, as people write them. It
// never guesses: whatever could be read in two ways is refused, with the reason.
//
// Each line is cut into tokens (token.go), whose numbers are grouped into runs
// (run.go). A scanner reads runs as lines of attack or defence (scan.go) or as
// single rounds (rounds.go), and writes them on one grid (grid.go), where a
// gap or a contradiction shows. All of it takes time linear in the letter.
package ordertext

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// A Refusal is why no orders were taken from a letter.
type Refusal string

// The refusals.
const (
	NoOrders  Refusal = "no-orders"
	Ambiguous Refusal = "ambiguous" // two different sets
	Malformed Refusal = "malformed" // not five whole numbers twice
	Automatic Refusal = "automatic" // a program wrote it
)

// A Reading is what a letter says of a duel.
type Reading struct {
	Orders  duel.Orders    // if Refusal is empty; they still need [duel.Orders.Check]
	Refusal Refusal        // empty if orders were found
	Fault   locale.Message // what to put right in malformed orders
	Quoted  *duel.Orders   // with NoOrders, the one set found in quoted text, to offer back
	Stray   bool           // with Malformed: there are only loose numbers, which may be about something else
	Final   bool           // the writer says that the orders will not change
	Agrees  bool           // the writer's own words are a yes, or there are none
	Locked  bool           // with NoOrders: they may be in a part that cannot be opened
}

// Err returns the refusal in words, or nil if orders were found.
func (r Reading) Err() error {
	switch {
	case r.Refusal == "":
		return nil
	case r.Refusal == Malformed:
		return refusal.Invalid("orders.malformed").With(r.Fault)
	case r.Locked:
		return refusal.Invalid("orders.locked")
	case r.Quoted != nil:
		return refusal.Invalid("orders.only_quoted")
	}
	return refusal.Invalid("orders.refused_" + string(r.Refusal))
}

// Read returns the orders that the writer of l gives in their own words.
func Read(l parse.Letter) Reading {
	if l.Automatic {
		return Reading{Refusal: Automatic}
	}
	l = MarkEchoes(l)
	all := Reading{Refusal: NoOrders}
	for _, part := range l.Parts {
		r := readPart(part)
		// A faulty part beside a sound one may be a correction of it.
		if all.Refusal == "" && r.Refusal == Malformed || all.Refusal == Malformed && r.Refusal == "" {
			r = Reading{Refusal: Ambiguous}
		}
		all = merge(all, r)
	}
	all.Agrees, all.Locked = agrees(l), l.Locked && all.Refusal == NoOrders
	return all
}

// readPart reads each version of a part. One may have lost a table's shape or a
// quotation's marks, so the clearest counts, unless they contradict each other.
func readPart(part parse.Part) Reading {
	all := Reading{Refusal: NoOrders}
	var quoted []duel.Orders
	marked := len(part) > 1 && quotesOrders(part)
	for _, text := range part {
		r := readText(text, false)
		if r.Refusal == Ambiguous && marked && !text.HasQuotation() {
			continue // its second set is what the other version quotes
		}
		if r.Refusal == NoOrders && text.HasQuotation() {
			if q := readText(text, true); q.Refusal == "" {
				r.Quoted, quoted = &q.Orders, append(quoted, q.Orders)
			}
		}
		all = merge(all, r)
	}
	if all.Refusal == "" && slices.Contains(quoted, all.Orders) {
		return Reading{Refusal: NoOrders, Quoted: &all.Orders}
	}
	return all
}

func quotesOrders(part parse.Part) bool {
	return slices.ContainsFunc(part, func(text parse.Text) bool { return text.HasQuotation() && readText(text, true).Refusal == "" })
}

// readText reads a text as it stands. If that leaves the orders incomplete, the
// sender's program may have broken their line, so it is read again mended.
func readText(text parse.Text, quoted bool) Reading {
	r := scan(text, quoted)
	if r.Refusal != Malformed {
		return r
	}
	if mended := text.Unwrapped(); len(mended) < len(text) {
		if again := scan(mended, quoted); again.Refusal == "" {
			return again
		}
	}
	return r
}

// precedence lists the outcomes of a reading, the one that says least first.
var precedence = []Refusal{NoOrders, Malformed, "", Ambiguous}

func merge(a, b Reading) Reading {
	if a.Refusal == "" && b.Refusal == "" && a.Orders != b.Orders {
		return Reading{Refusal: Ambiguous}
	}
	final := a.Final || b.Final
	if slices.Index(precedence, b.Refusal) > slices.Index(precedence, a.Refusal) || a.Refusal == NoOrders && a.Quoted == nil {
		a = b
	}
	a.Final = final
	return a
}
