package api

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const (
	mebibyte = 1 << 20
	maxBody  = 2 * mebibyte // room for the largest field, with addresses and sheets
)

// A call is one request, with who makes it and in which language.
type call struct {
	ctx     context.Context
	club    *club.Club
	log     *slog.Logger
	r       *http.Request
	pattern string // of its operation; "" if there is none
	reply   *reply

	p      *locale.Printer
	bearer string // "" for a visitor
	actor  club.Actor
	scope  access.Scope
	body   []byte // once read
	done   outcome
}

type callKey struct{}

func callOf(ctx context.Context) *call { return ctx.Value(callKey{}).(*call) }

// identify finds the caller's language and their actor. Cookies count for
// nothing, so no other site can make a browser act here.
func (c *call) identify() error {
	settings, err := c.club.Settings(c.ctx)
	if err != nil {
		return err
	}
	language, chosen := locale.Parse(c.r.URL.Query().Get("lang"))
	if !chosen {
		language = locale.Negotiate(c.r.Header.Get("Accept-Language"), settings.Language)
	}
	c.p = locale.NewPrinter(language, settings.Zone)

	authorization := c.r.Header.Get("Authorization")
	if authorization == "" {
		return nil
	}
	scheme, token, _ := strings.Cut(authorization, " ")
	if c.bearer = strings.TrimSpace(token); !strings.EqualFold(scheme, "Bearer") || c.bearer == "" {
		return c.unauthenticated(locale.M("api.no_token"))
	}
	if c.actor, c.scope, err = access.Bearer(c.ctx, c.club, c.bearer); refusal.Is(err, refusal.KindNotFound) {
		return c.unauthenticated(locale.M("token.unknown"))
	}
	return err
}

// mustHave refuses a caller who has no token, or one of too narrow a scope.
func (c *call) mustHave(due access.Scope) error {
	switch {
	case c.bearer == "":
		return c.unauthenticated(locale.M("api.no_token"))
	case !c.scope.Includes(due):
		return refusal.Forbidden("api.out_of_scope", locale.Text("due", string(due)), locale.Text("scope", string(c.scope)))
	default:
		return nil
	}
}

// readBody reads JSON into target, whatever Content-Type says. No body is an empty object.
func (c *call) readBody(target any) error {
	body, err := io.ReadAll(io.LimitReader(c.r.Body, maxBody+1))
	switch {
	case err != nil:
		return refusal.Invalid("api.cut_short").Because(err)
	case len(body) > maxBody:
		return refusal.TooLarge("api.too_large", locale.Int("limit", maxBody/mebibyte))
	}
	if c.body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff"))); len(c.body) == 0 {
		c.body = []byte("{}")
	}
	return jsonapi.Decode(c.body, target)
}

func (c *call) sayAll(messages []locale.Message) []string { return mapped(messages, c.p.Say) }

// mapped never returns nil, so a list is never null.
func mapped[T, U any](values []T, f func(T) U) []U {
	results := make([]U, len(values))
	for i, value := range values {
		results[i] = f(value)
	}
	return results
}

// typed writes a figure that may be left out, for a use case that reads what people type.
func typed(n *int) *string {
	if n == nil {
		return nil
	}
	return new(strconv.Itoa(*n))
}
