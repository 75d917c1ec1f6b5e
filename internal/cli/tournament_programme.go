package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) tournamentAnnounceCommand() *cobra.Command {
	var cmd *cobra.Command
	var sessions []string
	cmd = a.clubCommand("tournament_announce", func(ctx context.Context, c *club.Club, args []string) error {
		change := registration.ProgrammeChange{
			From: givenText(cmd, "first-day"), To: givenText(cmd, "last-day"), Place: givenText(cmd, "place"), Description: givenText(cmd, "description"), Fee: givenText(cmd, "fee"),
			Timetable: given(cmd, "session", strings.Join(sessions, "\n")), Unlisted: givenBool(cmd, "unlisted"), Pairs: givenBool(cmd, "pairs"),
		}
		if change != (registration.ProgrammeChange{}) {
			if err := registration.ChangeProgramme(ctx, c, referee, args[0], change); err != nil {
				return err
			}
		}
		t, err := c.Tournament(ctx, args[0])
		if err != nil {
			return err
		}
		programme, err := registration.ProgrammeOf(ctx, c, t.Summary())
		if err != nil {
			return err
		}
		return a.printDocument(a.programmeDocument(t.Title, programme))
	}, tournamentArg)
	for _, flag := range []string{"first-day", "last-day", "place", "description", "fee"} {
		cmd.Flags().String(flag, "", a.p.T("option.programme_"+flag))
	}
	cmd.Flags().StringArrayVar(&sessions, "session", nil, a.p.T("option.programme_session"))
	cmd.Flags().Bool("unlisted", false, a.p.T("option.programme_unlisted"))
	cmd.Flags().Bool("pairs", false, a.p.T("option.programme_pairs"))
	return cmd
}

func (a *app) programmeDocument(title string, p registration.Programme) document.Document {
	doc := document.Document{Title: title}
	var lines document.List
	for _, fact := range p.Facts(a.p) {
		lines = append(lines, a.p.T("common.labelled", locale.Sub("label", fact.Label), locale.Text("text", fact.Text)))
	}
	for _, s := range p.Sessions() {
		lines = append(lines, a.p.T("common.labelled", locale.Sub("label", s.Title), locale.Time("text", s.At)))
	}
	if len(lines) > 0 {
		doc.Add(lines)
	}
	for _, paragraph := range p.Paragraphs() {
		doc.Add(document.Paragraph{Text: paragraph})
	}
	return doc
}

func (a *app) tournamentCopyCommand() *cobra.Command {
	var sequel registration.Sequel
	cmd := a.clubCommand("tournament_copy", func(ctx context.Context, c *club.Club, args []string) error {
		sequel.ID = args[1]
		change, err := registration.Copy(ctx, c, referee, args[0], sequel)
		if err == nil {
			a.print(locale.M("sequel.copied", locale.Text("title", change.Tournament.Title)))
		}
		return err
	}, tournamentArg, argument{name: "new_id"})
	cmd.Flags().StringVar(&sequel.Title, "title", "", a.p.T("option.title"))
	cmd.Flags().StringVar(&sequel.Season, "season", "", a.p.T("option.season"))
	return cmd
}

func (a *app) tournamentDeleteCommand() *cobra.Command {
	var confirmed bool
	cmd := a.clubCommand("tournament_delete", func(ctx context.Context, c *club.Club, args []string) error {
		return a.done(registration.Delete(ctx, c, referee, args[0], confirmed), locale.M("sequel.deleted"))
	}, tournamentArg)
	a.yesFlag(cmd, &confirmed, "option.go_ahead")
	return cmd
}
