package web

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestTheDeskShowsATokenOnceAndRevokesIt(t *testing.T) {
	s := newSite(t)
	desk := s.organiser()
	secret := regexp.MustCompile(`arbitre_[a-z0-9]{26}`).FindString(desk.sends(tokensPath, "name=Robot", http.StatusOK).body)
	if actor, err := s.club.Bearer(t.Context(), secret); err != nil || !actor.Referee() {
		t.Fatalf("the token %q is no referee's: %v", secret, err)
	}
	if page := desk.get(tokensPath).body; !strings.Contains(page, "Robot") || strings.Contains(page, secret) {
		t.Error("the list must show the token's name, and not its secret")
	}
	desk.sends(tokensPath, "name=ROBOT", http.StatusConflict, `aria-invalid="true"`)
	desk.sends(tokensPath+"/revoke", "name=Robot", http.StatusConflict, "perdra aussitôt")
	desk.sends(tokensPath+"/revoke", "name=Robot&confirm=1", http.StatusSeeOther)
	if _, err := s.club.Bearer(t.Context(), secret); err == nil {
		t.Error("the revoked token still works")
	}
}

func TestTheTokensPageInABrowser(t *testing.T) {
	b := newSite(t).organiserBrowser()
	b.Open(tokensPath)
	b.Fill("Nom du programme", "Robot Discord")
	b.Click("Créer le jeton")
	b.See("Copiez ce jeton maintenant")
	inspect(b, "tokens")
}
