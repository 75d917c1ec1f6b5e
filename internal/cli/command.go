package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// An argument is a command's positional argument. Its word in the help is the
// catalogue entry argument.NAME.
type argument struct {
	name     string
	optional bool
	repeated bool
	file     bool                                                                       // the shell completes it
	suggest  func(ctx context.Context, c *club.Club, before []string) ([]string, error) // may be nil
}

func (arg argument) maybe() argument { arg.optional = true; return arg }
func (arg argument) many() argument  { arg.repeated = true; return arg }

// command returns a command that has yet to be given its RunE. Its name is the last word
// of key, and its help the catalogue entries short.KEY and, if there is one, example.KEY.
func (a *app) command(key string, arguments ...argument) *cobra.Command {
	cmd := &cobra.Command{Use: key[strings.LastIndex(key, "_")+1:], Short: a.p.T("short." + key)}
	if example := "example." + key; locale.Has(example) {
		cmd.Example = a.p.T(example)
	}
	required, repeated := 0, false
	for _, arg := range arguments {
		word := a.p.T("argument." + arg.name)
		if repeated = arg.repeated; repeated {
			word += "…"
		}
		if arg.optional {
			word = "[" + word + "]"
		} else {
			required++
		}
		cmd.Use += " " + word
	}
	if cmd.Args = cobra.RangeArgs(required, len(arguments)); repeated {
		cmd.Args = cobra.MinimumNArgs(required)
	}
	cmd.ValidArgsFunction = func(cmd *cobra.Command, before []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(before) >= len(arguments) && !repeated {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		arg := arguments[min(len(before), len(arguments)-1)]
		if arg.file {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return a.suggest(cmd.Context(), arg, before), cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}

// group returns a command that only holds others.
func (a *app) group(key string, commands ...*cobra.Command) *cobra.Command {
	cmd := a.command(key)
	cmd.AddCommand(commands...)
	return cmd
}

// clubCommand returns a command that works on the club.
func (a *app) clubCommand(key string, run func(ctx context.Context, c *club.Club, args []string) error, arguments ...argument) *cobra.Command {
	cmd := a.command(key, arguments...)
	cmd.RunE = a.inClub(run)
	return cmd
}

// outputCommand is [app.clubCommand] for a result that has --format and --json.
func (a *app) outputCommand(key string, run func(ctx context.Context, c *club.Club, args []string, out *output) error, arguments ...argument) *cobra.Command {
	cmd := a.command(key, arguments...)
	out := a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, args []string) error { return run(ctx, c, args, out) })
	return cmd
}

// onNumber returns a command whose argument is a number from a list.
func (a *app) onNumber(key string, arg argument, run func(ctx context.Context, c *club.Club, number int) error) *cobra.Command {
	return a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) error {
		number, err := readNumber(args[0], "cli.bad_number")
		if err != nil {
			return err
		}
		return run(ctx, c, number)
	}, arg)
}

// suggest completes an argument. Pressing Tab makes no club.
func (a *app) suggest(ctx context.Context, arg argument, before []string) []string {
	if !a.hasClub() || arg.suggest == nil {
		return nil
	}
	c, err := a.openClub(ctx)
	if err != nil {
		return nil
	}
	defer c.Close()
	words, _ := arg.suggest(ctx, c, before)
	return words
}

// The arguments that commands share. Entrants and matches follow a tournament's ID.
var (
	tournamentArg = argument{name: "id", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
		list, err := c.Tournaments(ctx, club.Filter{}, club.Page{})
		return mapped(list, func(t club.Summary) string { return t.ID + "\t" + t.Title }), err
	}}
	seasonArg = argument{name: "id", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
		list, err := seasons.List(ctx, c)
		return mapped(list, func(s seasons.Heading) string { return s.ID + "\t" + s.Title }), err
	}}
	playerArg = argument{name: "name", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
		list, err := c.Players(ctx, "", club.Page{})
		return mapped(list, func(p club.Player) string { return p.Name }), err
	}}
	entrantArg = argument{name: "name", suggest: func(ctx context.Context, c *club.Club, before []string) (words []string, err error) {
		t, err := c.Tournament(ctx, before[0])
		if err != nil {
			return nil, err
		}
		for _, e := range t.Entrants() {
			words = append(words, t.Name(e.Number))
		}
		return words, nil
	}}
	matchArg = argument{name: "match", suggest: func(ctx context.Context, c *club.Club, before []string) (words []string, err error) {
		t, err := c.Tournament(ctx, before[0])
		if err != nil {
			return nil, err
		}
		for _, m := range t.Matches() {
			words = append(words, fmt.Sprintf("%d\t%s – %s", m.ID, t.Name(m.Sides[0]), t.Name(m.Sides[1])))
		}
		return words, nil
	}}
	numberArg = argument{name: "number"}
	fileArg   = argument{name: "file", file: true}
	fieldsArg = argument{name: "fields", optional: true, repeated: true}
)

func mapped[T, U any](values []T, f func(T) U) []U {
	results := make([]U, len(values))
	for i, value := range values {
		results[i] = f(value)
	}
	return results
}

// readNumber reads a whole number. key words the refusal of anything else.
func readNumber(arg, key string) (int, error) {
	n, err := strconv.Atoi(arg)
	if err != nil {
		return 0, refusal.Invalid(key, locale.Excerpt("value", arg))
	}
	return n, nil
}

// readMatches reads arguments that are matches' numbers.
func readMatches(args []string) (ids []int, err error) {
	ids = make([]int, len(args))
	for i := 0; err == nil && i < len(args); i++ {
		ids[i], err = readNumber(args[i], "cli_club.bad_match")
	}
	return ids, err
}

// readFields reads arguments of the form name=value.
func readFields(args []string) (game.Values, error) {
	values := game.Values{}
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok {
			return nil, misuse("cli_club.bad_field", locale.Excerpt("value", arg))
		}
		values[name] = value
	}
	return values, nil
}
