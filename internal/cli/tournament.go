package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
)

func (a *app) tournamentCommand() *cobra.Command {
	return a.group("tournament",
		a.tournamentNewCommand(),
		a.tournamentListCommand(),
		a.tournamentShowCommand(),
		a.tournamentDraftCommand(),
		a.tournamentDrawCommand(),
		a.tournamentOrdersCommand(),
		a.tournamentPlayCommand(),
		a.tournamentResultsCommand(),
		a.tournamentCloseCommand(),
		a.tournamentReportCommand(),
		a.tournamentAwardCommand(),
		a.tournamentAdjustCommand(),
		a.tournamentDeadlineCommand(),
		a.tournamentClockCommand(),
		a.tournamentEnterCommand(),
		a.tournamentHouseCommand(),
		a.tournamentImportCommand(),
		a.tournamentAmendCommand(),
		a.tournamentCheckInCommand(),
		a.tournamentSitOutCommand(),
		a.tournamentWithdrawCommand(),
		a.tournamentAnnounceCommand(),
		a.tournamentColumnCommand(),
		a.tournamentRegisterCommand(),
		a.tournamentListsCommand(),
		a.tournamentHistoryCommand(),
		a.tournamentExportCommand(),
		a.tournamentUndoCommand(),
		a.tournamentResumeCommand(),
		a.tournamentSetCommand(),
		a.tournamentCopyCommand(),
		a.tournamentCancelCommand(),
		a.tournamentDeleteCommand(),
	)
}

// onTournament returns a command whose first argument is a tournament's ID.
func (a *app) onTournament(key string, run func(ctx context.Context, c *club.Club, t club.Tournament, rest []string) error, more ...argument) *cobra.Command {
	return a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) error {
		t, err := c.Tournament(ctx, args[0])
		if err != nil {
			return err
		}
		return run(ctx, c, t, args[1:])
	}, append([]argument{tournamentArg}, more...)...)
}

// onEntrant returns a command about the entrant named after a tournament's ID.
func (a *app) onEntrant(key string, run func(ctx context.Context, c *club.Club, t club.Tournament, entrant int, rest []string) error, more ...argument) *cobra.Command {
	return a.onTournament(key, func(ctx context.Context, c *club.Club, t club.Tournament, rest []string) error {
		entrant, err := t.Find(rest[0])
		if err != nil {
			return err
		}
		return run(ctx, c, t, entrant, rest[1:])
	}, append([]argument{entrantArg}, more...)...)
}
