package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail"
	"github.com/arbitre-club/arbitre/internal/mail/provider"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// providerRow is the JSON of an address's provider.
type providerRow struct {
	Name     string          `json:"name"`
	IMAP     string          `json:"imap"`
	SMTP     string          `json:"smtp"`
	SignIn   provider.SignIn `json:"sign_in"`
	IMAPUser string          `json:"imap_user"`
	SMTPUser string          `json:"smtp_user"`
	Steps    string          `json:"steps"`
}

func (a *app) mailProviderCommand() *cobra.Command {
	cmd := a.command("mail_provider", argument{name: "address"})
	lookup := cmd.Flags().Bool("lookup", false, a.p.T("provider.flag_lookup"))
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		address := args[0]
		if err := mail.CheckAddress(address); err != nil {
			return err
		}
		p, known := provider.Known(address)
		if !known && !*lookup {
			return refusal.NotFound("provider.not_built_in", locale.Text("address", address))
		} else if !known {
			var machine *provider.Network
			if p, err = machine.Find(cmd.Context(), address); err != nil {
				return err
			}
		}
		row := providerRow{
			Name: p.Name, IMAP: p.IMAP.String(), SMTP: p.SMTP.String(), SignIn: p.SignIn,
			IMAPUser: cmp.Or(p.IMAP.User, address), SMTPUser: cmp.Or(p.SMTP.User, address), Steps: a.p.Say(p.Steps()),
		}
		line := func(protocol, server, user string) string {
			return a.p.T("provider.server", locale.Text("protocol", protocol), locale.Text("server", server), locale.Text("user", user))
		}
		var doc document.Document
		doc.Add(document.Heading(p.Name), document.List{line("IMAP", row.IMAP, row.IMAPUser), line("SMTP", row.SMTP, row.SMTPUser)}, document.Paragraph{Text: row.Steps})
		return out.write(doc, row)
	}
	return cmd
}
