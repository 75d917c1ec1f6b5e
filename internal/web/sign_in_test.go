package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

func TestFirstRunToARealClub(t *testing.T) {
	s := newSite(t)
	invitation, err := s.club.Invite(t.Context(), club.Terminal())
	s.check(err)
	b := s.browser()
	b.Open("/desk/players")
	b.See("Ce club attend son arbitre")

	b.Open("/setup/" + invitation)
	b.Audit()
	b.Screenshot("setup")
	b.Fill("Votre nom", "Éloïse")
	b.Fill("Mot de passe", testPassword)
	b.Click("Afficher le mot de passe")
	b.Await(`document.querySelector("[name=password]").type === "text"`)
	b.Fill("Nom du club", "Les Lames du Lundi")
	b.Fill("Fuseau horaire", "Paris")
	b.Click("Commencer par un club d’exemple")
	b.Click("Ouvrir le bureau")
	b.See("n’est pas un fuseau horaire")
	b.Phone()
	b.Screenshot("setup-refused-phone")
	b.Fill("Mot de passe", testPassword)
	b.Fill("Fuseau horaire", "America/Montreal")
	b.Click("Ouvrir le bureau")
	b.See("Bienvenue, Éloïse", "Les Lames du Lundi")
	if got := s.visitor().get("/setup/" + invitation); got.status != http.StatusNotFound {
		t.Errorf("the invitation again: status %d", got.status)
	}

	b.Open("/desk/players")
	b.See("Sire Chardon")
	b.Click("Effacer l’exemple")
	b.See("Petit Chlem des Brumes")
	b.Screenshot("example-removal-phone")
	b.Click("Confirmer")
	b.Open("/desk/players")
	b.See("Le club n’a pas encore de joueurs")

	b.Click("Se déconnecter")
	b.Open("/desk/seasons")
	b.Fill("Votre nom", "eloise")
	b.Fill("Mot de passe", testPassword)
	b.Press(browsertest.Enter)
	if b.Path() != "/desk/seasons" {
		t.Errorf("signing in led to %s", b.Path())
	}
}

func TestSignInCookie(t *testing.T) {
	for base, secure := range map[string]bool{"http://192.0.2.7:8080": false, "https://club.example": true} {
		address, err := url.Parse(base)
		if err != nil {
			t.Fatal(err)
		}
		s := newSiteWith(t, Config{BaseURL: address})
		s.signIn()
		form := url.Values{"name": {testOrganiser}, "password": {testPassword}}
		r := httptest.NewRequest(http.MethodPost, base+signInPath, strings.NewReader(form.Encode()))
		r.TLS = nil // as behind a proxy
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		r.Header.Set("Origin", base)
		answer := httptest.NewRecorder()
		s.server.ServeHTTP(answer, r)
		cookie, err := http.ParseSetCookie(answer.Header().Get("Set-Cookie"))
		s.check(err)
		if cookie.Secure != secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
			t.Errorf("%s: %v", base, cookie)
		}

		signedIn := client{site: s, token: cookie.Value}
		before := signedIn.get("/desk/club").status
		signedIn.post("/sign-out", nil)
		if after := signedIn.get("/desk/club").status; before != http.StatusOK || after != http.StatusSeeOther {
			t.Errorf("%s: status %d, then %d after signing out", base, before, after)
		}
	}
}

func TestSignInIsThrottled(t *testing.T) {
	s := newSite(t)
	s.signIn()
	s.server.throttles.signInAddress = newThrottle(2, time.Minute)
	try := func(password string, want int) {
		t.Helper()
		got := s.visitor().post(signInPath, url.Values{"name": {testOrganiser}, "password": {password}})
		if got.status != want || strings.Contains(got.body, password) {
			t.Errorf("status %d, want %d", got.status, want)
		}
	}
	try("au hasard", http.StatusUnprocessableEntity)
	try(testPassword, http.StatusSeeOther) // which costs no try
	try("au hasard", http.StatusUnprocessableEntity)
	try(testPassword, http.StatusTooManyRequests)
	s.club.SetTime(s.club.Now().Add(time.Minute))
	s.server.throttles.signInName = newThrottle(0, time.Minute)
	try(testPassword, http.StatusTooManyRequests)
	s.club.SetTime(s.club.Now().Add(time.Minute))
	s.server.throttles.signInName = newThrottle(1, time.Minute)
	try(testPassword, http.StatusSeeOther)
}

func TestOneAddressCannotLockANameOut(t *testing.T) {
	limits, now := newThrottles(), time.Now()
	for range 3600 {
		if now = now.Add(time.Second); limits.signInAddress.take("address", now) == nil {
			if err := limits.signInName.take("name", now); err != nil {
				t.Fatal(err)
			}
		}
	}
	for i := range 2 * maxThrottled {
		_ = limits.signInName.take(strconv.Itoa(i), now)
	}
	if n := limits.signInName.rested.Len(); n > maxThrottled {
		t.Errorf("the throttle holds %d keys", n)
	}
}

func TestReturnToStaysOnTheSite(t *testing.T) {
	for next, want := range map[string]string{
		"/desk/players?q=a": "/desk/players?q=a", "": "/desk", "desk": "/desk", "https://ailleurs.example": "/desk",
		"//ailleurs.example": "/desk", `/\ailleurs.example`: "/desk", "/\t/ailleurs.example": "/desk", `/a/../\ailleurs.example`: "/desk",
	} {
		if got := returnTo(next); got != want {
			t.Errorf("%q: got %q, want %q", next, got, want)
		}
	}
}
