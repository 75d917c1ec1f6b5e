package web

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const (
	// signInCookie holds the token that [club.Club.SignIn] gave.
	signInCookie = "arbitre_sign_in"
	// signInPath is where a visitor is sent from the desk, with the page they wanted in ?next.
	signInPath = "/sign-in"
)

// identify finds the visitor's language, and whether they are signed in.
func (s *Server) identify(v *visit) (err error) {
	v.snapshot, err = s.lookout.look(v.ctx)
	v.printer = locale.NewPrinter(v.chooseLanguage(v.settings.Language), v.settings.Zone)
	token := v.cookie(signInCookie)
	if err != nil || token == "" {
		return err
	}
	switch organiser, err := s.club.SignedIn(v.ctx, token); {
	case err == nil:
		v.organiser, v.actor = organiser, club.AsOrganiser(organiser.ID)
	case !refusal.Is(err, refusal.KindForbidden):
		return err
	}
	return nil
}

// admit reports whether the visitor may use the route. If not, it has either
// sent them to sign in or returned a refusal.
func (s *Server) admit(v *visit) (admitted bool, err error) {
	switch {
	case v.route.Access == Player:
		// A private link acts for its player alone, whoever else is signed in.
		if v.player, err = s.club.PlayerByLink(v.ctx, v.path("token")); err == nil {
			v.actor = club.AsPlayer(v.player.ID)
		}
		return err == nil, err
	case v.route.Access == Anyone || v.isOrganiser():
		return true, nil
	case v.route.Method == http.MethodGet:
		return false, v.redirect(signInPath + "?next=" + url.QueryEscape(v.r.URL.RequestURI()))
	default:
		return false, refusal.Forbidden("web.sign_in_first")
	}
}

// anonymous reports whether the visitor sees what anybody would.
func (v *visit) anonymous() bool { return !v.isOrganiser() && v.cookie(flashCookie) == "" }

func (v *visit) isOrganiser() bool { return v.organiser.ID != 0 }

func (v *visit) clubName() string { return cmp.Or(v.settings.Name, "Arbitre") }
