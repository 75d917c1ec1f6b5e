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
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (a *app) challengeCommand() *cobra.Command {
	return group("challenge", a.p.T("short.challenge"),
		a.challengeListCommand(), a.clubCommand("challenge_show", a.showChallenge, challengeArg), a.challengeVoidCommand(), a.challengeRedactCommand())
}

var challengeArg = argument{name: "number"}

func readNumber(arg string) (int, error) {
	n, err := strconv.Atoi(arg)
	if err != nil {
		return 0, refusal.Invalid("challenge.bad_number", locale.Excerpt("value", arg))
	}
	return n, nil
}

func (a *app) challengeListCommand() *cobra.Command {
	var out *output
	var last int
	cmd := a.clubCommand("challenge_list", func(ctx context.Context, c *club.Club, _ []string) error {
		all, err := challenges.List(ctx, c, club.Page{Limit: last})
		if err != nil {
			return err
		}
		var block document.Block = document.Paragraph{Text: a.p.T("challenge.none")}
		if len(all) > 0 {
			block = document.Table{Columns: a.columns("#serial", "id", "state"), Rows: mapped(all, func(ch challenges.Challenge) []string {
				return []string{strconv.Itoa(ch.ID), ch.Tournament, a.p.Say(challenges.Tell(ch))}
			})}
		}
		return out.write(document.Of(block), mapped(all, jsonapi.ChallengeOf))
	})
	cmd.Flags().IntVar(&last, "last", 50, a.p.T("option.last_challenges"))
	out = a.outputFlags(cmd)
	return cmd
}

func (a *app) showChallenge(ctx context.Context, c *club.Club, args []string) error {
	id, err := readNumber(args[0])
	if err != nil {
		return err
	}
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
	cmd := a.clubCommand("challenge_void", func(ctx context.Context, c *club.Club, args []string) error {
		id, err := readNumber(args[0])
		if err != nil {
			return err
		}
		ch, warnings, err := challenges.Void(ctx, c, referee, id, reason)
		if err == nil {
			a.print(challenges.Tell(ch))
			a.sayAll(warnings)
		}
		return err
	}, challengeArg)
	cmd.Flags().StringVar(&reason, "reason", "", a.p.T("option.void_reason"))
	return cmd
}

func (a *app) challengeRedactCommand() *cobra.Command {
	var confirmed bool
	cmd := a.clubCommand("challenge_redact", func(ctx context.Context, c *club.Club, args []string) error {
		id, err := readNumber(args[0])
		if err != nil {
			return err
		}
		number, err := readNumber(args[1])
		if err != nil {
			return err
		}
		return a.done(challenges.RemoveRemark(ctx, c, referee, id, number, confirmed), locale.M("challenge.remark_removed"))
	}, challengeArg, argument{name: "remark"})
	a.confirmFlag(cmd, &confirmed)
	return cmd
}
