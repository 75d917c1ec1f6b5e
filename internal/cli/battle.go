package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/battles"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/rules/battle"
)

func (a *app) battleCommand() *cobra.Command { return a.group("battle", a.battleScoreCommand()) }

func (a *app) battleScoreCommand() *cobra.Command {
	cmd := a.command("battle_score", argument{name: "losses_a"}, argument{name: "losses_b"})
	cmd.Long = a.p.T("calculator.battle_long")
	var names [2]string
	var halves [2]battles.Half
	a.sideNameFlags(cmd, &names)
	for i, side := range game.BothSides {
		flag, usage := a.sideFlag("routed", side, "calculator.flag_routed")
		cmd.Flags().BoolVar(&halves[i].Routed, flag, false, usage)
		flag, usage = a.sideFlag("demoralised", side, "calculator.flag_demoralised")
		cmd.Flags().IntVar(&halves[i].Demoralised, flag, 0, usage)
		flag, usage = a.sideFlag("penalty", side, "calculator.flag_penalty")
		cmd.Flags().IntVar(&halves[i].Penalty, flag, 0, usage)
		flag, usage = a.sideFlag("reason", side, "calculator.flag_reason")
		cmd.Flags().StringVar(&halves[i].Reason, flag, "", usage)
	}
	out := a.outputFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		for i, side := range game.BothSides {
			if err := halves[i].ParseLosses(args[i]); err != nil {
				return battles.Blame(err, side, names[i])
			}
		}
		armies, result, err := battles.Score(names, halves)
		if err != nil {
			return err
		}
		return out.write(battles.Report(a.p, armies, result), struct {
			jsonapi.BattleAnswer
			Working battle.Result `json:"working"`
		}{jsonapi.AnswerOfBattle(result), result})
	}
	addBatch(a, cmd, jsonapi.ScoreBattle)
	return cmd
}
