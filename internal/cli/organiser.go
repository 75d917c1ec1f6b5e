package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/report"
)

func (a *app) organiserCommand() *cobra.Command {
	return group("organiser", a.p.T("team.short"),
		a.organiserListCommand(), a.organiserInviteCommand(), a.organiserPasswordCommand(), a.organiserRemoveCommand())
}

func (a *app) organiserListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: a.p.T("team.list_short")}
	out := a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		organisers, err := c.Organisers(ctx, referee)
		if err != nil {
			return err
		}
		listed := report.List{}
		for _, o := range organisers {
			listed = append(listed, o.Name)
		}
		var doc report.Document
		if len(listed) > 0 {
			doc.Add(listed)
		} else {
			a.say(locale.M("team.none"))
		}
		return out.write(doc, struct {
			Organisers []string `json:"organisers"`
		}{listed})
	})
	return cmd
}

func (a *app) organiserInviteCommand() *cobra.Command {
	var base string
	cmd := &cobra.Command{Use: "invite", Short: a.p.T("team.invite_short")}
	cmd.Flags().StringVar(&base, "base-url", cmp.Or(os.Getenv("ARBITRE_BASE_URL"), "http://127.0.0.1:8080"), a.p.T("team.flag_base_url"))
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		token, err := c.Invite(ctx, referee)
		if err != nil {
			return err
		}
		a.say(locale.M("team.invited", locale.Time("until", c.Now().Add(club.InvitationLife))))
		_, err = fmt.Fprintln(a.stdout, strings.TrimRight(base, "/")+"/setup/"+token)
		return err
	})
	return cmd
}

func (a *app) organiserPasswordCommand() *cobra.Command {
	return &cobra.Command{
		Use: "password NAME", Short: a.p.T("team.password_short"), Long: a.p.T("team.password_long"), Args: cobra.ExactArgs(1),
		RunE: a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
			password, err := a.readPassword(ctx)
			if err != nil {
				return err
			}
			if err := c.SetPassword(ctx, referee, args[0], password); err != nil {
				return err
			}
			a.say(locale.M("team.password_set", locale.Text("name", args[0])))
			return nil
		}),
	}
}

// readPassword asks twice at a terminal, and otherwise takes the first line of standard input.
func (a *app) readPassword(ctx context.Context) (string, error) {
	terminal, ok := a.stdin.(*os.File)
	if !ok || !term.IsTerminal(int(terminal.Fd())) {
		text, err := a.readText(ctx, "-", mebibyte)
		line, _, _ := strings.Cut(text, "\n")
		return line, err
	}
	first, err := a.askUnseen(ctx, int(terminal.Fd()), a.p.T("team.prompt"))
	if err != nil {
		return "", err
	}
	second, err := a.askUnseen(ctx, int(terminal.Fd()), a.p.T("team.prompt_again"))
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
	return &cobra.Command{
		Use: "remove NAME", Short: a.p.T("team.remove_short"), Args: cobra.ExactArgs(1),
		RunE: a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
			if err := c.RemoveOrganiser(ctx, referee, args[0]); err != nil {
				return err
			}
			a.say(locale.M("team.removed", locale.Text("name", args[0])))
			return nil
		}),
	}
}
