package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) challengeCommand() *cobra.Command {
	return a.group("challenge",
		a.challengeListCommand(), a.onNumber("challenge_show", numberArg, a.showChallenge), a.challengeVoidCommand(), a.challengeRedactCommand())
}

func (a *app) challengeListCommand() *cobra.Command {
	var last int
	cmd := a.outputCommand("challenge_list", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		all, err := challenges.List(ctx, c, club.Page{Limit: last})
		if err != nil {
			return err
		}
		block := a.tableOr("challenge.none", a.columns("#serial", "id", "state"), mapped(all, func(ch challenges.Challenge) []string {
			return []string{strconv.Itoa(ch.ID), ch.Tournament, a.p.Say(challenges.Tell(ch))}
		}))
		return out.write(document.Of(block), mapped(all, jsonapi.ChallengeOf))
	})
	cmd.Flags().IntVar(&last, "last", 50, a.p.T("option.last_challenges"))
	return cmd
}

func (a *app) showChallenge(ctx context.Context, c *club.Club, id int) error {
	ch, err := challenges.Find(ctx, c, id)
	if err != nil {
		return err
	}
	if a.print(challenges.Tell(ch)); ch.Tournament == "" {
		return nil
	}
	t, err := c.Tournament(ctx, ch.Tournament)
	if err != nil {
		return err
	}
	doc := t.Report(a.p, t.Match(1))
	for _, remark := range challenges.Remarks(t) {
		doc.Add(document.Heading(a.p.T("challenge.remark", locale.Int("number", remark.Number), locale.Text("name", remark.Name))), document.Paragraph{Text: remark.Text})
	}
	return a.printDocument(doc)
}

func (a *app) challengeVoidCommand() *cobra.Command {
	var reason string
	cmd := a.onNumber("challenge_void", numberArg, func(ctx context.Context, c *club.Club, id int) error {
		ch, warnings, err := challenges.Void(ctx, c, referee, id, reason)
		if err == nil {
			a.print(challenges.Tell(ch))
			a.sayAll(warnings)
		}
		return err
	})
	cmd.Flags().StringVar(&reason, "reason", "", a.p.T("option.void_reason"))
	return cmd
}

func (a *app) challengeRedactCommand() *cobra.Command {
	var confirmed bool
	cmd := a.clubCommand("challenge_redact", func(ctx context.Context, c *club.Club, args []string) error {
		id, err := readNumber(args[0], "cli.bad_number")
		if err != nil {
			return err
		}
		number, err := readNumber(args[1], "cli.bad_number")
		if err != nil {
			return err
		}
		return a.done(challenges.RemoveRemark(ctx, c, referee, id, number, confirmed), locale.M("challenge.remark_removed"))
	}, numberArg, argument{name: "remark"})
	a.yesFlag(cmd, &confirmed, "option.go_ahead")
	return cmd
}
