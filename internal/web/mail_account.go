package web

import (
	"cmp"
	"context"
	"os"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func (s *Server) mailSettings() mail.Settings { return mail.Settings{Club: s.club, Getenv: os.Getenv} }

type mailAccountView struct {
	mailFrame
	Account     mail.Account // without its password
	HasPassword bool
	Securities  []option
	Fixed       bool           // by the environment
	Unreadable  locale.Message // why the account does not load
}

func (s *Server) showMailAccount(v *visit) (err error) {
	view := mailAccountView{Fixed: s.mailSettings().FromEnvironment()}
	view.Securities = []option{
		{Label: v.printer.T("mail_page.by_port")}, {Value: string(mail.TLS), Label: "TLS"},
		{Value: string(mail.StartTLS), Label: "STARTTLS"}, {Value: string(mail.Plain), Label: v.printer.T("mail_page.plain")},
	}
	if view.mailFrame, err = s.mailFrame(v); err != nil {
		return err
	}
	if view.Account, err = s.mailSettings().Load(); err != nil {
		view.Unreadable = refusal.Reason(err)
	}
	view.HasPassword, view.Account.Password = view.Account.Password != "", ""
	return v.render("mail-account", view)
}

// saveMailAccount keeps an account only once it has been seen to work.
func (s *Server) saveMailAccount(v *visit) error {
	account := mail.Account{
		Address: v.text("address"), User: v.text("user"), Password: mail.Secret(v.typed("password")),
		Folder: v.text("folder"), Plus: v.ticked("plus"),
	}
	var errSMTP, errIMAP error
	account.SMTP, errSMTP = mail.ParseSMTP(v.text("smtp"), v.text("smtp_security"))
	account.IMAP, errIMAP = mail.ParseIMAP(v.text("imap"), v.text("imap_security"))
	account, err := s.mailSettings().Complete(account)
	if err := cmp.Or(errSMTP, errIMAP, err); err != nil {
		return err
	}
	worked, err := tryAccount(v, account)
	if err != nil {
		return err
	}
	if err := s.mailSettings().Save(v.ctx, v.actor, account); err != nil {
		return err
	}
	return v.redirect("/desk/mail/account", append(worked, locale.M("mail_page.saved"))...)
}

func (s *Server) testMailAccount(v *visit) error {
	account, err := s.mailSettings().Load()
	if err != nil {
		return err
	}
	worked, err := tryAccount(v, account)
	if err != nil {
		return err
	}
	return v.redirect("/desk/mail/account", worked...)
}

// tryAccount gives up on a silent server while there is still time to say so.
func tryAccount(v *visit, account mail.Account) ([]locale.Message, error) {
	ctx, cancel := context.WithTimeout(v.ctx, maxRuntime*3/4)
	defer cancel()
	return account.Try(ctx, v.printer)
}

func (s *Server) forgetMailAccount(v *visit) error {
	if v.back = "/desk/mail/account"; !v.confirmed() {
		return refusal.Unconfirmed("mail_page.forget_confirm")
	}
	if err := s.mailSettings().Save(v.ctx, v.actor, mail.Account{}); err != nil {
		return err
	}
	return v.redirect("/desk/mail/account", locale.M("mailbox.forgotten"))
}
