package tournament

import (
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// Adjustment words an adjustment's figure with its reason.
func (l Labels) Adjustment(a facts.Adjusted) locale.Message {
	size := exact.Max(a.Points, a.Points.Times(-1))
	return locale.M(locale.Either(a.Points.Sign() > 0, "adjust.added", "adjust.taken"), locale.Exact("points", size), locale.Text("reason", l.Reason(a.Reason)))
}

// Adjust changes an entrant's total, where points rank.
func (e *Edit) Adjust(number int, points exact.Number, reason string) error {
	if _, err := e.entrant(number); err != nil {
		return err
	}
	if err := e.mayAdjust(points); err != nil {
		return err
	}
	note, err := e.reason(reason)
	if err != nil {
		return err
	}
	return e.record(0, facts.Adjusted{Entrant: number, Points: points, Reason: note})
}

func (t *Tournament) mayAdjust(points exact.Number) error {
	switch {
	case !t.Traits().ByPoints || t.Traits().Friendly:
		return refusal.Conflict("adjust.no_points")
	case points.IsZero() || points.Cmp(exact.Whole(terms.MaxPoints)) > 0 || points.Cmp(exact.Whole(-terms.MaxPoints)) < 0:
		return refusal.Invalid("adjust.bad_points", locale.Int("max", terms.MaxPoints)).In("points")
	default:
		return nil
	}
}

func (e *Entrant) adjusted() (sum exact.Number) {
	for _, a := range e.Adjustments {
		sum = sum.Add(a.Points)
	}
	return sum
}

// AdjustmentField returns the field in which an adjustment's points are typed.
func AdjustmentField() game.Field {
	return game.Field{Name: "points", Kind: game.Decimal, Min: -terms.MaxPoints, Max: terms.MaxPoints, Required: true}
}
