package api

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const problemType = "application/problem+json"

// The kinds of problem that are no refusal of the club's.
const (
	kindUnauthenticated refusal.Kind = "unauthenticated"
	kindWrongMethod     refusal.Kind = "wrong-method"
	kindUnexpected      refusal.Kind = "unexpected"
)

var errNoOperation = refusal.NotFound("api.no_operation")

// A Problem is an error as RFC 9457 writes it.
type Problem struct {
	Title   string       `json:"title"`
	Status  int          `json:"status"`
	Detail  string       `json:"detail" doc:"The cause, worded for a person."`
	Kind    refusal.Kind `json:"kind" doc:"The cause, for a program. An unconfirmed request goes through when sent again with confirm."`
	Field   string       `json:"field,omitempty" doc:"The input at fault, if one is."`
	Details []string     `json:"details,omitempty" doc:"Further lines, such as the matches that would be voided."`
}

// Error implements [error].
func (p *Problem) Error() string { return p.Detail }

// GetStatus implements [huma.StatusError].
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements [huma.ContentTypeFilter].
func (*Problem) ContentType(string) string { return problemType }

func (c *call) newProblem(status int, kind refusal.Kind, detail locale.Message) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Kind: kind, Detail: c.p.Say(detail)}
}

func (c *call) unauthenticated(detail locale.Message) *Problem {
	c.reply.header.Set("WWW-Authenticate", "Bearer")
	return c.newProblem(http.StatusUnauthorized, kindUnauthenticated, detail)
}

// problem words any error. The cause of a failure goes to the log, never to the caller.
func (c *call) problem(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = refusal.Unavailable("api.too_slow").Because(err)
	}
	refused, known := refusal.As(err)
	if left := c.r.Context().Err() != nil; !left && (!known || refused.Kind == refusal.KindUnavailable) {
		c.log.ErrorContext(c.ctx, "request failed", "operation", c.pattern, "error", err, "cause", errors.Unwrap(err))
	}
	if !known {
		return c.newProblem(http.StatusInternalServerError, kindUnexpected, locale.M("api.unexpected"))
	}
	p := c.newProblem(refused.Kind.HTTPStatus(), refused.Kind, refused.Message)
	p.Field, p.Details = refused.Field, c.sayAll(refused.Details)
	return p
}

// rewordParameters makes a problem like any other of huma's refusal of a parameter.
func rewordParameters(ctx huma.Context, _ string, response any) (any, error) {
	refused, ok := response.(*huma.ErrorModel)
	if !ok {
		return response, nil
	}
	p := callOf(ctx.Context()).newProblem(refused.Status, refusal.KindInvalid, locale.M("api.bad_parameter"))
	for _, fault := range refused.Errors {
		_, p.Field, _ = strings.Cut(fault.Location, ".")
		p.Details = append(p.Details, p.Field+": "+fault.Message)
	}
	return p, nil
}
