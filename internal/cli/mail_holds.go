package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/holds"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// holdRow is the JSON of a hold.
type holdRow struct {
	Tournament string     `json:"tournament"`
	Match      int        `json:"match"`
	Hero       string     `json:"hero"`
	Kind       holds.Kind `json:"kind"`
	ID         int        `json:"id"` // for the command that cures it
	Reason     string     `json:"reason"`
	Cure       string     `json:"cure"`
}

// cureCommands gives, for a kind of hold, the command that takes its ID.
var cureCommands = map[holds.Kind]string{holds.Undelivered: "retry", holds.OtherAddress: "add-address", holds.Unfetched: "skip"}

func (a *app) mailHoldsCommand() *cobra.Command {
	return a.outputCommand("mail_holds", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		running, err := holds.Everywhere(ctx, c, referee, false)
		if err != nil {
			return err
		}
		var doc document.Document
		rows := []holdRow{}
		for _, t := range running {
			for _, h := range t.Holds {
				row := holdRow{Tournament: t.ID, Match: h.Match, Hero: t.Name(h.Entrant), Kind: h.Kind, ID: h.ID, Reason: a.p.Say(h.Reason), Cure: a.p.Say(h.Cure)}
				rows = append(rows, row)
				doc.Add(document.Paragraph{Text: t.Title + " · " + a.p.Say(h.Text(t.Tournament)) + "\n" + row.Cure})
				if command, ok := cureCommands[h.Kind]; ok {
					doc.Add(document.Code(fmt.Sprintf("arbitre mail %s %d", command, h.ID)))
				}
			}
		}
		if len(rows) == 0 {
			doc.Add(document.Paragraph{Text: a.p.T("hold.none")})
		}
		return out.write(doc, rows)
	})
}

func (a *app) mailAddAddressCommand() *cobra.Command {
	return a.onNumber("mail_add-address", numberArg, func(ctx context.Context, c *club.Club, id int) error {
		done, err := notices.AddAddress(ctx, c, referee, id)
		return a.told(err, done)
	})
}

func (a *app) mailSkipCommand() *cobra.Command {
	return a.onNumber("mail_skip", numberArg, func(ctx context.Context, c *club.Club, id int) error {
		return a.told(notices.SkipUnfetched(ctx, c, referee, id), locale.M("unfetched.skipped"))
	})
}
