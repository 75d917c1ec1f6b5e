package cli

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/logo"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func (a *app) settingsCommand() *cobra.Command {
	return a.group("club",
		a.clubCommand("club_show", a.showSettings),
		a.settingsSetCommand(),
		a.clubLogoCommand(),
		a.clubCommand("club_history", func(ctx context.Context, c *club.Club, _ []string) error {
			events, err := history.OfClub(ctx, c, referee, club.Page{})
			slices.Reverse(events)
			a.printEvents(events)
			return err
		}),
	)
}

func (a *app) showSettings(ctx context.Context, c *club.Club, _ []string) error {
	s, err := c.Settings(ctx)
	if err != nil {
		return err
	}
	games, err := played.By(ctx, c)
	if err != nil {
		return err
	}
	dir, err := a.dataDir()
	for _, line := range [][2]string{{"name", s.Name}, {"language", string(s.Language)}, {"zone", s.Zone.String()}, {"folder", dir}} {
		a.print(locale.M("common.labelled", locale.Text("label", a.p.T("cli_column."+line[0])), locale.Text("text", line[1])))
	}
	a.showPlayerSettings(c, games, s.PlayerSettings)
	if s.Paused {
		a.print(locale.M("cli_club.paused"))
	}
	return err
}

// showPlayerSettings says what differs from a new club.
func (a *app) showPlayerSettings(c *club.Club, games played.Games, s club.PlayerSettings) {
	if s.Challenges {
		a.print(locale.M("challenge.allowed", locale.Text("days", strconv.Itoa(s.ChallengeDays))))
		if games.Budgets {
			a.print(locale.M("challenge.on_budget", locale.Text("budget", cmp.Or(s.ChallengeBudget, c.Games().Budgets().Start).String())))
		}
		if s.ChallengePasses != bout.DefaultTerms().Passes {
			a.print(locale.M("challenge.passes", locale.Count(s.ChallengePasses)))
		}
	}
	if !s.Notices {
		a.print(locale.M("letter.club_off"))
		if games.ByMail {
			a.print(locale.M("letter.club_switch_duels"))
		}
	}
	if !s.Coach {
		a.print(locale.M("player_settings.coach_off"))
	}
}

func (a *app) settingsSetCommand() *cobra.Command {
	cmd := a.command("club_set")
	flags := cmd.Flags()
	for flag, key := range map[string]string{
		"name": "option.club_name", "zone": "option.zone", "challenge-days": "option.challenge_days", "challenge-budget": "option.challenge_budget",
		"challenge-passes": "option.challenge_passes",
	} {
		flags.String(flag, "", a.p.T(key))
	}
	for flag, key := range map[string]string{"paused": "option.paused", "challenges": "option.challenges", "coach": "option.coach_pages", "notices": "letter.club_flag"} {
		flags.Bool(flag, false, a.p.T(key))
	}
	choiceFlag(cmd, new(string), "language", a.p.T("option.club_language"), asStrings(locale.Languages())...)
	confirmDate := flags.Bool("confirm-date", false, a.p.T("clock.flag"))
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		change := club.SettingsChange{
			Name: givenText(cmd, "name"), Language: givenText(cmd, "language"), Zone: givenText(cmd, "zone"), Paused: givenBool(cmd, "paused"),
			Players: club.PlayerSettingsChange{
				Challenges: givenBool(cmd, "challenges"), ChallengeDays: givenText(cmd, "challenge-days"), ChallengeBudget: givenText(cmd, "challenge-budget"),
				ChallengePasses: givenText(cmd, "challenge-passes"), Coach: givenBool(cmd, "coach"), Notices: givenBool(cmd, "notices"),
			},
		}
		if err := c.ChangeSettings(ctx, referee, change); err != nil {
			return err
		}
		if *confirmDate {
			if err := c.ConfirmDate(ctx, referee); err != nil {
				return err
			}
			a.say(locale.M("clock.confirmed", locale.Time("now", c.Now())))
		}
		return a.showSettings(ctx, c, nil)
	})
	return cmd
}

func (a *app) clubLogoCommand() *cobra.Command {
	return a.clubCommand("club_logo", func(ctx context.Context, c *club.Club, args []string) error {
		if args[0] == "" {
			return a.done(logo.Remove(ctx, c, referee), locale.M("logo.removed"))
		}
		image, err := a.readFile(ctx, args[0], logo.MaxBytes)
		if err != nil {
			return err
		}
		return a.done(logo.Set(ctx, c, referee, image), locale.M("logo.saved"))
	}, argument{name: "picture", file: true})
}
