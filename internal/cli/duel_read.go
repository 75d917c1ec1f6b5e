package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/duels/ordertext"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
)

// unreadOrders is the JSON of a letter from which no orders were taken.
type unreadOrders struct {
	Refuse ordertext.Refusal `json:"refuse"`
}

func (a *app) duelReadCommand() *cobra.Command {
	cmd := a.command("duel_read", fileArg)
	cmd.Long = a.p.T("orders.read_long", locale.Int("limit", parse.MaxSize/mebibyte))
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		raw, err := a.readFile(cmd.Context(), args[0], parse.MaxSize)
		if err != nil {
			return err
		}
		reading := ordertext.Read(parse.Parse(raw))
		switch {
		case reading.Refusal == "":
			return out.write(document.Of(document.Paragraph{Text: a.p.Say(ordertext.Write(reading.Orders))}), reading.Orders)
		case out.wantsJSON():
			return errors.Join(reading.Err(), a.writeJSON(unreadOrders{reading.Refusal}))
		case reading.Quoted != nil:
			a.say(locale.M("orders.read_quoted", locale.Text("orders", reading.Quoted.String())))
		}
		return reading.Err()
	}
	return cmd
}
