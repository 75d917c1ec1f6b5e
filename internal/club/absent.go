package club

import (
	"context"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// WithdrawAbsent withdraws everyone who has not checked in. Unless confirmed, it
// refuses and lists them.
func (c *Club) WithdrawAbsent(ctx context.Context, by Actor, id string, confirmed bool) (Change, error) {
	return c.act(ctx, by, id, func(s *sitting) error {
		present, absent := s.edit.RollCall()
		var listed []locale.Message
		for _, entrant := range absent {
			listed = append(listed, locale.Verbatim(s.Name(entrant)))
		}
		switch {
		case len(present) == 0:
			return refusal.Conflict("agenda.nobody_checked_in")
		case len(absent) > 0 && !confirmed:
			return refusal.Unconfirmed("agenda.withdraw_absent", locale.Count(len(absent))).With(listed...)
		}
		for _, entrant := range absent {
			if err := s.edit.Withdraw(entrant); err != nil {
				return err
			}
		}
		return nil
	})
}
