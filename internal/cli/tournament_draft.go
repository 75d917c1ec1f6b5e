package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) tournamentDraftCommand() *cobra.Command {
	return a.group("draft",
		a.draftEditCommand("draft_show", refereeing.KeepDraft),
		a.draftEditCommand("draft_swap", refereeing.SwapPlayers, entrantArg, entrantArg),
		a.draftEditCommand("draft_pair", refereeing.PairPlayers, entrantArg, entrantArg),
		a.draftEditCommand("draft_bye", refereeing.GiveBye, entrantArg),
		a.draftEditCommand("draft_remove", refereeing.LeaveOut, entrantArg),
		a.draftEditCommand("draft_table", refereeing.MoveToATable, entrantArg, argument{name: "table"}),
		a.draftEditCommand("draft_redo", refereeing.RedoDraft),
		a.clubCommand("draft_discard", func(ctx context.Context, c *club.Club, args []string) error {
			return refereeing.DiscardDraft(ctx, c, referee, args[0])
		}, tournamentArg),
	)
}

func (a *app) draftEditCommand(key string, kind refereeing.DraftEditKind, arguments ...argument) *cobra.Command {
	return a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) (err error) {
		edit, named := refereeing.DraftEdit{Kind: kind}, args[1:]
		if kind == refereeing.MoveToATable {
			if edit.Table, err = readNumber(args[2], "cli_club.bad_table"); err != nil {
				return err
			}
			named = named[:1]
		}
		t, entrants, err := refereeing.FindEntrants(ctx, c, args[0], named...)
		if err != nil {
			return err
		}
		entrants = append(entrants, 0, 0)
		edit.Entrant, edit.Other = entrants[0], entrants[1]
		draft, err := refereeing.EditDraft(ctx, c, referee, t.ID, edit)
		if err != nil {
			return err
		}
		a.sayAll(draft.Warnings)
		return a.printDocument(a.draftDocument(draft))
	}, append([]argument{tournamentArg}, arguments...)...)
}

func (a *app) draftDocument(draft refereeing.Draft) document.Document {
	t := draft.Tournament
	table := document.Table{Columns: a.columns("#table", "side_a", "#points", "side_b", "#points")}
	for i, p := range draft.Pairings {
		points := draft.Why[i].Points
		row := []string{strconv.Itoa(p.Table), t.Name(p.Sides[0]), a.p.Exact(points[0]), t.Name(p.Sides[1]), a.p.Exact(points[1])}
		if p.Bye() {
			row[0], row[3], row[4] = "", a.p.T("cli_club.bye"), ""
		}
		table.Rows = append(table.Rows, row)
	}
	return document.Document{
		Title:  a.p.T("cli_club.draft_title", locale.Int("round", draft.Round)),
		Blocks: []document.Block{table, document.Paragraph{Text: a.p.T("cli_club.draft_publish", locale.Text("id", t.ID))}},
	}
}
