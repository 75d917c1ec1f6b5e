package club

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// tokenPrefix tells an API token from a private link's, and lets scanners spot one that has leaked.
const tokenPrefix = "arbitre_"

// A Token lets a program act as a referee through the API.
type Token struct {
	Name    string    `json:"name"` // it signs the program's actions in the public histories
	Created time.Time `json:"created"`
}

// NewToken makes an API token and returns its secret, of which the club keeps only a hash.
func (c *Club) NewToken(ctx context.Context, by Actor, name string) (secret string, err error) {
	secret = tokenPrefix + newToken()
	return secret, c.referee(ctx, by, func(w *work) error {
		token := store.Token{Hash: tokenHash(secret), Created: w.now}
		if by.role == journal.Organiser {
			token.Organiser = by.id
		}
		if token.Name, err = cleanName(name); err != nil {
			return err
		}
		switch known, err := w.tokenNamed(name); {
		case err == nil:
			return refusal.Conflict("token.name_taken", locale.Text("name", known.Name)).In("name")
		case !refusal.Is(err, refusal.KindNotFound):
			return err
		}
		if err := w.tx.AddToken(token); err != nil {
			return err
		}
		return w.log("token_made", 0)
	})
}

// Tokens lists the API tokens in force, oldest first.
func (c *Club) Tokens(ctx context.Context, by Actor) ([]Token, error) {
	return refereeQuery(ctx, c, by, func(w *work) ([]Token, error) {
		stored, err := w.tokensInForce()
		tokens := make([]Token, len(stored))
		for i, t := range stored {
			tokens[i] = Token{Name: t.Name, Created: t.Created}
		}
		return tokens, err
	})
}

// RevokeToken ends the API token with that name. The name stays in the histories.
func (c *Club) RevokeToken(ctx context.Context, by Actor, name string) error {
	return c.referee(ctx, by, func(w *work) error {
		token, err := w.tokenNamed(name)
		if err != nil {
			return err
		}
		if err := w.tx.RevokeToken(token.ID); err != nil {
			return err
		}
		return w.log("token_revoked", 0)
	})
}

// Bearer returns the actor for an API token or the token of a private link, or a not-found refusal.
func (c *Club) Bearer(ctx context.Context, secret string) (Actor, error) {
	if !strings.HasPrefix(secret, tokenPrefix) {
		player, err := c.PlayerByLink(ctx, secret)
		if err != nil {
			return Actor{}, err
		}
		return AsPlayer(player.ID), nil
	}
	id, err := query(ctx, c, func(w *work) (int, error) { return w.tx.TokenID(tokenHash(secret)) })
	if err != nil {
		return Actor{}, orElse(err, refusal.NotFound("token.unknown"))
	}
	return Actor{role: journal.Token, id: id}, nil
}

func (w *work) tokensInForce() ([]store.Token, error) {
	tokens, err := w.tx.Tokens()
	return slices.DeleteFunc(tokens, func(t store.Token) bool { return t.Hash == "" }), err
}

func (w *work) tokenNamed(name string) (store.Token, error) {
	tokens, err := w.tokensInForce()
	if err != nil {
		return store.Token{}, err
	}
	known := make([]string, len(tokens))
	for i, t := range tokens {
		if known[i] = t.Name; names.Key(t.Name) == names.Key(name) {
			return t, nil
		}
	}
	return store.Token{}, withNearMisses(refusal.NotFound("token.missing", locale.Excerpt("name", name)), name, known)
}
