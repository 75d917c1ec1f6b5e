package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func (a *app) boutCommand() *cobra.Command {
	return group("bout", a.p.T("cli.bout_short"),
		a.boutNewCommand(), a.boutWordCommand(), a.boutRollCommand(), a.boutDiceCommand(),
		a.boutShowCommand(), a.boutListCommand(), a.boutVoidCommand(), a.boutExportCommand(),
		a.boutPlayCommand(), a.boutOddsCommand(),
	)
}

func (a *app) boutSubcommand(name, arguments string, count int) *cobra.Command {
	return &cobra.Command{
		Use: strings.TrimSpace(name + " " + arguments), Args: cobra.ExactArgs(count),
		Short: a.p.T("bout_cli." + name + "_short"), Example: a.p.T("bout_cli." + name + "_example"),
	}
}

// termsFlags gives cmd the flags that say how a bout is read and when it ends.
func (a *app) termsFlags(cmd *cobra.Command) *bout.Terms {
	terms := bout.DefaultTerms()
	cmd.Flags().IntVar(&terms.Passes, "passes", terms.Passes, a.p.T("bout_cli.flag_passes"))
	cmd.Flags().IntVar(&terms.Touches, "touches", 0, a.p.T("bout_cli.flag_touches"))
	cmd.Flags().BoolVar(&terms.FirstBlood, "first-blood", false, a.p.T("bout_cli.flag_first_blood"))
	choiceFlag(cmd, &terms.Reading, "reading", a.p.T("bout_cli.flag_reading"), bout.Written, bout.Posted)
	return &terms
}

// dateFlag gives cmd --date. The date stays zero unless it is given.
func dateFlag(cmd *cobra.Command, usage string) *bout.Date {
	date := new(bout.Date)
	cmd.Flags().Func("date", usage, func(text string) (err error) {
		if *date, err = bout.ParseDate(text); err != nil {
			return refusal.Invalid("bout_cli.want_date")
		}
		return nil
	})
	return date
}

// diceFlag gives cmd --dice, which may be repeated.
func (a *app) diceFlag(cmd *cobra.Command) *[]bout.Dice {
	dice := new([]bout.Dice)
	cmd.Flags().Func("dice", a.p.T("bout_cli.flag_dice"), func(text string) error {
		more, err := bouts.ParseDice(text)
		if err == nil && len(more) == 0 {
			return bouts.Refusal(&bout.TooFewDiceError{Found: len(*dice)}, unnamed)
		}
		*dice = append(*dice, more...)
		return err
	})
	return dice
}

// unnamed is what fighters are called when nobody names them.
var unnamed = [2]string{"A", "B"}

// readFighters reads two fighters, each written out or named. A name is looked
// up in the club, which is opened for that alone, and brings the wounds of the day.
func (a *app) readFighters(cmd *cobra.Command, args []string, day bout.Date) (names [2]string, fighters [2]bout.Fighter, err error) {
	for i := 0; i < len(names) && err == nil; i++ {
		if bouts.HasSheet(args[i]) || strings.Trim(args[i], "+- 0123456789") == "" {
			names[i], fighters[i], err = parseFighter(args[i])
			names[i] = cmp.Or(names[i], unnamed[i])
			continue
		}
		err = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
			f, err := fighterNamed(ctx, c, args[i])
			if err != nil {
				return err
			}
			date, err := dayOr(ctx, c, day)
			names[i], fighters[i] = f.Name, f.On(date)
			return err
		})(cmd, args)
	}
	return names, fighters, err
}

func parseFighter(arg string) (string, bout.Fighter, error) {
	name, sheet, err := bouts.ParseFighter(arg)
	if err == nil {
		sheet, err = game.ReadValues(bouts.LooseSheet(), sheet)
	}
	return name, bouts.FighterOf(sheet), err
}
