package web

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const tokensPath = "/desk/club/tokens"

func (s *Server) deskTokenRoutes() []Route {
	return []Route{
		get(Organiser, tokensPath, s.listTokens),
		post(Organiser, tokensPath, s.makeToken).from(s.listTokens),
		post(Organiser, tokensPath+"/revoke", s.revokeToken),
	}
}

type tokensView struct {
	Tokens []club.Token
	Secret string // of the token just made
}

func (s *Server) listTokens(v *visit) error { return s.showTokens(v, "") }

func (s *Server) showTokens(v *visit, secret string) error {
	tokens, err := s.club.Tokens(v.ctx, v.actor)
	if err != nil {
		return err
	}
	return v.render("desk-tokens", tokensView{Tokens: tokens, Secret: secret})
}

// makeToken answers with the secret itself: the club keeps only its hash.
func (s *Server) makeToken(v *visit) error {
	secret, err := s.club.NewToken(v.ctx, v.actor, v.text("name"))
	if err != nil {
		return err
	}
	return s.showTokens(v, secret)
}

func (s *Server) revokeToken(v *visit) error {
	name := v.text("name")
	if v.back = tokensPath; !v.confirmed() {
		return refusal.Unconfirmed("token.would_revoke", locale.Excerpt("name", name))
	}
	if err := s.club.RevokeToken(v.ctx, v.actor, name); err != nil {
		return err
	}
	return v.redirect(tokensPath, locale.M("token.revoked", locale.Text("name", name)))
}
