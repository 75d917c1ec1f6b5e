package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/circuit"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

func (a *app) seasonResultCommand() *cobra.Command {
	event := circuit.Event{Grade: terms.Petit}
	var confirmed bool
	cmd := a.importCommand("season_result", seasonArg, func(ctx context.Context, c *club.Club, id string, file spreadsheet.File) error {
		notes, err := exchange.ImportPlacings(ctx, c, referee, id, file, event, confirmed)
		if err != nil {
			return err
		}
		a.print(locale.M("circuit.counted", locale.Text("title", event.Title)))
		a.sayAll(notes)
		return nil
	})
	cmd.Flags().StringVar(&event.Title, "title", "", a.p.T("option.event_title"))
	_ = cmd.MarkFlagRequired("title")
	cmd.Flags().IntVar(&event.Field, "field", 0, a.p.T("option.event_field"))
	cmd.Flags().StringVar(&event.Weight, "weight", "", a.p.T("option.event_weight"))
	choiceFlag(cmd, &event.Grade, "grade", a.p.T("option.event_grade"), terms.Grades()...)
	a.yesFlag(cmd, &confirmed, "option.go_ahead")
	return cmd
}

var eventArg = argument{name: "event", suggest: func(ctx context.Context, c *club.Club, before []string) ([]string, error) {
	s, err := seasons.TableOf(ctx, c, before[0])
	return mapped(s.Events, func(e seasons.Event) string {
		if e.Outside {
			return e.Title
		}
		return e.ID + "\t" + e.Title
	}), err
}}

func (a *app) seasonWeightCommand() *cobra.Command {
	return a.clubCommand("season_weight", func(ctx context.Context, c *club.Club, args []string) error {
		return a.done(circuit.Weigh(ctx, c, referee, args[0], args[1], args[2]), locale.M("circuit.weight_saved"))
	}, seasonArg, eventArg, argument{name: "weight"})
}

func (a *app) seasonRemoveCommand() *cobra.Command {
	var confirmed bool
	cmd := a.clubCommand("season_remove", func(ctx context.Context, c *club.Club, args []string) error {
		return a.toldOfSeason(ctx, c, args[0], circuit.Remove(ctx, c, referee, args[0], args[1], confirmed))
	}, seasonArg, eventArg)
	a.yesFlag(cmd, &confirmed, "option.go_ahead")
	return cmd
}
