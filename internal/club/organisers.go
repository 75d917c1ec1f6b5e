package club

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// How long a sign-in and an invitation last.
const (
	SignInLife     = 30 * 24 * time.Hour
	InvitationLife = 7 * 24 * time.Hour
)

// An Organiser is someone who signs in to run the club.
type Organiser struct {
	ID   int
	Name string // what they sign in with
}

// tokenHash is how a token is stored, so that reading the database signs nobody in.
func tokenHash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Organisers lists the club's organisers.
func (c *Club) Organisers(ctx context.Context, by Actor) ([]Organiser, error) {
	return refereeQuery(ctx, c, by, (*work).organisers)
}

func (w *work) organisers() (organisers []Organiser, err error) {
	stored, err := w.tx.Organisers()
	for _, o := range stored {
		if o.Password != "" {
			organisers = append(organisers, Organiser{ID: o.ID, Name: o.Name})
		}
	}
	return organisers, err
}

// Invite returns the token of a one-time link with which someone becomes an
// organiser. While the club has none, each invitation replaces the one before.
func (c *Club) Invite(ctx context.Context, by Actor) (token string, err error) {
	token = newToken()
	return token, c.referee(ctx, by, func(w *work) error {
		organisers, err := w.organisers()
		if err != nil {
			return err
		}
		if len(organisers) == 0 {
			if err := w.tx.DeletePasses(0); err != nil {
				return err
			}
		}
		return w.tx.AddPass(store.Pass{Hash: tokenHash(token), Expires: w.now.Add(InvitationLife)}, w.now)
	})
}

func (w *work) invited(token string) error {
	pass, err := w.tx.Pass(tokenHash(token), w.club.now())
	if err == nil && pass.Organiser != 0 {
		err = store.ErrNotFound
	}
	return orElse(err, refusal.NotFound("access.no_invitation"))
}

// AcceptInvitation uses up an invitation to make an organiser, and returns the token that signs them in.
func (c *Club) AcceptInvitation(ctx context.Context, invitation, name, password string) (token string, err error) {
	return c.acceptInvitation(ctx, invitation, name, password, SettingsChange{})
}

func (c *Club) acceptInvitation(ctx context.Context, invitation, name, password string, settings SettingsChange) (token string, err error) {
	if _, err := c.Invitation(ctx, invitation); err != nil {
		return "", err
	}
	o := store.Organiser{}
	if o.Name, err = cleanName(name); err != nil {
		return "", err
	}
	if o.Password, err = hashPassword(ctx, password); err != nil {
		return "", err
	}
	o.Key, token = names.Key(o.Name), newToken()
	return token, c.write(ctx, Actor{}, func(w *work) error {
		if err := w.invited(invitation); err != nil {
			return err
		}
		known, err := w.tx.OrganiserByKey(o.Key)
		switch {
		case err != nil && !errors.Is(err, store.ErrNotFound):
			return err
		case known.Password != "":
			return refusal.Conflict("access.name_taken", locale.Text("name", known.Name)).In("name")
		}
		o.ID = known.ID // someone who comes back keeps their place in the histories
		if err := w.tx.SaveOrganiser(&o); err != nil {
			return err
		}
		if err := w.tx.DeletePass(tokenHash(invitation)); err != nil {
			return err
		}
		w.by = AsOrganiser(o.ID)
		if err := w.log("organiser_joined", 0); err != nil {
			return err
		}
		if err := w.changeSettings(settings); err != nil {
			return err
		}
		return w.signIn(o.ID, token)
	})
}

func (w *work) signIn(organiser int, token string) error {
	return w.tx.AddPass(store.Pass{Hash: tokenHash(token), Organiser: organiser, Expires: w.now.Add(SignInLife)}, w.now)
}

// SignIn checks a name and a password, and returns the token that stands for them.
// The door throttles it.
func (c *Club) SignIn(ctx context.Context, name, password string) (token string, err error) {
	o, err := c.checkedOrganiser(ctx, name, password)
	if err != nil {
		return "", err
	}
	token = newToken()
	return token, c.write(ctx, AsOrganiser(o.ID), func(w *work) error {
		// The password may have been reset while it was being checked.
		if now, err := w.tx.OrganiserByKey(o.Key); err != nil || now.Password != o.Password {
			return errors.Join(err, wrongPassword())
		}
		return w.signIn(o.ID, token)
	})
}

