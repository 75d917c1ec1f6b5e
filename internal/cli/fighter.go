package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func (a *app) fighterCommand() *cobra.Command {
	return a.group("fighter",
		a.fighterSetCommand(), a.fighterShowCommand(), a.fighterListCommand(), a.fighterWoundCommand(), a.fighterUnwoundCommand(), a.proposalCommand())
}

func (a *app) fighterSetCommand() *cobra.Command {
	cmd, fields := a.command("fighter_set", playerArg), bouts.Game{}.Info().Sheet
	for _, field := range fields {
		if usage := a.p.T("fighter_cli.flag_" + field.Name); field.Kind == game.Flag {
			cmd.Flags().Bool(field.Name, false, usage)
		} else {
			cmd.Flags().Int(field.Name, 0, usage)
		}
	}
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
		g, err := fighters.Game(ctx, c, nil)
		if err != nil {
			return err
		}
		entry, err := fighterEntry(g, args[0])
		if err != nil {
			return err
		}
		if entry.Sheet == nil {
			entry.Sheet = game.Values{}
		}
		for _, field := range fields {
			if flag := cmd.Flag(field.Name); flag.Changed {
				entry.Sheet[field.Name] = flag.Value.String()
			}
		}
		saved, err := fighters.SaveFighter(ctx, c, referee, entry.Name, entry.Sheet)
		if err == nil {
			a.say(locale.M("common.labelled", locale.Text("label", saved.Name), locale.Text("text", saved.Describe(a.p))))
			a.sayAll(g.Advise(saved.Name, saved.Sheet))
		}
		return err
	})
	return cmd
}

func (a *app) fighterWoundCommand() *cobra.Command {
	var date *bout.Date
	var location string
	cmd := a.onPlayer("fighter_wound", func(ctx context.Context, c *club.Club, p club.Player, rest []string) error {
		day, err := dayOr(ctx, c, *date)
		if err != nil {
			return err
		}
		notices, err := fighters.AddWound(ctx, c, referee, p.ID, game.Values{"wound": rest[0], "location": location, "date": day.String()})
		return a.told(err, slices.Insert(notices, 0, locale.M("wounds.added"))...)
	}, argument{name: "wound"})
	date = dateFlag(cmd, a.p.T("fighter_cli.flag_taken"))
	cmd.Flags().StringVar(&location, "location", "", a.p.T("fighter_cli.flag_location"))
	return cmd
}

func (a *app) fighterUnwoundCommand() *cobra.Command {
	return a.onPlayer("fighter_unwound", func(ctx context.Context, c *club.Club, p club.Player, rest []string) error {
		id, err := readNumber(rest[0], "fighter_cli.bad_number")
		if err != nil {
			return err
		}
		notices, err := fighters.RemoveWound(ctx, c, referee, p.ID, id)
		return a.told(err, slices.Insert(notices, 0, locale.M("wounds.removed"))...)
	}, numberArg)
}
