package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet/exchange"
)

func (a *app) tournamentNewCommand() *cobra.Command {
	var n club.NewTournament
	var readTerms func() (club.TermsChange, error)
	var readEntrants func(context.Context, game.Game) (exchange.Entrants, error)
	gameIDs := games.All(nil).IDs()
	gameID := gameIDs[0]
	var cmd *cobra.Command
	cmd = a.clubCommand("tournament_new", func(ctx context.Context, c *club.Club, args []string) error {
		terms, err := readTerms()
		if err != nil {
			return err
		}
		g, err := gameOfNew(ctx, c, gameID, cmd.Flags().Changed("game"), terms.Settings.Rulebook)
		if err != nil {
			return err
		}
		n.ID, n.Game, n.Settings = args[0], g.Info().ID, terms.Settings
		n.Title, n.Season = *cmp.Or(terms.Title, new("")), *cmp.Or(terms.Season, new(""))
		listed, err := readEntrants(ctx, g)
		if err != nil {
			return err
		}
		n.Entries = slices.Concat(listed.Entries, mapped(args[1:], func(name string) club.Entry { return club.Entry{Name: name} }))
		change, err := c.CreateTournament(ctx, referee, n)
		if err != nil {
			return err
		}
		t := change.Tournament
		a.print(locale.M("cli_club.created", locale.Text("id", t.ID), locale.Count(len(t.Entrants()))))
		a.sayAll(slices.Concat(listed.Notes, change.Notices))
		return nil
	}, argument{name: "id"}, playerArg.maybe().many())
	choiceFlag(cmd, &gameID, "game", a.p.T("option.game"), gameIDs...)
	readTerms = a.tournamentTermsFlags(cmd)
	readEntrants = a.entrantsFlag(cmd)
	cmd.Flags().StringArrayVar(&n.From, "from", nil, a.p.T("option.from"))
	cmd.Flags().IntVar(&n.Top, "top", 0, a.p.T("option.top"))
	cmd.Flags().StringArrayVar(&n.Picks, "pick", nil, a.p.T("option.pick"))
	cmd.MarkFlagsRequiredTogether("from", "top")
	return cmd
}

func (a *app) tournamentSetCommand() *cobra.Command {
	var readTerms func() (club.TermsChange, error)
	cmd := a.clubCommand("tournament_set", func(ctx context.Context, c *club.Club, args []string) error {
		terms, err := readTerms()
		if err != nil {
			return err
		}
		return a.printChange(c.Configure(ctx, referee, args[0], terms))
	}, tournamentArg)
	readTerms = a.tournamentTermsFlags(cmd)
	return cmd
}

func (a *app) tournamentCancelCommand() *cobra.Command {
	var reason string
	cmd := a.clubCommand("tournament_cancel", func(ctx context.Context, c *club.Club, args []string) error {
		return a.printChange(refereeing.Cancel(ctx, c, referee, args[0], reason))
	}, tournamentArg)
	a.reasonFlag(cmd, &reason)
	return cmd
}

// gameOfNew returns the game of a new tournament: by default, the one that its rulebook is for.
func gameOfNew(ctx context.Context, c *club.Club, id string, named bool, choice *game.Rulebook) (game.Game, error) {
	if !named && choice != nil {
		return rulebooks.Chosen(ctx, c, *choice)
	}
	return c.GameUnder(ctx, id, choice)
}