func (c *Club) checkedOrganiser(ctx context.Context, name, password string) (store.Organiser, error) {
	o, err := query(ctx, c, func(w *work) (store.Organiser, error) { return w.tx.OrganiserByKey(names.Key(name)) })
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return o, err
	}
	return o, checkPassword(ctx, o.Password, password)
}

// SignedIn returns the organiser that a token stands for, or a forbidden refusal.
func (c *Club) SignedIn(ctx context.Context, token string) (Organiser, error) {
	o, err := query(ctx, c, func(w *work) (store.Organiser, error) { return w.tx.PassHolder(tokenHash(token), c.now()) })
	return Organiser{ID: o.ID, Name: o.Name}, orElse(err, refusal.Forbidden("club.referee_only"))
}

// SignOut ends a sign-in.
func (c *Club) SignOut(ctx context.Context, token string) error {
	return c.write(ctx, Actor{}, func(w *work) error { return w.tx.DeletePass(tokenHash(token)) })
}

// SetPassword gives an organiser a new password and signs them out everywhere.
// Only they and the terminal may.
func (c *Club) SetPassword(ctx context.Context, by Actor, name, password string) error {
	if err := by.mustReferee(); err != nil {
		return err
	}
	hash, err := hashPassword(ctx, password)
	if err != nil {
		return err
	}
	return c.write(ctx, by, func(w *work) error {
		o, err := w.organiserNamed(name)
		if err != nil {
			return err
		}
		if by != Terminal() && by != AsOrganiser(o.ID) {
			return refusal.Forbidden("access.own_password")
		}
		return w.replacePassword(o, hash, "password")
	})
}

// RemoveOrganiser takes away an organiser's access, and revokes the API tokens
// that they made. Their name stays in the histories.
func (c *Club) RemoveOrganiser(ctx context.Context, by Actor, name string) error {
	return c.referee(ctx, by, func(w *work) error {
		o, err := w.organiserNamed(name)
		if err != nil {
			return err
		}
		organisers, err := w.organisers()
		if err != nil {
			return err
		}
		if len(organisers) == 1 && by != Terminal() {
			return refusal.Conflict("access.last_organiser")
		}
		// They may have kept an invitation to come back by.
		if err := w.tx.DeletePasses(0); err != nil {
			return err
		}
		if err := w.tx.RevokeTokensOf(o.ID); err != nil {
			return err
		}
		return w.replacePassword(o, "", "organiser_removed")
	})
}

func (w *work) replacePassword(o store.Organiser, hash, event string) error {
	o.Password = hash
	if err := w.tx.SaveOrganiser(&o); err != nil {
		return err
	}
	if err := w.tx.DeletePasses(o.ID); err != nil {
		return err
	}
	return w.log(event, 0)
}

func (w *work) organiserNamed(name string) (store.Organiser, error) {
	stored, err := w.tx.Organisers()
	if err != nil {
		return store.Organiser{}, err
	}
	var known []string
	for _, o := range slices.DeleteFunc(stored, func(o store.Organiser) bool { return o.Password == "" }) {
		if o.Key == names.Key(name) {
			return o, nil
		}
		known = append(known, o.Name)
	}
	return store.Organiser{}, withNearMisses(refusal.NotFound("access.no_organiser", locale.Excerpt("name", name)), name, known)
}

// ChangePassword is [Club.SetPassword] for an organiser who proves that they know
// the present one. It returns the token that keeps them signed in. The door throttles it.
func (c *Club) ChangePassword(ctx context.Context, o Organiser, present, password string) (token string, err error) {
	if _, err := c.checkedOrganiser(ctx, o.Name, present); refusal.Is(err, refusal.KindInvalid) {
		return "", refusal.Invalid("team.wrong_password").In("present")
	} else if err != nil {
		return "", err
	}
	if err := c.SetPassword(ctx, AsOrganiser(o.ID), o.Name, password); err != nil {
		return "", err
	}
	return c.SignIn(ctx, o.Name, password)
}
