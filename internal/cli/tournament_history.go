package cli

import (
	"context"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

func (a *app) tournamentHistoryCommand() *cobra.Command {
	return a.onTournament("tournament_history", func(ctx context.Context, c *club.Club, t club.Tournament, _ []string) error {
		steps, err := history.OfTournament(ctx, c, a.p, t)
		if err != nil {
			return err
		}
		return a.printDocument(a.stepsDocument(t.Title, steps))
	})
}

func (a *app) stepsDocument(title string, steps []history.Step) document.Document {
	doc := document.Document{Title: title}
	for _, step := range steps {
		heading := strconv.Itoa(step.Number) + " · " + a.whenAndWho(step.At, step.Who)
		if step.Undone {
			heading += " · " + a.p.T("cli_club.undone")
		}
		doc.Add(document.Paragraph{Text: heading}, document.List(mapped(step.Lines, a.p.Say)))
	}
	return doc
}

func (a *app) whenAndWho(at time.Time, who locale.Message) string {
	return a.p.Stamp(at) + " · " + a.p.Say(who)
}

func (a *app) printEvents(events []history.Line) {
	for _, e := range events {
		a.print(locale.Verbatim(a.whenAndWho(e.At, e.Who) + " · " + a.p.Say(e.What)))
	}
}

func (a *app) tournamentUndoCommand() *cobra.Command {
	var step int
	cmd := a.clubCommand("tournament_undo", func(ctx context.Context, c *club.Club, args []string) error {
		change, err := refereeing.Undo(ctx, c, referee, args[0], step)
		if err != nil {
			return err
		}
		undone, _ := change.Entries[0].Fact.(facts.Undone)
		steps, err := history.Steps(ctx, c, a.p, change.Tournament, undone.Step, undone.Step)
		if err != nil {
			return err
		}
		a.sayAll(change.Notices)
		if t := change.Tournament; t.Held() {
			a.say(locale.M("undo.how_to_resume", locale.Text("id", t.ID)))
		}
		return a.printDocument(a.stepsDocument("", steps))
	}, tournamentArg)
	cmd.Flags().IntVar(&step, "step", 0, a.p.T("option.step"))
	return cmd
}

func (a *app) tournamentResumeCommand() *cobra.Command {
	return a.clubCommand("tournament_resume", func(ctx context.Context, c *club.Club, args []string) error {
		return a.printChange(refereeing.Resume(ctx, c, referee, args[0]))
	}, tournamentArg)
}
