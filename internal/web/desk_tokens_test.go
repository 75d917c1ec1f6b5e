package web

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club/access"
)

func TestTheDeskShowsATokenOnceAndRevokesIt(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	desk := s.organiser()
	secret := regexp.MustCompile(`arbitre_[a-z0-9]{26}`).FindString(desk.sends("/desk/club/tokens", "name=Robot", http.StatusOK).body)
	if actor, _, err := access.Bearer(t.Context(), s.club.Club, secret); err != nil || !actor.Referee() {
		t.Fatalf("the token %q is no referee's: %v", secret, err)
	}
	if page := desk.get("/desk/club/tokens").body; !strings.Contains(page, "Robot") || strings.Contains(page, secret) {
		t.Error("the list must show the token's name, and not its secret")
	}
	desk.sends("/desk/club/tokens", "name=ROBOT", http.StatusConflict, `aria-invalid="true"`)
	desk.sends("/desk/club/tokens/revoke", "name=Robot", http.StatusConflict, "perdra aussitôt")
	desk.sends("/desk/club/tokens/revoke", "name=Robot&confirm=1", http.StatusSeeOther)
	if _, _, err := access.Bearer(t.Context(), s.club.Club, secret); err == nil {
		t.Error("the revoked token still works")
	}
}

func TestATokenIsMadeFromItsPage(t *testing.T) {
	t.Parallel()
	b := newSite(t).organiserTab()
	b.Open("/desk/club/tokens")
	b.Fill("Nom du programme", "Robot Discord")
	b.Click("Créer le jeton")
	b.See("Copiez ce jeton maintenant")
	b.inspect("desk-tokens")
}
