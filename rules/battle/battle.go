// Package battle scores a DBM battle by the Auger-Brault scale.
//
// Each side hands in a [Slip], and [Score] shares 40 points between them and
// returns the whole working. Arithmetic is exact: losses are a [Quantity],
// percentages are fractions, and only Δ is ever rounded.
package battle

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/arbitre-club/arbitre/rules"
)

// Points is what the two scores add up to, before penalties.
const Points = 40

// A Case is the line of the scale that a battle falls under.
type Case int

// The cases, in the order they are tried.
const (
	ByRout           Case = 1 // exactly one army is routed
	ByDemoralisation Case = 2 // none is, and one has fewer demoralised commands
	ByLosses         Case = 3 // any other battle
)

// A Result is a scored battle with its working.
type Result struct {
	Case Case `json:"case"`
	// Winner is the case's winner, who advances in a knockout even at 20–20 or
	// with fewer points after a penalty. It is Nobody only in case 3, when the
	// percentages are equal.
	Winner rules.Side `json:"winner"`
	Band   *Band      `json:"band,omitempty"`  // case 1 only
	Delta  *Delta     `json:"delta,omitempty"` // cases 2 and 3 only
	A      Tally      `json:"a"`
	B      Tally      `json:"b"`
}

// A Tally is one side of a scored battle.
type Tally struct {
	Percent  *big.Rat  `json:"percent"` // of the army lost (PP), at most 100
	Share    int       `json:"share"`   // of the 40 points
	Points   int       `json:"points"`  // the share less the penalty
	Warnings []Warning `json:"warnings,omitempty"`
}

// A Band is the row of case 1 that holds the winner's percentage.
type Band struct {
	Above  float64 `json:"above"` // 0 in the first band, which includes it
	UpTo   float64 `json:"up_to"`
	Points int     `json:"points"`
}

// The bounds are exact in binary floating point.
var bands = [...]Band{{0, 5, 35}, {5, 10, 34}, {10, 15, 33}, {15, 22.5, 32}, {22.5, 30, 31}, {30, 100, 30}}

// A Delta is the working of Δ. The winner's share is Base + Kept.
type Delta struct {
	Divisor int      `json:"divisor"`
	Exact   *big.Rat `json:"exact"`   // (loser's percentage − winner's) / Divisor
	Rounded int      `json:"rounded"` // to the nearest whole, halves away from zero
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	Kept    int      `json:"kept"` // Rounded, kept within Min and Max
	Base    int      `json:"base"`
}

// A SlipError says whose slip failed [Slip.Check].
type SlipError struct {
	Side rules.Side
	Err  error
}

func (e *SlipError) Error() string { return fmt.Sprintf("slip %s: %v", e.Side, e.Err) }

// Unwrap returns the error of [Slip.Check].
func (e *SlipError) Unwrap() error { return e.Err }

// Score scores a battle from its two slips. Its error is a [*SlipError].
func Score(a, b Slip) (Result, error) {
	if err := a.Check(); err != nil {
		return Result{}, &SlipError{Side: rules.A, Err: err}
	}
	if err := b.Check(); err != nil {
		return Result{}, &SlipError{Side: rules.B, Err: err}
	}
	r := Result{
		A: Tally{Percent: a.percent(), Warnings: a.Warnings()},
		B: Tally{Percent: b.percent(), Warnings: b.Warnings()},
	}
	switch {
	case a.Routed && !b.Routed:
		r.Case, r.Winner = ByRout, rules.B
	case b.Routed && !a.Routed:
		r.Case, r.Winner = ByRout, rules.A
	case !a.Routed && a.Demoralised != b.Demoralised:
		r.Case, r.Winner = ByDemoralisation, lower(cmp.Compare(a.Demoralised, b.Demoralised))
	default:
		r.Case, r.Winner = ByLosses, lower(r.A.Percent.Cmp(r.B.Percent))
	}

	winner, loser := &r.A, &r.B
	if r.Winner == rules.B {
		winner, loser = loser, winner
	}
	switch r.Case {
	case ByRout:
		r.Band = bandOf(winner.Percent)
		winner.Share = r.Band.Points
	case ByDemoralisation:
		r.Delta = &Delta{Base: 24, Divisor: 7, Min: -1, Max: 5}
		winner.Share = r.Delta.work(winner.Percent, loser.Percent)
	case ByLosses:
		r.Delta = &Delta{Base: 20, Divisor: 4, Min: 0, Max: 7}
		winner.Share = r.Delta.work(winner.Percent, loser.Percent)
	}
	loser.Share = Points - winner.Share
	r.A.Points, r.B.Points = r.A.Share-a.Penalty, r.B.Share-b.Penalty
	return r, nil
}

// Drawn reports whether the points were shared 20–20, before penalties.
func (r Result) Drawn() bool { return r.A.Share == r.B.Share }

// lower returns the side with the lower figure, from a comparison of A's with B's.
func lower(comparison int) rules.Side {
	switch {
	case comparison < 0:
		return rules.A
	case comparison > 0:
		return rules.B
	default:
		return rules.Nobody
	}
}

func bandOf(percent *big.Rat) *Band {
	var band Band
	for _, band = range bands {
		if percent.Cmp(new(big.Rat).SetFloat64(band.UpTo)) <= 0 {
			break
		}
	}
	return &band
}

// work fills in Δ from the two percentages, and returns the winner's share.
func (d *Delta) work(winner, loser *big.Rat) int {
	d.Exact = new(big.Rat).Sub(loser, winner)
	d.Exact.Quo(d.Exact, whole(int64(d.Divisor)))
	// Move half a step away from zero, then drop the fraction.
	shifted := new(big.Rat).Add(d.Exact, big.NewRat(int64(d.Exact.Sign()), 2))
	d.Rounded = int(new(big.Int).Quo(shifted.Num(), shifted.Denom()).Int64())
	d.Kept = min(max(d.Rounded, d.Min), d.Max)
	return d.Base + d.Kept
}
