package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/server"
)

func (a *app) tickCommand() *cobra.Command {
	cmd := a.command("tick")
	cmd.Long = a.p.T("mail_cli.tick_long")
	out := a.outputFlags(cmd)
	cmd.RunE = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error {
		if err := a.readyHouse(ctx, c, ""); err != nil {
			return err
		}
		done, failure := server.Tick(ctx, c)
		if err := out.write(a.tickReport(done), done); err != nil {
			return err
		}
		if all := failures(failure); len(all) > 0 { // each has its line
			for _, err := range all[:len(all)-1] {
				a.say(refusal.Reason(err))
			}
			return all[len(all)-1]
		}
		return nil
	})
	return cmd
}

// failures takes joined errors apart.
func failures(err error) (all []error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return slices.DeleteFunc([]error{err}, func(err error) bool { return err == nil })
	}
	for _, one := range joined.Unwrap() {
		all = append(all, failures(one)...)
	}
	return all
}

// tickReport is empty if nothing happened, so that cron has nothing to mail.
func (a *app) tickReport(done server.Ticked) (doc document.Document) {
	if done.Paused {
		doc.Add(document.Paragraph{Text: a.p.T("mailbox.paused")})
	}
	if done.DateDoubted {
		doc.Add(document.Paragraph{Text: a.p.T("clock.tick")})
	}
	var lines document.List
	for _, figure := range []struct {
		key string
		n   int
	}{
		{"mail_cli.read", done.Read}, {"mail_cli.reminded", done.Reminded}, {"mail_cli.closed", done.Closed}, {"mail_cli.opened", done.Opened},
		{"mail_cli.held", done.Held}, {"mail_cli.sent", done.Sent}, {"mail_cli.unsent", done.Unsent},
		{"feed.delivered", done.Delivered}, {"feed.undelivered", done.Undelivered}, {"bot.direct_sent", done.Direct}, {"bot.direct_failed", done.DirectFailed},
	} {
		if figure.n > 0 {
			lines = append(lines, a.p.T(figure.key, locale.Count(figure.n)))
		}
	}
	doc.Add(lines)
	return doc
}
