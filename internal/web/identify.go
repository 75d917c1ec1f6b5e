package web

import (
	"io"
	"net/http"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// identify finds the visitor's language.
func (s *Server) identify(v *visit) error {
	v.clubName = "Arbitre"
	v.printer = locale.NewPrinter(v.chooseLanguage(locale.French), time.Local)
	return nil
}

// admit reports whether the visitor may use the route.
func (s *Server) admit(v *visit) (bool, error) {
	if v.route.Access != Anyone {
		return false, refusal.Forbidden("web.sign_in_first")
	}
	return true, nil
}

// anonymous reports whether the visitor sees what anybody would.
func (v *visit) anonymous() bool { return v.cookie(flashCookie) == "" }

func (v *visit) isOrganiser() bool { return false }

func (s *Server) checkHealth(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, "ok\n")
}
