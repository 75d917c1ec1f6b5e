package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func (a *app) boutCommand() *cobra.Command {
	return group("bout", a.p.T("cli.bout_short"),
		a.boutPlayCommand(),
		a.boutOddsCommand(),
	)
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

func parseFighters(args []string) (names [2]string, fighters [2]bout.Fighter, err error) {
	for i := range names {
		if names[i], fighters[i], err = bouts.ParseFighter(args[i]); err != nil {
			break
		}
		names[i] = cmp.Or(names[i], unnamed[i])
	}
	return names, fighters, err
}

// A boutCase is what the lines of "bout play" and "bout odds" have in common.
type boutCase struct {
	A           bout.Fighter `json:"a"`
	B           bout.Fighter `json:"b"`
	Passes      *int         `json:"passes"`
	Touches     int          `json:"touches"`
	FirstBlood  bool         `json:"first_blood"`
	Reading     bout.Reading `json:"reading"`
	SuddenDeath bool         `json:"sudden_death"`
}

func (c boutCase) terms() bout.Terms {
	terms := bout.Terms{Passes: bout.DefaultTerms().Passes, Touches: c.Touches, FirstBlood: c.FirstBlood, Reading: c.Reading, SuddenDeath: c.SuddenDeath}
	if c.Passes != nil {
		terms.Passes = *c.Passes
	}
	return terms
}
