package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/scores"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

func (a *app) scoreCommand() *cobra.Command {
	return a.group("score", a.scorePlayCommand())
}

func (a *app) scorePlayCommand() *cobra.Command {
	cmd := a.command("score_play", argument{name: "side_a"}, argument{name: "side_b"})
	cmd.Long = cmd.Short + "\n\n" + a.p.T("rulebook_cli.score_long")
	var g scores.Game
	readChoice, out := a.rulebookFlag(cmd), a.outputFlags(cmd)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		choice, err := readChoice()
		if err == nil {
			g, err = under(cmd.Context(), a, g, choice)
		}
		return err
	}
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var names [2]string
		var typed [2]game.Values
		for i, arg := range args {
			if names[i], typed[i], err = g.ParseSide(arg); err != nil {
				return err
			}
			names[i] = cmp.Or(names[i], unnamed[i])
		}
		account, err := g.Score(names, typed)
		if err != nil {
			return err
		}
		return out.write(account.Report(a.p), jsonapi.AnswerOfScore(account))
	}
	addBatch(a, cmd, func(c jsonapi.ScoreCase) (jsonapi.ScoreAnswer, error) { return jsonapi.Score(g, c) })
	return cmd
}
