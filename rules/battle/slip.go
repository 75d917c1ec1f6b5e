package battle

import (
	"cmp"
	"fmt"
	"math/big"
)

// The limits of a slip's whole numbers. None is below 0.
const (
	MaxPenalty     = 5
	MaxDemoralised = 100
	MaxCount       = 100_000 // of each kind of [Losses]
)

// A Slip is one side's half of a result slip.
type Slip struct {
	Total       Quantity `json:"total"`       // the army's element equivalents, without baggage
	Lost        Quantity `json:"lost"`        // may exceed Total, since baggage counts here
	Routed      bool     `json:"routed"`      // en déroute; a concession is a rout
	Demoralised int      `json:"demoralised"` // commands (corps démoralisés)
	Penalty     int      `json:"penalty"`     // points taken for unwillingness to fight
}

// A Field is a figure of a [Slip] or of [Losses], named as in their JSON.
type Field string

// The figures that can be out of range.
const (
	TotalField           Field = "total"
	DemoralisedField     Field = "demoralised"
	PenaltyField         Field = "penalty"
	ElementsField        Field = "elements"
	HalvesField          Field = "halves"
	BaggageField         Field = "baggage"
	BaggageInCombatField Field = "baggage_in_combat"
)

// A RangeError reports a figure that is below 0 or above Max, or a total of 0.
type RangeError struct {
	Field Field
	Found int
	Max   int
}

func (e *RangeError) Error() string {
	if e.Field == TotalField {
		return fmt.Sprintf("total is %d, want more than 0 and at most %d", e.Found, e.Max)
	}
	return fmt.Sprintf("%s is %d, want 0 to %d", e.Field, e.Found, e.Max)
}

func checkRange(field Field, found, most int) error {
	if found < 0 || found > most {
		return &RangeError{Field: field, Found: found, Max: most}
	}
	return nil
}

// Check returns a [*RangeError] for the first figure that cannot be scored.
// A slip that is only odd passes: see [Slip.Warnings].
func (s Slip) Check() error {
	if s.Total.IsZero() {
		return &RangeError{Field: TotalField, Max: MaxQuantity}
	}
	return cmp.Or(checkRange(DemoralisedField, s.Demoralised, MaxDemoralised), checkRange(PenaltyField, s.Penalty, MaxPenalty))
}

// percent returns the loss percentage (PP) of a checked slip.
func (s Slip) percent() *big.Rat {
	share := big.NewRat(min(s.Lost.units, s.Total.units), s.Total.units)
	return share.Mul(share, whole(100))
}

// Losses are an army's losses counted by kind.
type Losses struct {
	Elements        int `json:"elements"`          // count 1 each
	Halves          int `json:"halves"`            // psiloi and the like: ½ each
	Baggage         int `json:"baggage"`           // 1 each
	BaggageInCombat int `json:"baggage_in_combat"` // destroyed in close combat: 2 each
}

// Equivalents returns the losses as one figure, for [Slip.Lost], or a [*RangeError].
func (l Losses) Equivalents() (Quantity, error) {
	if err := cmp.Or(
		checkRange(ElementsField, l.Elements, MaxCount),
		checkRange(HalvesField, l.Halves, MaxCount),
		checkRange(BaggageField, l.Baggage, MaxCount),
		checkRange(BaggageInCombatField, l.BaggageInCombat, MaxCount),
	); err != nil {
		return Quantity{}, err
	}
	halves := 2*l.Elements + l.Halves + 2*l.Baggage + 4*l.BaggageInCombat
	return Quantity{int64(halves) * (unit / 2)}, nil
}

// A Warning is something odd about a slip, worth a second look. It never
// changes the score.
type Warning string

// The warnings.
const (
	HalfLostNotRouted  Warning = "half_lost_not_routed" // half the army or more is lost
	LostAboveTotal     Warning = "lost_above_total"     // the percentage is capped at 100
	RoutedAlmostIntact Warning = "routed_almost_intact" // under a tenth lost, and no command demoralised
	DemoralisedUnhurt  Warning = "demoralised_unhurt"   // a command is demoralised, and nothing lost
	ManyDemoralised    Warning = "many_demoralised"     // more than four commands
	FinerThanHalves    Warning = "finer_than_halves"    // the losses or the total are no multiple of ½
)

// Warnings returns what is odd about a slip that passes [Slip.Check].
func (s Slip) Warnings() []Warning {
	var warnings []Warning
	warn := func(w Warning, odd bool) {
		if odd {
			warnings = append(warnings, w)
		}
	}
	lost, total := s.Lost.units, s.Total.units
	warn(HalfLostNotRouted, !s.Routed && 2*lost >= total)
	warn(LostAboveTotal, lost > total)
	warn(RoutedAlmostIntact, s.Routed && s.Demoralised == 0 && lost < total/10)
	warn(DemoralisedUnhurt, s.Demoralised > 0 && lost == 0)
	warn(ManyDemoralised, s.Demoralised > 4)
	warn(FinerThanHalves, lost%(unit/2) != 0 || total%(unit/2) != 0)
	return warnings
}
