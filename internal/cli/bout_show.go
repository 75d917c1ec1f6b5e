package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) boutShowCommand() *cobra.Command {
	cmd := a.command("bout_show", boutArg)
	cmd.Long = cmd.Short + "\n\n" + a.p.T("bout_cli.bout_long")
	out := a.postFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
		b, err := findBout(ctx, c, args[0])
		if err != nil {
			return err
		}
		flags, err := fighters.MatchFlags(ctx, c, b.Tournament, b.Match)
		if err != nil {
			return err
		}
		for _, flag := range flags {
			defer a.say(flag.Message())
		}
		return out.post(b)
	})
	return cmd
}

// A postOutput writes a bout's post as its flags ask.
type postOutput struct {
	*output
	discord bool
}

// postFlags gives cmd the output flags, and --discord.
func (a *app) postFlags(cmd *cobra.Command) *postOutput {
	out := &postOutput{output: a.outputFlags(cmd)}
	cmd.Flags().BoolVar(&out.discord, "discord", false, a.p.T("bout_cli.flag_discord"))
	cmd.MarkFlagsMutuallyExclusive("discord", "format")
	cmd.MarkFlagsMutuallyExclusive("discord", "json")
	return out
}

func (o *postOutput) post(b fighters.Bout) error {
	doc := b.Post(o.app.p)
	if !o.discord {
		return o.write(doc, jsonapi.BoutOf(b))
	}
	parts := doc.Parts(document.Markdown, document.DiscordLimit)
	for i, part := range parts {
		if _, err := fmt.Fprintf(o.app.stdout, "──── %d/%d ────\n%s\n", i+1, len(parts), part); err != nil {
			return err
		}
	}
	return nil
}

// changed prints the post after an action, unless the action was refused.
func (o *postOutput) changed(done fighters.BoutChange, err error) error {
	if err != nil {
		return err
	}
	if done.Number != 0 && done.Open() {
		done.Notices = append(done.Notices, locale.M("bout_cli.go_on", locale.Int("number", done.Number)))
	}
	defer o.app.sayAll(done.Notices)
	return o.post(done.Bout)
}
