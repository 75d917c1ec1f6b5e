package duels

import (
	"errors"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// Refusal turns an error of package duel into a [*refusal.Error] that names the
// value and what was due. Its Field is "attack" or "defence" when a line is at
// fault; when both are, the message holds both and blames the first. Any other
// error, and nil, come back as they are.
func Refusal(err error) error {
	if _, already := refusal.As(err); already {
		return err
	}
	faults := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		faults = joined.Unwrap()
	}
	var all *refusal.Error
	for _, fault := range faults {
		switch next := explain(fault); {
		case next == nil:
			return err
		case all == nil:
			all = next
		default:
			all.Message = locale.M("duel_refusal.both", locale.Sub("first", all.Message), locale.Sub("second", next.Message))
		}
	}
	return all.Because(err)
}

func explain(err error) *refusal.Error {
	limit := locale.Decimal("max", duel.MaxPoints, 0)
	if e, ok := errors.AsType[*duel.SumError](err); ok {
		gap := locale.M("duel_refusal.too_many", locale.Count(e.Found-e.Due))
		if e.Found < e.Due {
			gap = locale.M("duel_refusal.too_few", locale.Count(e.Due-e.Found))
		}
		return blame(e.Line, "duel_refusal.sum", locale.Int("found", e.Found), locale.Int("due", e.Due), locale.Sub("gap", gap))
	}
	if e, ok := errors.AsType[*duel.PointsError](err); ok {
		key := "duel_refusal.round_too_high"
		if e.Points < 1 {
			key = "duel_refusal.round_too_low"
		}
		return blame(e.Line, key, locale.Int("round", e.Round), locale.Int("points", e.Points), limit)
	}
	if e, ok := errors.AsType[*duel.CountError](err); ok {
		return blame(e.Line, "duel_refusal.count", locale.Count(e.Found), locale.Int("due", duel.Rounds))
	}
	if e, ok := errors.AsType[*duel.BudgetError](err); ok {
		return refusal.Invalid("duel_refusal.budget", locale.Excerpt("text", e.Text), locale.Int("min", duel.Rounds), limit)
	}
	if e, ok := errors.AsType[*duel.SyntaxError](err); ok {
		if e.Word != "" {
			return refusal.Invalid("duel_refusal.word", locale.Excerpt("word", e.Word), limit)
		}
		return refusal.Invalid("duel_refusal.syntax", locale.Excerpt("text", e.Text))
	}
	return nil
}

func blame(line duel.Line, key string, args ...locale.Arg) *refusal.Error {
	args = append(args, locale.Sub("line", locale.M("duel_refusal.line_"+string(line))))
	return refusal.Invalid(key, args...).In(string(line))
}
