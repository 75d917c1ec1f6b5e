package cli

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail"
	"github.com/arbitre-club/arbitre/internal/mail/parse"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (a *app) mailCommand() *cobra.Command {
	return a.group("mail",
		a.mailProviderCommand(), a.clubCommand("mail_test", a.testMail), a.mailReceiveCommand(), a.mailOutboxCommand(),
		a.mailRetryCommand(), a.mailDismissCommand(), a.mailClearCommand(),
		a.mailHoldsCommand(), a.mailAddAddressCommand(), a.mailSkipCommand(),
		a.mailWriteCommand(), a.clubCommand("mail_forget", a.forgetMail),
	)
}

func mailSettings(c *club.Club) mail.Settings { return mail.Settings{Club: c, Getenv: os.Getenv} }

func (a *app) testMail(ctx context.Context, c *club.Club, _ []string) error {
	worked, err := mailSettings(c).Test(ctx, a.p)
	for _, m := range worked {
		a.print(m)
	}
	return err
}

func (a *app) forgetMail(ctx context.Context, c *club.Club, _ []string) error {
	return a.told(mailSettings(c).Save(ctx, referee, mail.Account{}), locale.M("mailbox.forgotten"))
}

// retryLater is a failure after which a mail server must keep the mail and offer it again.
type retryLater struct{ error }

func (r retryLater) Unwrap() error { return r.error }

func (a *app) mailReceiveCommand() *cobra.Command {
	cmd := a.command("mail_receive")
	cmd.Long = a.p.T("mail_cli.receive_long")
	stamp := cmd.Flags().String("received", "", a.p.T("mail_cli.flag_received"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		received, err := time.Parse(time.RFC3339, *stamp)
		if *stamp == "" {
			received = time.Now()
		} else if err != nil {
			return refusal.Invalid("mail_cli.bad_received", locale.Excerpt("value", *stamp))
		}
		err = a.inClub(func(ctx context.Context, c *club.Club, _ []string) error { return a.receiveMail(ctx, c, received) })(cmd, args)
		if err != nil {
			return retryLater{err}
		}
		return nil
	}
	return cmd
}

func (a *app) receiveMail(ctx context.Context, c *club.Club, received time.Time) error {
	input, err := a.openFile(ctx, "-")
	if err != nil {
		return err
	}
	defer input.Close()
	// The start of a mail that is too large tells whom to say so to.
	raw, err := io.ReadAll(io.LimitReader(input, parse.MaxSize+1))
	if err != nil {
		return err
	}
	outcome, err := notices.ReceiveMail(ctx, c, referee, raw, received)
	if err == nil {
		a.print(outcome.Name())
	}
	return err
}
