package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// choiceFlag adds a flag that takes one of a few words, which the help lists
// and the shell completes. Its default is the value that target holds.
func choiceFlag[T ~string](cmd *cobra.Command, target *T, name, usage string, choices ...T) {
	cmd.Flags().Var(choice[T]{target, choices}, name, usage)
	completeFlag(cmd, name, choices)
}

func completeFlag[T ~string](cmd *cobra.Command, name string, choices []T) {
	// This fails only for a flag that does not exist or is registered twice.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(asStrings(choices), cobra.ShellCompDirectiveNoFileComp))
}

type choice[T ~string] struct {
	target  *T
	choices []T
}

func (c choice[T]) String() string { return string(*c.target) }

func (c choice[T]) Type() string { return strings.Join(asStrings(c.choices), "|") }

func (c choice[T]) Set(value string) error {
	word := T(strings.ToLower(value))
	if !slices.Contains(c.choices, word) {
		return notAmong(c.choices)
	}
	*c.target = word
	return nil
}

func notAmong[T ~string](choices []T) error {
	return refusal.Invalid("cli.want_choice", locale.Text("choices", strings.Join(asStrings(choices), ", ")))
}

func asStrings[T ~string](values []T) []string {
	return mapped(values, func(v T) string { return string(v) })
}

// A languageFlag only checks --lang, which chooseLanguage has already read.
type languageFlag struct{}

func (languageFlag) String() string { return "" }

func (languageFlag) Type() string { return strings.Join(asStrings(locale.Languages()), "|") }

func (languageFlag) Set(value string) error {
	if _, ok := locale.Parse(value); !ok {
		return notAmong(locale.Languages())
	}
	return nil
}

// ifGiven sets a field to a flag's value if the flag was given.
func ifGiven[T any](cmd *cobra.Command, flag string, field *T, value T) {
	if cmd.Flags().Changed(flag) {
		*field = value
	}
}

// given returns a flag's value, or nil if the flag was left out.
func given[T any](cmd *cobra.Command, flag string, value T) *T {
	if !cmd.Flags().Changed(flag) {
		return nil
	}
	return &value
}

func givenText(cmd *cobra.Command, flag string) *string {
	return given(cmd, flag, cmd.Flag(flag).Value.String())
}

func givenBool(cmd *cobra.Command, flag string) *bool {
	return given(cmd, flag, cmd.Flag(flag).Value.String() == "true")
}
