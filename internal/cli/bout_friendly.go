package cli

import (
	"context"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (a *app) boutNewCommand() *cobra.Command {
	cmd := a.command("bout_new", fighterArg, fighterArg)
	cmd.Long = cmd.Short + "\n\n" + a.p.T("bout_cli.new_long")
	terms, date, dice, out := a.boutTermsFlags(cmd), dateFlag(cmd, a.p.T("bout_cli.flag_date")), a.diceFlag(cmd), a.postFlags(cmd)
	announce := cmd.Flags().Bool("announce", false, a.p.T("bout_cli.flag_announce"))
	readChoice, reason := a.rulebookFlag(cmd), cmd.Flags().String("reason", "", a.p.T("rulebook_cli.flag_reason"))
	cmd.MarkFlagsMutuallyExclusive("announce", "dice")
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) (err error) {
		n := fighters.NewFriendly{Date: *date, Options: game.Values{
			"passes": strconv.Itoa(terms.Passes), "touches": strconv.Itoa(terms.Touches),
			"first_blood": strconv.FormatBool(terms.FirstBlood), "reading": string(terms.Reading),
		}}
		if n.Rulebook, err = readChoice(); err != nil {
			return err
		}
		g, err := fighters.Game(ctx, c, n.Rulebook)
		if err != nil {
			return err
		}
		for i, arg := range args {
			if n.Fighters[i], err = fighterEntry(g, arg); err != nil {
				return err
			}
			modify, err := bouts.ReadModify(game.BothSides[i], game.Values{"modifier": n.Fighters[i].Sheet["modifier"], "reason": *reason})
			if err != nil {
				return err
			}
			delete(n.Fighters[i].Sheet, "modifier")
			n.Modifiers = append(n.Modifiers, modify)
		}
		switch {
		case len(*dice) > 0:
			n.Move = bouts.Type{Dice: *dice}
		case !*announce:
			n.Move = bouts.Roll{}
		}
		return out.changed(fighters.OpenFriendly(ctx, c, referee, n))
	})
	return cmd
}

// fighterEntry reads a bare name, or a name with a sheet.
func fighterEntry(g bouts.Game, arg string) (entry club.Entry, err error) {
	if !bouts.HasSheet(arg) {
		return club.Entry{Name: arg}, nil
	}
	entry.Name, entry.Sheet, err = g.ParseFighter(arg)
	if entry.Sheet["wound_penalty"] != "" {
		return entry, refusal.Invalid("bout_cli.no_penalty")
	}
	return entry, err
}

func (a *app) boutVoidCommand() *cobra.Command {
	cmd := a.command("bout_void", numberArg)
	reason := cmd.Flags().String("reason", "", a.p.T("bout_cli.flag_reason"))
	_ = cmd.MarkFlagRequired("reason")
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
		number, err := friendlyNumber(args[0])
		if err != nil {
			return err
		}
		done, err := fighters.VoidFriendly(ctx, c, referee, number, *reason)
		return a.told(err, slices.Insert(done.Notices, 0, locale.M("friendly.now_voided", locale.Int("number", number)))...)
	})
	return cmd
}

func (a *app) boutExportCommand() *cobra.Command {
	return a.clubCommand("bout_export", func(ctx context.Context, c *club.Club, args []string) error {
		b, err := findBout(ctx, c, args[0])
		if err != nil {
			return err
		}
		return c.WriteRecord(ctx, b.Tournament.ID, a.stdout)
	}, numberArg)
}

func (a *app) boutListCommand() *cobra.Command {
	cmd := a.command("bout_list")
	last, out := cmd.Flags().Int("last", 50, a.p.T("bout_cli.flag_last")), a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		all, err := fighters.Friendlies(ctx, c, club.Page{Limit: *last})
		if err != nil {
			return err
		}
		table, rows := document.Table{Columns: []document.Column{
			{Title: a.p.T("friendly.number"), Numeric: true}, {Title: a.p.T("field.date")}, {Title: a.p.T("friendly.fighters")}, {Title: a.p.T("bout_post.outcome")},
		}}, []jsonapi.Bout{}
		for _, b := range all {
			rows = append(rows, jsonapi.BoutOf(b))
			table.Rows = append(table.Rows, []string{
				strconv.Itoa(b.Number), b.Account.Date.String(),
				a.p.T("bout_post.title", locale.Text("a", b.Names[0]), locale.Text("b", b.Names[1])), a.p.Say(b.Outcome()),
			})
		}
		if len(all) == 0 && !out.wantsJSON() {
			a.say(locale.M("friendly.none"))
			return nil
		}
		return out.write(document.Of(table), rows)
	})
	return cmd
}
