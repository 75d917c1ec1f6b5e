package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// boutRef reads a friendly's number, or TOURNAMENT/MATCH.
func boutRef(arg string) (fighters.BoutRef, error) {
	id, text, _ := strings.Cut(arg, "/")
	if match, err := strconv.Atoi(text); err == nil && id != "" {
		return fighters.BoutRef{Tournament: id, Match: match}, nil
	}
	number, err := friendlyNumber(arg)
	return fighters.BoutRef{Friendly: number}, err
}

func friendlyNumber(arg string) (int, error) {
	if number := club.FriendlyNumber(bouts.ID, arg); number != 0 {
		return number, nil
	}
	return 0, refusal.Invalid("bout_cli.bad_number", locale.Excerpt("value", arg))
}

func findBout(ctx context.Context, c *club.Club, arg string) (fighters.Bout, error) {
	ref, err := boutRef(arg)
	if err != nil {
		return fighters.Bout{}, err
	}
	return fighters.FindBout(ctx, c, ref)
}

// boutMoveCommand makes a command that plays a move in the bout named by its
// first argument, and prints the post.
func (a *app) boutMoveCommand(key string, plan func(b fighters.Bout, rest []string) (game.Move, error), more ...argument) *cobra.Command {
	cmd := a.command(key, append([]argument{boutArg}, more...)...)
	cmd.Long = cmd.Short + "\n\n" + a.p.T("bout_cli.bout_long")
	out := a.postFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
		ref, err := boutRef(args[0])
		if err != nil {
			return err
		}
		return out.changed(fighters.PlayBout(ctx, c, referee, ref, func(b fighters.Bout) (game.Move, error) { return plan(b, args[1:]) }))
	})
	return cmd
}

// entryFlags gives cmd the flags that say how a bout begins.
func (a *app) entryFlags(cmd *cobra.Command) func() bouts.Entry {
	date, decision := dateFlag(cmd, a.p.T("bout_cli.flag_date")), bouts.Ask
	choiceFlag(cmd, &decision, "if-unfit", a.p.T("bout_cli.flag_if_unfit"), bouts.Ask, bouts.Forfeit, bouts.Override)
	return func() bouts.Entry { return bouts.Entry{Date: *date, IfUnfit: decision} }
}

func (a *app) boutRollCommand() *cobra.Command {
	var next bool
	var entry func() bouts.Entry
	cmd := a.boutMoveCommand("bout_roll", func(b fighters.Bout, _ []string) (game.Move, error) {
		roll := bouts.Roll{Entry: entry()}
		if next {
			roll.Through = len(b.Account.Result.Passes) + 1
		}
		return roll, nil
	})
	entry = a.entryFlags(cmd)
	cmd.Flags().BoolVar(&next, "next", false, a.p.T("bout_cli.flag_next"))
	return cmd
}

func (a *app) boutDiceCommand() *cobra.Command {
	var entry func() bouts.Entry
	cmd := a.boutMoveCommand("bout_dice", func(_ fighters.Bout, rest []string) (game.Move, error) {
		dice, err := bouts.ParseDice(rest[0])
		return bouts.Type{Entry: entry(), Dice: dice}, err
	}, argument{name: "dice"})
	entry = a.entryFlags(cmd)
	return cmd
}

func (a *app) boutWordCommand() *cobra.Command {
	return a.boutMoveCommand("bout_word", func(b fighters.Bout, rest []string) (game.Move, error) {
		side, err := b.Tournament.FindSide(b.Match, rest[0])
		return bouts.Word{Side: side, Word: rest[1]}, err
	}, playerArg, argument{name: "word"})
}

func (a *app) boutModifierCommand() *cobra.Command {
	var modifier, reason string
	cmd := a.boutMoveCommand("bout_modifier", func(b fighters.Bout, rest []string) (game.Move, error) {
		side, err := b.Tournament.FindSide(b.Match, rest[0])
		if err != nil {
			return nil, err
		}
		return bouts.ReadModify(side, game.Values{"modifier": modifier, "reason": reason})
	}, playerArg)
	cmd.Flags().StringVar(&modifier, "by", "", a.p.T("rulebook_cli.flag_by"))
	cmd.Flags().StringVar(&reason, "reason", "", a.p.T("rulebook_cli.flag_reason"))
	_ = cmd.MarkFlagRequired("by")
	return cmd
}
