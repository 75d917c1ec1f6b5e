package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (a *app) tournamentListsCommand() *cobra.Command {
	return a.group("tournament_lists",
		a.listsAskCommand(), a.listsHandInCommand(), a.listsReadCommand(), a.listsAcceptCommand(), a.listsReturnCommand(), a.listsRevealCommand())
}

func (a *app) listsAskCommand() *cobra.Command {
	var by string
	cmd := a.clubCommand("tournament_lists_ask", func(ctx context.Context, c *club.Club, args []string) error {
		deadline, err := input.Time(by, registration.DeadlineHour, a.p.Zone())
		if err != nil {
			return err
		}
		return a.done(registration.AskForLists(ctx, c, referee, args[0], deadline), locale.M("lists.asked"))
	}, tournamentArg)
	cmd.Flags().StringVar(&by, "deadline", "", a.p.T("option.lists_deadline"))
	return cmd
}

func (a *app) listsHandInCommand() *cobra.Command {
	return a.onEntrant("tournament_lists_hand-in", func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, rest []string) error {
		file, err := a.readFile(ctx, rest[0], registration.MaxListBytes)
		if err != nil {
			return err
		}
		return a.done(registration.HandIn(ctx, c, referee, t.ID, entrant, file), locale.M("lists.received"))
	}, argument{name: "list", file: true})
}

func (a *app) listsReadCommand() *cobra.Command {
	out := &export{app: a}
	cmd := a.onEntrant("tournament_lists_read", func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, _ []string) error {
		file, err := registration.ListFile(ctx, c, referee, t, entrant)
		switch {
		case err != nil:
			return err
		case out.path != "-":
			return out.write(func(w io.Writer) error { _, err := w.Write(file.Data); return err })
		case file.Extension == ".pdf":
			return refusal.Invalid("lists.needs_output")
		default:
			return a.printDocument(document.Of(document.Code(file.Data)))
		}
	})
	cmd.Flags().StringVarP(&out.path, "output", "o", "-", a.p.T("option.export_to"))
	return cmd
}

func (a *app) listsAcceptCommand() *cobra.Command {
	return a.onEntrant("tournament_lists_accept", func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, _ []string) error {
		return a.done(registration.Review(ctx, c, referee, t.ID, entrant, registration.Verdict{Accept: true}), locale.M("lists.now_accepted"))
	})
}

func (a *app) listsReturnCommand() *cobra.Command {
	var verdict registration.Verdict
	cmd := a.onEntrant("tournament_lists_return", func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, _ []string) error {
		return a.done(registration.Review(ctx, c, referee, t.ID, entrant, verdict), locale.M("lists.now_returned"))
	})
	a.reasonFlag(cmd, &verdict.Reason)
	return cmd
}

func (a *app) listsRevealCommand() *cobra.Command {
	var confirmed bool
	cmd := a.clubCommand("tournament_lists_reveal", func(ctx context.Context, c *club.Club, args []string) error {
		return a.done(registration.Reveal(ctx, c, referee, args[0], confirmed), locale.M("lists.revealed"))
	}, tournamentArg)
	a.yesFlag(cmd, &confirmed, "option.go_ahead")
	return cmd
}
