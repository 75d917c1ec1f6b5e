package web

import (
	"net/url"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
)

func (s *Server) signInRoutes() []Route {
	return []Route{
		get(Anyone, signInPath, s.showSignIn),
		post(Anyone, signInPath, s.signIn).from(s.showSignIn),
		post(Anyone, "/sign-out", s.signOut),
		get(Anyone, "/setup/{token}", s.showSetup),
		post(Anyone, "/setup/{token}", s.acceptInvitation).from(s.showSetup),
	}
}

type signInView struct {
	Next    string
	Founded bool
}

func (s *Server) showSignIn(v *visit) error {
	next := returnTo(v.typed("next"))
	if v.isOrganiser() && v.refused == nil {
		return v.redirect(next)
	}
	founded, err := s.club.Founded(v.ctx)
	if err != nil {
		return err
	}
	return v.render("sign-in", signInView{Next: next, Founded: founded})
}

func (s *Server) signIn(v *visit) error {
	name := v.text("name")
	err := v.tryPassword(name, func() (string, error) { return s.club.SignIn(v.ctx, name, v.typed("password")) })
	if err != nil {
		return err
	}
	return v.redirect(returnTo(v.typed("next")))
}

// tryPassword runs a use case that checks an organiser's password, within the
// throttles, and signs the visitor in with the token that it gives. A try is
// taken beforehand, so that tries made at once all count.
func (v *visit) tryPassword(name string, check func() (token string, err error)) error {
	limits, now := v.server.throttles, v.server.club.Now()
	network, key := v.network(), names.Key(name)
	if err := limits.signInAddress.take(network, now); err != nil {
		return err
	}
	if err := limits.signInName.take(key, now); err != nil {
		return err
	}
	token, err := check()
	if err != nil {
		return err
	}
	limits.signInAddress.giveBack(network)
	limits.signInName.giveBack(key)
	v.setCookie(signInCookie, token, club.SignInLife)
	return nil
}

func (s *Server) signOut(v *visit) error {
	if v.isOrganiser() {
		if err := s.club.SignOut(v.ctx, v.cookie(signInCookie)); err != nil {
			return err
		}
	}
	v.setCookie(signInCookie, "", -time.Second)
	return v.redirect("/", locale.M("sign_in.signed_out"))
}

// returnTo returns next if it is a page of this site, and else the desk.
// Browsers read a backslash as a slash, and skip tabs and line ends.
func returnTo(next string) string {
	_, err := url.ParseRequestURI(next) // refuses control characters
	if err != nil || !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.Contains(next, `\`) {
		return "/desk"
	}
	return next
}
