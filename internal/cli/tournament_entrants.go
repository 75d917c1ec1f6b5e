package cli

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
)

func (a *app) tournamentEnterCommand() *cobra.Command {
	var entry club.Entry
	cmd := a.onTournament("tournament_enter", func(ctx context.Context, c *club.Club, t club.Tournament, rest []string) (err error) {
		entry.Name = rest[0]
		if entry.Sheet, entry.Cells, err = readFieldsAndCells(t, rest[1:]); err != nil {
			return err
		}
		return a.printChange(refereeing.Enter(ctx, c, referee, t.ID, entry))
	}, playerArg, fieldsArg)
	cmd.Flags().StringArrayVar(&entry.Addresses, "email", nil, a.p.T("option.email"))
	cmd.Flags().StringVar(&entry.Club, "club", "", a.p.T("option.club"))
	cmd.Flags().StringArrayVar(&entry.Members, "member", nil, a.p.T("option.member"))
	cmd.Flags().BoolVar(&entry.StandIn, "stand-in", false, a.p.T("option.stand-in"))
	return cmd
}

func (a *app) tournamentAmendCommand() *cobra.Command {
	var cmd *cobra.Command
	var typed club.Profile
	cmd = a.onEntrant("tournament_amend", func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, rest []string) error {
		fields, cells, err := readFieldsAndCells(t, rest)
		if err != nil {
			return err
		}
		profile := t.Profile(entrant)
		maps.Copy(profile.Sheet, fields)
		profile.Cells = cells
		ifGiven(cmd, "member", &profile.Members, slices.DeleteFunc(typed.Members, func(name string) bool { return name == "" }))
		ifGiven(cmd, "club", &profile.Club, typed.Club)
		ifGiven(cmd, "stand-in", &profile.StandIn, typed.StandIn)
		return a.printChange(refereeing.Amend(ctx, c, referee, t.ID, entrant, profile))
	}, fieldsArg)
	cmd.Flags().StringVar(&typed.Club, "club", "", a.p.T("option.club"))
	cmd.Flags().StringArrayVar(&typed.Members, "member", nil, a.p.T("option.member"))
	cmd.Flags().BoolVar(&typed.StandIn, "stand-in", false, a.p.T("option.stand-in"))
	return cmd
}

// readFieldsAndCells reads arguments of the form name=value, which name a field of the game's sheet or a column.
func readFieldsAndCells(t club.Tournament, args []string) (fields game.Values, cells column.Cells, err error) {
	fields, err = readFields(args)
	cells = column.Cells{}
	for name, value := range fields {
		ofSheet := slices.ContainsFunc(t.Game.Info().Sheet, func(f game.Field) bool { return f.Name == name })
		if c, err := t.Columns().WithUsual().Find(name); err == nil && !ofSheet {
			cells[c.Name] = value
			delete(fields, name)
		}
	}
	return fields, cells, err
}

// entrantsCommand returns a command that acts on the entrants named after a tournament's ID.
func (a *app) entrantsCommand(key string, act func(ctx context.Context, c *club.Club, id string, entrants []int) (club.Change, error)) *cobra.Command {
	return a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) error {
		t, entrants, err := refereeing.FindEntrants(ctx, c, args[0], args[1:]...)
		if err != nil {
			return err
		}
		return a.printChange(act(ctx, c, t.ID, entrants))
	}, tournamentArg, entrantArg.many())
}

func (a *app) tournamentWithdrawCommand() *cobra.Command {
	return a.entrantsCommand("tournament_withdraw", func(ctx context.Context, c *club.Club, id string, entrants []int) (club.Change, error) {
		return refereeing.Withdraw(ctx, c, referee, id, entrants...)
	})
}

func (a *app) tournamentCheckInCommand() *cobra.Command {
	var absent bool
	cmd := a.entrantsCommand("tournament_check-in", func(ctx context.Context, c *club.Club, id string, entrants []int) (club.Change, error) {
		return refereeing.CheckIn(ctx, c, referee, id, !absent, entrants...)
	})
	cmd.Flags().BoolVar(&absent, "absent", false, a.p.T("option.absent"))
	return cmd
}

func (a *app) tournamentSitOutCommand() *cobra.Command {
	var round int
	var back bool
	cmd := a.entrantsCommand("tournament_sit-out", func(ctx context.Context, c *club.Club, id string, entrants []int) (club.Change, error) {
		return refereeing.SitOut(ctx, c, referee, id, round, !back, entrants...)
	})
	cmd.Flags().IntVar(&round, "round", 0, a.p.T("option.sit_round"))
	cmd.Flags().BoolVar(&back, "back", false, a.p.T("option.back"))
	return cmd
}
