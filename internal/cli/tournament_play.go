package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/holds"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (a *app) tournamentOrdersCommand() *cobra.Command {
	var move duels.Seal
	var received string
	cmd := a.clubCommand("tournament_orders", func(ctx context.Context, c *club.Club, args []string) (err error) {
		if move.Orders, err = duel.ParseOrders(args[2]); err != nil {
			return duels.Refusal(err)
		}
		if move.Received, err = input.Time(received, "00:00", a.p.Zone()); err != nil {
			return err
		}
		return a.printChange(heroes.SealOrders(ctx, c, referee, args[0], args[1], move))
	}, tournamentArg, entrantArg, ordersArg)
	cmd.Flags().BoolVar(&move.Final, "final", false, a.p.T("option.final"))
	cmd.Flags().StringVar(&received, "received", "", a.p.T("option.received"))
	return cmd
}

// tournamentPlayCommand fills in a match's forms, and so serves any game.
func (a *app) tournamentPlayCommand() *cobra.Command {
	var confirmed bool
	cmd := a.onTournament("tournament_play", func(ctx context.Context, c *club.Club, t club.Tournament, rest []string) error {
		m, err := findMatch(t, rest[0])
		if err != nil {
			return err
		}
		forms := t.Forms(a.p, t.Labels, m, t.Seat(referee, m))
		if len(rest) == 1 {
			return a.printDocument(a.formsDocument(t, m, forms))
		}
		values, err := readFields(rest[2:])
		if err != nil {
			return err
		}
		change, err := playing.Submit(ctx, c, referee, t.ID, a.p, playing.Submission{Match: m.ID, Form: rest[1], Values: values, Partial: true, Confirmed: confirmed})
		if refused, ok := refusal.As(err); ok && refused.Message.Key == playing.NoForm {
			return refused.With(mapped(forms, func(form game.Form) locale.Message {
				return locale.M("cli_club.form_instead", locale.Sub("title", form.Title), locale.Text("id", t.ID), locale.Int("match", m.ID), locale.Text("form", form.ID))
			})...)
		}
		return a.printChange(change, err)
	}, matchArg, argument{name: "form", optional: true}, fieldsArg)
	a.yesFlag(cmd, &confirmed, "option.yes")
	return cmd
}

func findMatch(t club.Tournament, arg string) (*tournament.Match, error) {
	id, err := readNumber(arg, "cli_club.bad_match")
	if err != nil {
		return nil, err
	}
	return t.FindMatch(id)
}

func (a *app) formsDocument(t club.Tournament, m *tournament.Match, forms []game.Form) document.Document {
	doc := document.Document{Title: a.p.Say(t.MatchTitle(m, t.Labels))}
	doc.Add(document.Paragraph{Text: a.p.Say(m.Summary(t.Labels))})
	for _, form := range forms {
		table := document.Table{Columns: a.columns("field", "meaning", "value")}
		for _, group := range form.Groups {
			for _, field := range group.Fields {
				meaning := strings.TrimPrefix(a.p.Say(group.Legend)+" · "+a.p.Say(field.Label()), " · ")
				table.Rows = append(table.Rows, []string{group.Prefix + field.Name, meaning, group.Filled[field.Name]})
			}
		}
		doc.Add(document.Heading(form.ID + " — " + a.p.Say(form.Title)))
		if len(table.Rows) > 0 {
			doc.Add(table)
		}
	}
	return doc
}

func (a *app) tournamentCloseCommand() *cobra.Command {
	return a.clubCommand("tournament_close", func(ctx context.Context, c *club.Club, args []string) error {
		matches, err := readMatches(args[1:])
		if err != nil {
			return err
		}
		if err := a.readyHouse(ctx, c, args[0]); err != nil {
			return err
		}
		change, err := holds.Close(ctx, c, referee, args[0], matches...)
		if err := a.printChange(change, err); err != nil {
			return err
		}
		if open := change.Tournament.OpenMatches(); len(open) > 0 {
			a.say(locale.M("cli_club.still_open", locale.Count(len(open))))
		}
		return nil
	}, tournamentArg, matchArg.maybe().many())
}

func (a *app) tournamentAwardCommand() *cobra.Command {
	var decision tournament.Decision
	var winner string
	var points []string
	var confirmed, draw bool
	cmd := a.onTournament("tournament_award", func(ctx context.Context, c *club.Club, t club.Tournament, rest []string) error {
		m, err := findMatch(t, rest[0])
		if err == nil && !draw && !decision.Forfeit {
			decision.Winner, err = t.FindSide(m, winner)
		}
		if err != nil {
			return err
		}
		if len(points) != 0 && len(points) != 2 {
			return misuse("cli_club.bad_points")
		}
		if len(points) == 2 {
			first := max(decision.Winner.Index(), 0)
			decision.Points = new([2]exact.Number)
			for side, typed := range []string{points[first], points[1-first]} {
				if decision.Points[side], err = terms.PointsField("points").ReadNumber(typed); err != nil {
					return err
				}
			}
		}
		return a.printChange(refereeing.Award(ctx, c, referee, t.ID, m.ID, decision, confirmed))
	}, matchArg)
	cmd.Flags().StringVar(&winner, "winner", "", a.p.T("option.winner"))
	cmd.Flags().BoolVar(&draw, "draw", false, a.p.T("option.award_draw"))
	cmd.Flags().BoolVar(&decision.Forfeit, "double-forfeit", false, a.p.T("option.double-forfeit"))
	cmd.MarkFlagsOneRequired("winner", "draw", "double-forfeit")
	cmd.MarkFlagsMutuallyExclusive("winner", "draw", "double-forfeit")
	cmd.Flags().StringSliceVar(&points, "points", nil, a.p.T("option.award_points"))
	a.reasonFlag(cmd, &decision.Reason)
	a.yesFlag(cmd, &confirmed, "option.yes")
	return cmd
}

func (a *app) tournamentAdjustCommand() *cobra.Command {
	var typed, reason string
	cmd := a.onEntrant("tournament_adjust", func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, _ []string) error {
		points, err := tournament.AdjustmentField().ReadNumber(typed)
		if err != nil {
			return err
		}
		return a.printChange(refereeing.AdjustTotal(ctx, c, referee, t.ID, entrant, points, reason))
	})
	cmd.Flags().StringVar(&typed, "points", "", a.p.T("option.adjust_total"))
	_ = cmd.MarkFlagRequired("points")
	a.reasonFlag(cmd, &reason)
	return cmd
}
