package cli

import (
	"maps"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// settingFlags are the flags that set a tournament's terms. Only those given change anything.
type settingFlags struct {
	cmd     *cobra.Command
	format  tournament.Format
	changes []termsChange
}

type termsChange struct {
	flag  string
	apply func(*club.Terms) error
}

func (a *app) settingFlags(cmd *cobra.Command) *settingFlags {
	f, flags := &settingFlags{cmd: cmd, format: tournament.Knockout}, cmd.Flags()
	usage := func(flag string) string { return a.p.T("option." + flag) }
	text := func(flag string, field func(*club.Terms) *string) {
		bind(f, flag, flags.String(flag, "", usage(flag)), field)
	}
	number := func(flag string, field func(*club.Terms) *int) { bind(f, flag, flags.Int(flag, 0, usage(flag)), field) }
	toggle := func(flag string, field func(*club.Terms) *bool) {
		bind(f, flag, flags.Bool(flag, false, usage(flag)), field)
	}

	choiceFlag(cmd, &f.format, "format", usage("format"), tournament.Formats()...)
	bind(f, "format", &f.format, func(t *club.Terms) *tournament.Format { return &t.Settings.Format })
	text("title", func(t *club.Terms) *string { return &t.Title })
	text("season", func(t *club.Terms) *string { return &t.Season })
	grade, seeding := tournament.Petit, tournament.ByRanking
	choiceFlag(cmd, &grade, "grade", usage("grade"), tournament.Grades()...)
	f.on("grade", func(t *club.Terms) error {
		t.Settings.Grade, t.Settings.Awards = grade, grade.Awards()
		return nil
	})
	choiceFlag(cmd, &seeding, "seeding", usage("seeding"), tournament.Seedings()...)
	bind(f, "seeding", &seeding, func(t *club.Terms) *tournament.Seeding { return &t.Settings.Seeding })
	number("rounds", func(t *club.Terms) *int { return &t.Settings.Rounds })
	toggle("double", func(t *club.Terms) *bool { return &t.Settings.Double })
	number("club-rounds", func(t *club.Terms) *int { return &t.Settings.ClubRounds })
	number("win", func(t *club.Terms) *int { return &t.Settings.Scoring.Win })
	number("draw", func(t *club.Terms) *int { return &t.Settings.Scoring.Draw })
	number("bye", func(t *club.Terms) *int { return &t.Settings.Scoring.Bye })
	number("days", func(t *club.Terms) *int { return &t.Settings.Days })
	text("hour", func(t *club.Terms) *string { return &t.Settings.Hour })
	number("minutes", func(t *club.Terms) *int { return &t.Settings.Minutes })
	toggle("auto", func(t *club.Terms) *bool { return &t.Settings.Auto })

	tieBreaks := flags.StringSlice("tie-breaks", nil, a.p.T("option.tie-breaks", locale.List("choices", asStrings(tournament.TieBreaks()))))
	f.on("tie-breaks", func(t *club.Terms) error {
		t.Settings.TieBreaks = mapped(*tieBreaks, func(name string) tournament.TieBreak { return tournament.TieBreak(name) })
		return nil
	})
	awards := flags.IntSlice("awards", nil, usage("awards"))
	f.on("awards", func(t *club.Terms) error { return setAwards(&t.Settings.Awards, *awards) })
	options := flags.StringArray("option", nil, usage("option"))
	f.on("option", func(t *club.Terms) error {
		values, err := readFields(*options)
		maps.Copy(t.Settings.Options, values)
		return err
	})
	return f
}

func (f *settingFlags) on(flag string, apply func(*club.Terms) error) {
	f.changes = append(f.changes, termsChange{flag, apply})
}

// bind copies a flag's value to a field of the terms.
func bind[T any](f *settingFlags, flag string, value *T, field func(*club.Terms) *T) {
	f.on(flag, func(t *club.Terms) error {
		*field(t) = *value
		return nil
	})
}

func (f *settingFlags) apply(terms *club.Terms) error {
	for _, change := range f.changes {
		if f.cmd.Flags().Changed(change.flag) {
			if err := change.apply(terms); err != nil {
				return err
			}
		}
	}
	return nil
}

func setAwards(awards *tournament.Awards, points []int) error {
	rows := awards.Rows()
	if len(points) != len(rows) {
		return misuse("cli_club.bad_awards", locale.Int("found", len(points)), locale.Int("due", len(rows)))
	}
	for i, row := range rows {
		row.Points = points[i]
	}
	return nil
}
