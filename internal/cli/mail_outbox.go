package cli

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// outboxRow is the JSON of a mail in the outbox.
type outboxRow struct {
	ID      int    `json:"id"`
	State   string `json:"state"`
	Hero    string `json:"hero"`
	To      string `json:"to"`
	Subject string `json:"subject"`
	Body    string `json:"body"`
	Fault   string `json:"fault,omitempty"`
}

func (a *app) mailOutboxCommand() *cobra.Command {
	cmd := a.command("mail_outbox")
	full := cmd.Flags().Bool("text", false, a.p.T("mail_cli.flag_text"))
	out := a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		mails, err := notices.Outbox(ctx, c, referee, true, club.Page{})
		if err != nil {
			return err
		}
		rows := make([]outboxRow, len(mails))
		for i, m := range mails {
			rows[i] = outboxRow{ID: m.ID, State: string(m.State), Hero: m.Hero, To: m.To, Subject: m.Subject, Body: m.Body, Fault: m.Fault.In(a.p.Language())}
		}
		return out.write(a.outboxReport(mails, *full), rows)
	})
	return cmd
}

func (a *app) outboxReport(mails []notices.Mail, full bool) (doc document.Document) {
	if len(mails) == 0 {
		doc.Add(document.Paragraph{Text: a.p.T("mail_page.nothing_waits")})
	}
	for _, m := range mails {
		doc.Add(document.Paragraph{Text: a.p.T("mail_cli.row", locale.Int("id", m.ID), locale.Text("hero", m.Hero),
			locale.Text("to", m.To), locale.Sub("state", m.Status()), locale.Text("subject", m.Subject))})
		if full {
			doc.Add(document.Paragraph{Text: m.Body})
		}
	}
	return doc
}

// mailChangeCommand acts on one message, or with a flag on many: bulk gives each such flag's action.
func (a *app) mailChangeCommand(name string, change func(context.Context, *club.Club, club.Actor, int) error, bulk map[string]notices.Bulk) *cobra.Command {
	cmd := a.onNumber("mail_"+name, numberArg.maybe(), func(ctx context.Context, c *club.Club, id int) error { return change(ctx, c, referee, id) })
	onOne := cmd.RunE
	cmd.Flags().Bool("all", false, a.p.T("outbox.flag_all_"+name))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var actions []notices.Bulk
		for _, flag := range slices.Sorted(maps.Keys(bulk)) {
			if set, _ := cmd.Flags().GetBool(flag); set {
				actions = append(actions, bulk[flag])
			}
		}
		switch {
		case len(args) > 0 == (len(actions) > 0):
			return refusal.Invalid("outbox.which")
		case len(args) > 0:
			return onOne(cmd, args)
		}
		return a.changeOutbox(actions...)(cmd, args)
	}
	return cmd
}

func (a *app) changeOutbox(actions ...notices.Bulk) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		yes, _ := cmd.Flags().GetBool("yes") // false for a command without it
		return a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
			for _, action := range actions {
				done, err := notices.ChangeOutbox(ctx, c, referee, action, yes)
				if err != nil {
					return err
				}
				a.say(done)
			}
			return nil
		})(cmd, args)
	}
}

func (a *app) mailRetryCommand() *cobra.Command {
	cmd := a.mailChangeCommand("retry", notices.RetryMail, map[string]notices.Bulk{"all": notices.RetryAll, "old": notices.SendParked})
	cmd.Flags().Bool("old", false, a.p.T("outbox.flag_old"))
	return cmd
}

func (a *app) mailDismissCommand() *cobra.Command {
	cmd := a.mailChangeCommand("dismiss", notices.DismissMail, map[string]notices.Bulk{"all": notices.DismissAll})
	a.yesFlag(cmd, new(bool), "outbox.flag_yes")
	return cmd
}

func (a *app) mailClearCommand() *cobra.Command {
	cmd := a.command("mail_clear")
	cmd.RunE = a.changeOutbox(notices.Clear)
	a.yesFlag(cmd, new(bool), "outbox.flag_yes")
	return cmd
}
