package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
)

func (a *app) tournamentReportCommand() *cobra.Command {
	var out *output
	var round int
	cmd := a.onTournament("tournament_report", func(_ context.Context, _ *club.Club, t club.Tournament, rest []string) error {
		matches, err := matchesToReport(t, rest, round)
		if err != nil {
			return err
		}
		if out.wantsJSON() {
			return a.writeJSON(jsonapi.MatchesOf(t, matches...))
		}
		if len(matches) == 1 {
			return out.write(t.Report(a.p, matches[0]), nil)
		}
		return out.write(story.Reports(t.Tournament, a.p, t.Labels, t.Title, matches), nil)
	}, matchArg.maybe().many())
	out = a.outputFlags(cmd)
	cmd.Flags().IntVar(&round, "round", 0, a.p.T("option.show_round"))
	return cmd
}

// matchesToReport returns the matches named, or else those of a round, or else all.
func matchesToReport(t club.Tournament, named []string, round int) (matches []*tournament.Match, err error) {
	switch {
	case len(named) == 0 && round != 0:
		return t.MatchesIn(round), nil
	case len(named) == 0:
		return t.Matches(), nil
	}
	matches = make([]*tournament.Match, len(named))
	for i := 0; err == nil && i < len(named); i++ {
		matches[i], err = findMatch(t, named[i])
	}
	return matches, err
}
