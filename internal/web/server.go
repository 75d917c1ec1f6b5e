package web

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"runtime/debug"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// Config is what a site is made from.
type Config struct {
	Club *club.Club
	// Coach advises players and plays for practice; its caller runs it. If nil,
	// nothing is solved, and the pages wait or adapt.
	Coach *coach.Coach
	// BaseURL is the site's public address, without a path. If nil, links in
	// full use the address that each request came to.
	BaseURL *url.URL
	// TrustedProxies may say who their client is, and that it used HTTPS.
	TrustedProxies []netip.Prefix
	Log            *slog.Logger // nil discards
}

// A Server is the site of one club.
type Server struct {
	club      *club.Club
	lookout   *lookout
	coach     *coach.Coach
	config    Config
	log       *slog.Logger
	mux       *http.ServeMux
	crossSite *http.CrossOriginProtection
	pages     *pageCache
	throttles throttles
}

// New returns the site.
func New(config Config) (*Server, error) {
	s := &Server{
		club:      config.Club,
		lookout:   newLookout(config.Club),
		coach:     cmp.Or(config.Coach, coach.New("", nil)),
		config:    config,
		log:       config.Log,
		mux:       http.NewServeMux(),
		crossSite: http.NewCrossOriginProtection(),
		pages:     newPageCache(maxCached),
		throttles: newThrottles(),
	}
	if s.log == nil {
		s.log = slog.New(slog.DiscardHandler)
	}
	if config.BaseURL != nil {
		if err := s.crossSite.AddTrustedOrigin(config.BaseURL.String()); err != nil {
			return nil, fmt.Errorf("base URL: %w", err)
		}
	}
	for _, route := range s.Routes() {
		s.mux.Handle(route.Method+" "+route.Path, s.serve(route))
	}
	s.mux.Handle("/", s.serve(get(Anyone, "/", s.showNothing)))
	s.mux.HandleFunc("GET /healthz", s.checkHealth)
	s.mux.HandleFunc("GET /assets/{hash}/{name...}", serveAsset)
	return s, nil
}

// Mount hands the paths under prefix, such as "/api/", to another door. Its
// requests are logged; who may make them is that door's business.
func (s *Server) Mount(prefix string, door http.Handler) { s.mux.Handle(prefix, door) }

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	setSafetyHeaders(w.Header())
	if !s.log.Enabled(r.Context(), slog.LevelDebug) {
		s.mux.ServeHTTP(w, r)
		return
	}
	start, watched := time.Now(), &statusWriter{ResponseWriter: w, status: http.StatusOK}
	s.mux.ServeHTTP(watched, r)
	s.log.DebugContext(r.Context(), "request", "method", r.Method, "path", loggedPath(r), "status", watched.status,
		"duration", time.Since(start), "client", s.ClientAddress(r))
}

func (s *Server) serve(route Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{server: s, route: route, w: w, r: r, ctx: r.Context()}
		if err := s.answer(v); err != nil {
			s.explain(v, err)
		}
		if v.response != nil {
			v.response.write(w, r)
		}
	}
}

// answer takes a visit through every guard, then to its handler.
func (s *Server) answer(v *visit) error {
	if err := s.identify(v); err != nil {
		return err
	}
	if err := s.crossSite.Check(v.r); err != nil {
		return refusal.Forbidden("web.cross_site").Because(err)
	}
	if admitted, err := s.admit(v); !admitted {
		return err
	}
	if v.route.Cached && v.anonymous() && !v.publishing() {
		return s.answerFromCache(v)
	}
	if err := v.parseForm(); err != nil {
		return err
	}
	v.reached = true
	return v.act()
}

// run calls a handler within the route's time, and turns a panic into an error.
func (v *visit) run(ctx context.Context, h handler) (err error) {
	outer := v.ctx
	ctx, cancel := context.WithTimeout(ctx, v.route.maxRuntime)
	v.ctx = ctx
	defer func() {
		cancel()
		v.ctx = outer
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return h(v)
}
