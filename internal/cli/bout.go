package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club/fighters"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func (a *app) boutCommand() *cobra.Command {
	return a.group("bout",
		a.boutNewCommand(), a.boutWordCommand(), a.boutModifierCommand(), a.boutRollCommand(), a.boutDiceCommand(),
		a.boutShowCommand(), a.boutListCommand(), a.boutVoidCommand(), a.boutExportCommand(),
		a.boutPlayCommand(), a.boutOddsCommand(),
	)
}

var (
	boutArg    = argument{name: "bout"}
	fighterArg = argument{name: "fighter"}
)

// boutTermsFlags gives cmd the flags that say how a bout is read and when it ends.
func (a *app) boutTermsFlags(cmd *cobra.Command) *bout.Terms {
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

// namesFighter tells the name of one of the club's fighters from a fighter written out.
func namesFighter(arg string) bool {
	return !bouts.HasSheet(arg) && strings.Trim(arg, "+- 0123456789") != ""
}

// boutRulesFlag gives a calculator --rulebook, and returns the game, which is set before
// the command runs. The club's own fighters bring the rulebook that it has adopted.
func (a *app) boutRulesFlag(cmd *cobra.Command) *bouts.Game {
	g, readChoice := new(bouts.Game), a.rulebookFlag(cmd)
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		choice, err := readChoice()
		if err != nil {
			return err
		}
		if choice == nil && slices.ContainsFunc(args, namesFighter) {
			return a.inClub(func(ctx context.Context, c *club.Club, _ []string) (err error) {
				*g, err = fighters.Game(ctx, c, nil)
				return err
			})(cmd, args)
		}
		*g, err = under(cmd.Context(), a, *g, choice)
		return err
	}
	return g
}

// readFighters reads two fighters, each written out or named. A name is looked
// up in the club, which is opened for that alone, and brings the wounds of the day.
func (a *app) readFighters(cmd *cobra.Command, g bouts.Game, args []string, day bout.Date) (names [2]string, pair [2]bout.Fighter, err error) {
	for i, arg := range args {
		var sheet game.Values
		if namesFighter(arg) {
			err = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
				f, err := fighterNamed(ctx, c, arg)
				if err != nil {
					return err
				}
				date, err := dayOr(ctx, c, day)
				f.Game = g
				names[i], sheet, pair[i] = f.Name, f.Sheet, f.On(date)
				return err
			})(cmd, args)
		} else if names[i], sheet, err = g.ParseFighter(arg); err == nil {
			sheet, err = game.ReadValues(g.LooseSheet(), sheet)
			names[i], pair[i] = cmp.Or(names[i], unnamed[i]), g.Fighter(sheet)
		}
		if err != nil {
			return names, pair, err
		}
		a.sayAll(g.Advise(names[i], sheet))
	}
	return names, pair, nil
}
