package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (a *app) organiserCommand() *cobra.Command {
	return a.group("organiser",
		a.organiserListCommand(), a.organiserInviteCommand(), a.organiserPasswordCommand(), a.organiserRemoveCommand())
}

var organiserArg = argument{name: "name", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
	return organiserNames(ctx, c)
}}

func organiserNames(ctx context.Context, c *club.Club) ([]string, error) {
	organisers, err := access.Organisers(ctx, c, referee)
	return mapped(organisers, func(o access.Organiser) string { return o.Name }), err
}

type organiserList struct {
	Organisers []string `json:"organisers"`
}

func (a *app) organiserListCommand() *cobra.Command {
	return a.outputCommand("organiser_list", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		listed, err := organiserNames(ctx, c)
		if err != nil {
			return err
		}
		var doc document.Document
		if len(listed) > 0 {
			doc.Add(document.List(listed))
		} else {
			a.say(locale.M("team.none"))
		}
		return out.write(doc, organiserList{Organisers: listed})
	})
}

func (a *app) organiserInviteCommand() *cobra.Command {
	var base string
	cmd := a.clubCommand("organiser_invite", func(ctx context.Context, c *club.Club, _ []string) error {
		token, err := access.Invite(ctx, c, referee)
		if err != nil {
			return err
		}
		a.say(locale.M("team.invited", locale.Time("until", c.Now().Add(access.InvitationLife))))
		a.print(locale.Verbatim(strings.TrimRight(base, "/") + "/setup/" + token))
		return nil
	})
	cmd.Flags().StringVar(&base, "base-url", cmp.Or(siteFromEnvironment(), "http://127.0.0.1:8080"), a.p.T("team.flag_base_url"))
	return cmd
}

func (a *app) organiserPasswordCommand() *cobra.Command {
	cmd := a.clubCommand("organiser_password", func(ctx context.Context, c *club.Club, args []string) error {
		password, err := a.readPassword(ctx)
		if err != nil {
			return err
		}
		return a.told(access.SetPassword(ctx, c, referee, args[0], password), locale.M("team.password_set", locale.Text("name", args[0])))
	}, organiserArg)
	cmd.Long = a.p.T("team.password_long")
	return cmd
}

// readPassword asks twice at a terminal, and otherwise takes the first line of standard input.
func (a *app) readPassword(ctx context.Context) (string, error) {
	terminal, ok := terminalOf(a.stdin)
	if !ok {
		text, err := a.readText(ctx, "-", mebibyte)
		line, _, _ := strings.Cut(text, "\n")
		return line, err
	}
	first, err := a.askUnseen(ctx, terminal, a.p.T("team.prompt"))
	if err != nil {
		return "", err
	}
	second, err := a.askUnseen(ctx, terminal, a.p.T("team.prompt_again"))
	if err == nil && first != second {
		err = refusal.Invalid("team.passwords_differ")
	}
	return first, err
}

// askUnseen reads a line without showing it. Ctrl-C leaves the terminal as it was.
func (a *app) askUnseen(ctx context.Context, terminal int, prompt string) (string, error) {
	before, err := term.GetState(terminal)
	if err != nil {
		return "", err
	}
	fmt.Fprint(a.stderr, prompt+" ")
	defer fmt.Fprintln(a.stderr)
	var line []byte
	read := make(chan error, 1)
	go func() {
		var err error
		line, err = term.ReadPassword(terminal)
		read <- err
	}()
	select {
	case err := <-read:
		return string(line), err
	case <-ctx.Done():
		return "", cmp.Or(term.Restore(terminal, before), ctx.Err())
	}
}

func (a *app) organiserRemoveCommand() *cobra.Command {
	return a.clubCommand("organiser_remove", func(ctx context.Context, c *club.Club, args []string) error {
		return a.told(access.RemoveOrganiser(ctx, c, referee, args[0]), locale.M("team.removed", locale.Text("name", args[0])))
	}, organiserArg)
}
