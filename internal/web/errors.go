package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// errNoPage answers an address that names nothing.
var errNoPage = refusal.NotFound("web.no_page")

type errorView struct {
	Status  int
	Title   locale.Message
	Message locale.Message
	Details []locale.Message
	Back    string
}

// explain answers a visit that failed: with a confirmation page, with its form
// again, or with the error page.
func (s *Server) explain(v *visit, err error) {
	if v.r.Context().Err() != nil {
		return // the visitor has left
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = refusal.Unavailable("web.too_slow").Because(err)
	}
	refused, known := refusal.As(err)
	if !known || refused.Kind == refusal.KindUnavailable {
		s.log.ErrorContext(v.ctx, "request failed", "path", loggedPath(v.r), "error", err, "cause", errors.Unwrap(err))
	}
	if !known {
		s.showError(v, errorView{Status: http.StatusInternalServerError, Title: locale.M("problem.unexpected"), Message: locale.M("web.unexpected")})
		return
	}
	again := v.route.form
	if refused.Kind == refusal.KindUnconfirmed && v.r.Method == http.MethodPost {
		again = func(v *visit) error { return askToConfirm(v, refused) }
	} else {
		v.refused = refused
	}
	if v.reached && again != nil && v.run(v.ctx, again) == nil {
		if v.response != nil {
			v.response.status = refused.Kind.HTTPStatus()
		}
		return
	}
	s.showError(v, errorView{
		Status: refused.Kind.HTTPStatus(), Title: locale.M("problem." + string(refused.Kind)),
		Message: refused.Message, Details: refused.Details,
	})
}

func (s *Server) showError(v *visit, view errorView) {
	v.refused, v.response, view.Back = nil, nil, v.wayBack()
	if err := v.render("error", view); err != nil {
		s.log.ErrorContext(v.ctx, "error page failed", "error", err)
		http.Error(v.w, v.printer.Say(view.Message), view.Status)
		return
	}
	v.response.status = view.Status
}

// wayBack returns the page that a visitor who gives up is sent to.
func (v *visit) wayBack() string {
	switch {
	case v.back != "":
		return v.back
	case v.reached && v.route.Access == Player:
		return club.PrivatePath(v.path("token"))
	case v.reached && v.route.Access == Organiser:
		return "/desk"
	default:
		return "/"
	}
}

// showNothing answers what no route does.
func (s *Server) showNothing(v *visit) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		other := &http.Request{Method: method, URL: v.r.URL}
		if _, pattern := s.mux.Handler(other); strings.HasPrefix(pattern, method) {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return errNoPage
	}
	v.w.Header().Set("Allow", strings.Join(allowed, ", "))
	s.showError(v, errorView{Status: http.StatusMethodNotAllowed, Title: locale.M("problem.not-found"), Message: locale.M("web.wrong_method")})
	return nil
}
