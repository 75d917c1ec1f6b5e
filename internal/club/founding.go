package club

import (
	"context"
)

// An Invitation is what the holder of one is about to join.
type Invitation struct {
	First bool // the club has no organiser yet
	Empty bool // it has no player, tournament or season
}

// Invitation describes an invitation, or refuses one that is no longer good.
func (c *Club) Invitation(ctx context.Context, token string) (Invitation, error) {
	return query(ctx, c, func(w *work) (Invitation, error) {
		if err := w.invited(token); err != nil {
			return Invitation{}, err
		}
		organisers, err := w.organisers()
		if err != nil {
			return Invitation{}, err
		}
		empty, err := w.tx.Empty()
		return Invitation{First: len(organisers) == 0, Empty: empty}, err
	})
}

// Founded reports whether the club has an organiser.
func (c *Club) Founded(ctx context.Context) (bool, error) {
	organisers, err := query(ctx, c, (*work).organisers)
	return len(organisers) > 0, err
}

// Found is [Club.AcceptInvitation] for a first organiser, who also gives the club its settings.
func (c *Club) Found(ctx context.Context, invitation, name, password string, settings SettingsChange) (token string, err error) {
	return c.acceptInvitation(ctx, invitation, name, password, settings)
}

// RevokeInvitations makes every invitation that is still unused worthless.
func (c *Club) RevokeInvitations(ctx context.Context, by Actor) error {
	return c.referee(ctx, by, func(w *work) error { return w.tx.DeletePasses(0) })
}
