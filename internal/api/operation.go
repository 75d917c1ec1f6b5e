package api

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const (
	keyHeader      = "Idempotency-Key"
	replayedHeader = "Idempotent-Replayed"
)

// A route names and describes an operation. In the functions that take one, P is
// the parameters of its address, B its body and R the resource that it answers with.
type route struct {
	id, path, summary string
	players           bool // a write that players may make too, for themselves
	playersOnly       bool // a write that only players may make
	creates           bool // a write that makes a resource
	results           bool // a write that the scope results allows
}

// scope returns the narrowest scope that allows a write.
func (r route) scope() access.Scope {
	if r.results {
		return access.Results
	}
	return access.Referee
}

// Wording is the parameter that every operation takes. [call.identify] reads it.
type Wording struct {
	Lang string `query:"lang" enum:"fr,en" doc:"The language of texts for people. By default Accept-Language decides, then the club's own."`
}

// nothing is the body of a write that needs none.
type nothing struct{}

// An outcome is what a write leaves for its answer.
type outcome struct {
	id        string // of the tournament or the season that it made
	challenge int    // that it made
	notices   []locale.Message
}

func (c *call) changed(change club.Change, err error) error {
	if err == nil {
		c.done = outcome{id: change.Tournament.ID, notices: change.Notices}
	}
	return err
}

func (c *call) warned(notices []locale.Message, err error) error {
	c.done.notices = notices
	return err
}

// notices words what the write, if there was one, had to say.
func (c *call) notices() []string { return c.sayAll(c.done.notices) }

// read declares a GET, which is public.
func read[P, R any](s *Server, r route, show func(*call, *P) (R, error)) {
	op := register(s, http.MethodGet, r, show)
	s.public[op.Method+" "+op.Path] = true
	documentRead(op)
}

// consult declares a GET of what only the referee may see, for an API token of any scope.
func consult[P, R any](s *Server, r route, show func(*call, *P) (R, error)) {
	op := register(s, http.MethodGet, r, func(c *call, params *P) (resource R, err error) {
		if err := cmp.Or(c.mustHave(access.Read), c.actor.MustReferee()); err != nil {
			return resource, err
		}
		return show(c, params)
	})
	op.Security = []map[string][]string{{refereeScheme: {}}}
	documentRead(op)
}

// calculate declares a public POST that touches no club.
func calculate[B, R any](s *Server, r route, answer func(context.Context, B) (R, error)) {
	op := register(s, http.MethodPost, r, func(c *call, _ *Wording) (result R, err error) {
		var body B
		if err := c.readBody(&body); err != nil {
			return result, err
		}
		return answer(c.ctx, body)
	})
	s.public[op.Method+" "+op.Path] = true
	s.documentBody(op, reflect.TypeFor[B]())
}

// write declares a POST that needs a token. act calls one use case, which checks
// permission; show then describes the resource, and is all that a repeat runs.
func write[P, B, R any](s *Server, r route, act func(*call, *P, B) error, show func(*call, *P) (R, error)) {
	op := register(s, http.MethodPost, r, func(c *call, params *P) (resource R, err error) {
		if err := c.mustHave(r.scope()); err != nil {
			return resource, err
		}
		if r.playersOnly && c.actor.Player() == 0 {
			return resource, refusal.Forbidden("member.players_only")
		}
		var body B
		if err := c.readBody(&body); err != nil {
			return resource, err
		}
		if err := c.once(func() error { return act(c, params, body) }); err != nil {
			return resource, err
		}
		return show(c, params)
	})
	s.documentBody(op, reflect.TypeFor[B]())
	documentWrite(op, r)
}

// once acts, unless the caller has sent this request before under the same key.
func (c *call) once(act func() error) error {
	request := club.Request{Bearer: c.bearer, Key: c.r.Header.Get(keyHeader), Content: c.r.URL.EscapedPath() + " " + string(c.body)}
	outer := c.ctx
	repeat, err := c.club.Once(outer, request, func(ctx context.Context) error {
		c.ctx = ctx
		return act()
	})
	c.ctx = outer
	if repeat != nil {
		c.reply.header.Set(replayedHeader, "true")
		c.done = outcome{id: repeat.ID, challenge: repeat.Challenge}
	}
	return err
}

// created points to the new resource of a collection.
func (c *call) created(collection, id string) {
	c.reply.header.Set("Location", root+"/"+collection+"/"+url.PathEscape(id))
}

// register hands an operation to huma, and returns its place in the document.
func register[P, R any](s *Server, method string, r route, handle func(*call, *P) (R, error)) *huma.Operation {
	type response struct{ Body R }
	op := huma.Operation{OperationID: r.id, Method: method, Path: root + r.path, Summary: r.summary, Responses: s.problemResponses()}
	if r.creates {
		op.DefaultStatus = http.StatusCreated
	}
	huma.Register(s.huma, op, func(ctx context.Context, params *P) (*response, error) {
		c := callOf(ctx)
		resource, err := handle(c, params)
		if err != nil {
			return nil, c.problem(err)
		}
		return &response{resource}, nil
	})
	item := s.huma.OpenAPI().Paths[op.Path]
	if method == http.MethodGet {
		return item.Get
	}
	return item.Post
}
