package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) proposalCommand() *cobra.Command {
	answer := func(key string, accepted bool, done locale.Message) *cobra.Command {
		return a.onNumber(key, numberArg, func(ctx context.Context, c *club.Club, id int) error {
			return a.done(fighters.AnswerProposal(ctx, c, referee, id, accepted), done)
		})
	}
	return a.group("proposal", a.clubCommand("proposal_list", a.listProposals),
		answer("proposal_accept", true, locale.M("proposal.accepted")), answer("proposal_decline", false, locale.M("proposal.declined")))
}

func (a *app) listProposals(ctx context.Context, c *club.Club, _ []string) error {
	waiting, err := fighters.Proposals(ctx, c, referee)
	if err != nil {
		return err
	}
	if len(waiting) == 0 {
		a.say(locale.M("proposal.none"))
		return nil
	}
	table := document.Table{Columns: a.columns("#serial", "name", "changes"), Rows: mapped(waiting, func(p fighters.Proposal) []string {
		return []string{strconv.Itoa(p.ID), p.Player.Name, strings.Join(mapped(p.Lines(), a.p.Say), ", ")}
	})}
	return a.printDocument(document.Of(table))
}
