package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) tokenCommand() *cobra.Command {
	return a.group("token", a.tokenNewCommand(), a.tokenListCommand(), a.tokenRevokeCommand())
}

func (a *app) tokenNewCommand() *cobra.Command {
	scope := access.Referee
	cmd := a.clubCommand("token_new", func(ctx context.Context, c *club.Club, args []string) error {
		secret, err := access.NewToken(ctx, c, referee, args[0], scope)
		if err != nil {
			return err
		}
		a.say(locale.M("token.shown_once"))
		_, err = fmt.Fprintln(a.stdout, secret)
		return err
	}, argument{name: "name"})
	choiceFlag(cmd, &scope, "scope", a.p.T("token.scope"), access.Scopes()...)
	return cmd
}

func (a *app) tokenListCommand() *cobra.Command {
	return a.outputCommand("token_list", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		tokens, err := access.Tokens(ctx, c, referee)
		if err != nil {
			return err
		}
		block := a.tableOr("token.none", a.columns("name", "token_made", "token_scope"), mapped(tokens, func(t access.Token) []string {
			return []string{t.Name, a.p.Date(t.Created), a.p.Say(t.Scope.Name())}
		}))
		return out.write(document.Of(block), tokens)
	})
}

func (a *app) tokenRevokeCommand() *cobra.Command {
	return a.clubCommand("token_revoke", func(ctx context.Context, c *club.Club, args []string) error {
		return a.done(access.RevokeToken(ctx, c, referee, args[0]), locale.M("token.revoked", locale.Text("name", args[0])))
	}, argument{name: "name", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
		tokens, err := access.Tokens(ctx, c, referee)
		return mapped(tokens, func(t access.Token) string { return t.Name }), err
	}})
}
