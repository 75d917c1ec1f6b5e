package cli

import (
	"context"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/outside"
	"github.com/arbitre-club/arbitre/internal/discord"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) discordCommand() *cobra.Command {
	return a.group("discord",
		a.clubCommand("discord_connect", a.connectBot), a.clubCommand("discord_test", a.testBot),
		a.clubCommand("discord_show", a.showBot), a.clubCommand("discord_forget", a.forgetBot),
		a.linkRequestCommand("discord_approve", true), a.linkRequestCommand("discord_decline", false),
		a.onPlayer("discord_unlink", a.unlinkPlayer),
	)
}

func botSettings(c *club.Club) discord.Settings { return discord.Settings{Club: c, Getenv: os.Getenv} }

// connectBot takes no argument, which the shell's history would keep.
func (a *app) connectBot(ctx context.Context, c *club.Club, _ []string) (err error) {
	var token string
	if terminal, ok := terminalOf(a.stdin); ok {
		token, err = a.askUnseen(ctx, terminal, a.p.T("bot.prompt"))
	} else {
		token, err = a.readText(ctx, "-", mebibyte)
	}
	if err != nil {
		return err
	}
	return a.done(botSettings(c).Save(ctx, referee, token), locale.M("bot.saved"))
}

func (a *app) testBot(ctx context.Context, c *club.Club, _ []string) error {
	bot, err := botSettings(c).Test(ctx)
	if err != nil {
		return err
	}
	a.print(locale.M("bot.tested", locale.Text("name", bot.Name), locale.Text("link", bot.Invitation())))
	return nil
}

func (a *app) showBot(ctx context.Context, c *club.Club, _ []string) error {
	bot, err := outside.FindBot(ctx, c)
	if err != nil {
		return err
	}
	requests, err := outside.Requests(ctx, c, referee)
	if err != nil {
		return err
	}
	linked, err := outside.Find(ctx, c, referee, outside.Discord, "")
	if err != nil {
		return err
	}
	doc := document.Of(document.Paragraph{Text: a.p.Say(bot.Status())}, document.Code(bot.Invitation()))
	if len(requests) > 0 {
		doc.Add(document.Heading(a.p.T("outside.requests")), document.List(mapped(requests, func(r outside.Request) string {
			return strconv.Itoa(r.Number) + ". " + a.p.T("outside.request", locale.Text("user", r.Label), locale.Text("name", r.PlayerName))
		})))
	}
	if len(linked) > 0 {
		doc.Add(document.Heading(a.p.T("outside.linked")), document.List(mapped(linked, func(id outside.ID) string {
			return a.p.T("common.labelled", locale.Text("label", id.PlayerName), locale.Text("text", id.Label+" ("+id.ID+")"))
		})))
	}
	return a.printDocument(doc)
}

func (a *app) forgetBot(ctx context.Context, c *club.Club, _ []string) error {
	return a.done(botSettings(c).Forget(ctx, referee), locale.M("bot.forgotten"))
}

func (a *app) linkRequestCommand(key string, approve bool) *cobra.Command {
	return a.onNumber(key, argument{name: "link_request"}, func(ctx context.Context, c *club.Club, number int) error {
		return a.done(outside.Answer(ctx, c, referee, number, approve), locale.M("outside.answered"))
	})
}

func (a *app) unlinkPlayer(ctx context.Context, c *club.Club, p club.Player, _ []string) error {
	return a.done(outside.Set(ctx, c, referee, p.ID, outside.Discord, ""), locale.M("outside.unlinked", locale.Text("name", p.Name)))
}
