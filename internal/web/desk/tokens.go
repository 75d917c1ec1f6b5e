package desk

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const tokensPath = "/desk/club/tokens"

func tokenRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, tokensPath, listTokens),
		page.Post(page.Organiser, tokensPath, makeToken).From(listTokens),
		page.Post(page.Organiser, tokensPath+"/revoke", revokeToken),
	}
}

type tokensView struct {
	Tokens []access.Token
	Secret string // of the token just made
}

func listTokens(r *page.Request) error { return showTokens(r, "") }

func showTokens(r *page.Request, secret string) error {
	tokens, err := access.Tokens(r.Ctx, r.Club, r.Actor)
	if err != nil {
		return err
	}
	return r.Render("desk-tokens", tokensView{Tokens: tokens, Secret: secret})
}

// makeToken answers with the secret itself: the club keeps only its hash.
func makeToken(r *page.Request) error {
	secret, err := access.NewToken(r.Ctx, r.Club, r.Actor, r.Text("name"), cmp.Or(access.Scope(r.Text("scope")), access.Referee))
	if err != nil {
		return err
	}
	return showTokens(r, secret)
}

func revokeToken(r *page.Request) error {
	name := r.Text("name")
	if r.Back = tokensPath; !r.Confirmed() {
		return refusal.Unconfirmed("token.would_revoke", locale.Excerpt("name", name))
	}
	if err := access.RevokeToken(r.Ctx, r.Club, r.Actor, name); err != nil {
		return err
	}
	return r.Redirect(tokensPath, locale.M("token.revoked", locale.Text("name", name)))
}
