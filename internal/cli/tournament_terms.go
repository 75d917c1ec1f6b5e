package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// tournamentTermsFlags gives cmd the flags that set a tournament's terms, and returns what reads those given.
func (a *app) tournamentTermsFlags(cmd *cobra.Command) func() (club.TermsChange, error) {
	flags := cmd.Flags()
	usage := func(flag string) string { return a.p.T("option." + flag) }
	format, grade, seeding := terms.Knockout, terms.Petit, terms.ByRanking
	choiceFlag(cmd, &format, "format", usage("format"), tournament.Formats()...)
	choiceFlag(cmd, &grade, "grade", usage("grade"), terms.Grades()...)
	choiceFlag(cmd, &seeding, "seeding", usage("seeding"), terms.Seedings()...)
	for _, flag := range []string{"title", "season", "hour"} {
		flags.String(flag, "", usage(flag))
	}
	for _, flag := range []string{"rounds", "club-rounds", "days", "minutes", "pools"} {
		flags.Int(flag, 0, usage(flag))
	}
	var win, draw, bye exact.Number
	flags.Var(pointsFlag{"win", &win}, "win", usage("win"))
	flags.Var(pointsFlag{"draw", &draw}, "draw", usage("draw"))
	var mean bool
	flags.Var(byeFlag{pointsFlag{"bye", &bye}, &mean}, "bye", usage("bye"))
	readChoice := a.rulebookFlag(cmd)
	for _, flag := range []string{"double", "auto", "third-place", "single-final", "seeded-start"} {
		flags.Bool(flag, false, usage(flag))
	}
	tieBreaks := flags.StringSlice("tie-breaks", nil, a.p.T("option.tie-breaks", locale.List("choices", asStrings(terms.TieBreaks()))))
	awards := flags.IntSlice("awards", nil, usage("awards"))
	apart := flags.StringArray("apart", nil, usage("apart"))
	options := flags.StringArray("option", nil, usage("option"))

	number := func(flag string) *int { value, _ := flags.GetInt(flag); return given(cmd, flag, value) }
	return func() (change club.TermsChange, err error) {
		change = club.TermsChange{Title: givenText(cmd, "title"), Season: givenText(cmd, "season"), Settings: terms.SettingsChange{
			Format: given(cmd, "format", format), Grade: given(cmd, "grade", grade), Seeding: given(cmd, "seeding", seeding),
			Rounds: number("rounds"), Double: givenBool(cmd, "double"), ClubRounds: number("club-rounds"),
			Scoring:   terms.ScoringChange{Win: given(cmd, "win", win), Tie: given(cmd, "draw", draw), Bye: given(cmd, "bye", bye)},
			TieBreaks: given(cmd, "tie-breaks", mapped(*tieBreaks, func(name string) terms.TieBreak { return terms.TieBreak(name) })),
			Days:      number("days"), Hour: givenText(cmd, "hour"), Minutes: number("minutes"), Auto: givenBool(cmd, "auto"),
			ThirdPlace: givenBool(cmd, "third-place"), SingleFinal: givenBool(cmd, "single-final"), Pools: number("pools"), SeededStart: givenBool(cmd, "seeded-start"),
		}}
		if mean {
			change.Settings.Scoring.Bye, change.Settings.Scoring.Mean = nil, &mean
		}
		if change.Settings.Rulebook, err = readChoice(); err != nil {
			return change, err
		}
		separations, err := readSeparations(*apart)
		if change.Settings.Apart = given(cmd, "apart", separations); err != nil {
			return change, err
		}
		if flags.Changed("awards") {
			if change.Settings.Awards, err = awardsChange(*awards); err != nil {
				return change, err
			}
		}
		change.Settings.Options, err = readFields(*options)
		return change, err
	}
}

// A pointsFlag is a setting that may have decimals: 0.5, 0,5 or ½.
type pointsFlag struct {
	setting string
	*exact.Number
}

func (pointsFlag) Type() string { return "number" }

// Set leaves the range of a plain number for the club to check.
func (f pointsFlag) Set(typed string) (err error) {
	if *f.Number, err = exact.Parse(typed); err != nil {
		*f.Number, err = terms.PointsField(f.setting).ReadNumber(typed)
	}
	return err
}

// A byeFlag is points, or the word for the player's own mean.
type byeFlag struct {
	pointsFlag
	mean *bool
}

func (f byeFlag) Set(typed string) error {
	if *f.mean = typed == "mean" || typed == "moyenne"; *f.mean {
		return nil
	}
	return f.pointsFlag.Set(typed)
}

func awardsChange(points []int) (*terms.AwardsChange, error) {
	change := new(terms.AwardsChange)
	rows := change.Rows()
	if len(points) != len(rows) {
		return nil, misuse("cli_club.bad_awards", locale.Int("found", len(points)), locale.Int("due", len(rows)))
	}
	for i, row := range rows {
		row.Points = &points[i]
	}
	return change, nil
}

// readSeparations reads values of the form COLUMN or COLUMN=ROUNDS. A blank is none.
func readSeparations(values []string) (apart []terms.Separation, err error) {
	for _, value := range values {
		name, rounds, limited := strings.Cut(value, "=")
		s := terms.Separation{Column: name, Rounds: terms.MaxRounds}
		if limited {
			if s.Rounds, err = strconv.Atoi(rounds); err != nil {
				return nil, misuse("columns.bad_apart", locale.Excerpt("value", value))
			}
		}
		if value != "" {
			apart = append(apart, s)
		}
	}
	return apart, nil
}
