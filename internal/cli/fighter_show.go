package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/rules/bout"
)

type fighterJSON struct {
	Name         string           `json:"name"`
	Date         bout.Date        `json:"date"`
	bout.Fighter                  // with the penalty on that date
	Unfit        bool             `json:"unfit"`
	Wounds       []fighters.Wound `json:"wounds"`
	Flags        []fighters.Flag  `json:"flags,omitempty"`
}

func fighterAsJSON(f fighters.Fighter, date bout.Date) fighterJSON {
	return fighterJSON{Name: f.Name, Date: date, Fighter: f.On(date), Unfit: f.Condition(date).Unfit, Wounds: f.Wounds}
}

// dayOr returns the date that was asked for, or today.
func dayOr(ctx context.Context, c *club.Club, asked bout.Date) (bout.Date, error) {
	if asked.IsZero() {
		return fighters.Today(ctx, c)
	}
	return asked, nil
}

func fighterNamed(ctx context.Context, c *club.Club, name string) (fighters.Fighter, error) {
	player, err := c.PlayerNamed(ctx, name)
	if err != nil {
		return fighters.Fighter{}, err
	}
	return fighters.FindFighter(ctx, c, player.ID)
}

func (a *app) fighterShowCommand() *cobra.Command {
	cmd := a.command("fighter_show", playerArg)
	asked, out := dateFlag(cmd, a.p.T("fighter_cli.flag_date")), a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
		f, err := fighterNamed(ctx, c, args[0])
		if err != nil {
			return err
		}
		date, err := dayOr(ctx, c, *asked)
		if err != nil {
			return err
		}
		shown := fighterAsJSON(f, date)
		if shown.Flags, err = fighters.Flags(ctx, c, f.ID); err != nil {
			return err
		}
		card := f.Card(a.p, date, f.Wounds)
		card.Add(document.List(mapped(shown.Flags, func(flag fighters.Flag) string { return a.p.Say(flag.Message()) })))
		return out.write(card, shown)
	})
	return cmd
}

func (a *app) fighterListCommand() *cobra.Command {
	cmd := a.command("fighter_list")
	asked, out := dateFlag(cmd, a.p.T("fighter_cli.flag_date")), a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		fighters, err := fighters.Fighters(ctx, c, club.Page{})
		if err != nil {
			return err
		}
		date, err := dayOr(ctx, c, *asked)
		if err != nil {
			return err
		}
		table, rows := document.Table{Columns: []document.Column{
			{Title: a.p.T("wounds.name")}, {Title: a.p.T("wounds.sheet")}, {Title: a.p.Date(date.Time())},
		}}, []fighterJSON{}
		for _, f := range fighters {
			rows = append(rows, fighterAsJSON(f, date))
			table.Rows = append(table.Rows, []string{
				f.Name, f.Describe(a.p), a.p.Say(bouts.DescribeCondition(f.Condition(date))),
			})
		}
		names.SortPeople(table.Rows, func(row []string) string { return row[0] })
		return out.write(document.Of(table), rows)
	})
	return cmd
}
