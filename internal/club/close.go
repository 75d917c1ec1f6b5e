package club

import (
	"context"

	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// CloseMatches acts as if the deadline had come for some open matches, or for all
// if none is named. Orders that wait in the mailbox are taken in first.
func (c *Club) CloseMatches(ctx context.Context, by Actor, id string, matches ...int) (Change, error) {
	if err := by.mustReferee(); err != nil {
		return Change{}, err
	}
	unread := c.readMailFor(ctx, id)
	return c.act(ctx, by, id, func(s *sitting) error {
		if err := s.refuseUnreadMail(matches); err != nil {
			return err
		}
		if unread != nil {
			s.notices = append(s.notices, refusal.Reason(unread))
		}
		return s.edit.Close(matches...)
	})
}

func (c *Club) readMailFor(ctx context.Context, id string) error {
	if c.readMail == nil {
		return nil
	}
	if t, err := c.Tournament(ctx, id); err != nil || t.Settings.Game != duels.ID {
		return nil // whatever is wrong with the tournament, the action will say
	}
	return c.readMail(withoutReceipt(ctx), c)
}
