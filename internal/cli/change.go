package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
)

// printChange prints what an action did to a tournament, or passes on its refusal.
func (a *app) printChange(change club.Change, err error) error {
	if err != nil {
		return err
	}
	t := change.Tournament
	ended := false
	for _, entry := range change.Entries {
		a.print(story.Tell(t.Tournament, a.p, t.Labels, entry))
		if _, decided := entry.Fact.(facts.Decided); decided {
			ended = true
			a.warnOf(t, t.Match(entry.Match))
		}
	}
	if change.Filled && len(change.Entries) == 0 {
		a.print(locale.M("columns.filled"))
	} else if len(change.Entries) == 0 {
		a.say(locale.M("cli_club.unchanged"))
	}
	a.sayAll(change.Notices)
	if champions := t.Champions(); ended && len(champions) > 0 && !t.Traits().Friendly {
		a.print(locale.M("cli_club.champions", locale.Count(len(champions)), locale.List("names", mapped(champions, t.Name)), locale.Text("title", t.Title)))
	}
	return nil
}

func (a *app) warnOf(t club.Tournament, m *tournament.Match) {
	for _, warning := range t.Warnings(a.p, m, game.Seat{Referee: true}) {
		a.say(story.About(t.Tournament, m.Drawn, t.Labels, warning))
	}
}

// yesFlag gives cmd the flag that answers a refusal for want of confirmation. key words its usage.
func (a *app) yesFlag(cmd *cobra.Command, confirmed *bool, key string) {
	cmd.Flags().BoolVarP(confirmed, "yes", "y", false, a.p.T(key))
}

// reasonFlag gives cmd the required --reason.
func (a *app) reasonFlag(cmd *cobra.Command, reason *string) {
	cmd.Flags().StringVar(reason, "reason", "", a.p.T("option.reason"))
	_ = cmd.MarkFlagRequired("reason")
}

// done prints what was done, or passes on its refusal.
func (a *app) done(err error, lines ...locale.Message) error {
	if err != nil {
		return err
	}
	for _, line := range lines {
		a.print(line)
	}
	return nil
}

// told is [app.done] for a command that has no result to print, only messages.
func (a *app) told(err error, messages ...locale.Message) error {
	if err == nil {
		a.sayAll(messages)
	}
	return err
}
