package mail

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/provider"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/safefile"
)

// Settings is where the account is kept: the environment, or else a file in the
// data folder that only its owner can read. It is never in the database, so no
// backup or export holds a password.
type Settings struct {
	Club    *club.Club
	Getenv  func(string) string
	Network *provider.Network
}

func (s Settings) file() string { return notices.MailFile(s.Club) }

// FromEnvironment reports whether the environment sets the account, which the desk then cannot change.
func (s Settings) FromEnvironment() bool { return s.Getenv("ARBITRE_MAIL_ADDRESS") != "" }

// Load returns the account, which is zero if no mail is set up.
func (s Settings) Load() (Account, error) {
	read := s.readFile
	if s.FromEnvironment() {
		read = s.readEnvironment
	}
	a, err := read()
	if err != nil || a.IsZero() {
		return Account{}, err
	}
	// A command is only ever named by whoever runs the program, never by a web form.
	a.TokenCommand, a.Network = s.Getenv("ARBITRE_MAIL_TOKEN_COMMAND"), s.Network
	return a, a.Check()
}

func (s Settings) readFile() (Account, error) {
	a, err := safefile.ReadJSON[Account](s.file())
	if errors.Is(err, safefile.ErrNotJSON) {
		err = refusal.Invalid("mailbox.bad_file", locale.Text("path", s.file()))
	}
	return a, err
}

func (s Settings) readEnvironment() (Account, error) {
	a := Account{
		Address:  s.Getenv("ARBITRE_MAIL_ADDRESS"),
		User:     s.Getenv("ARBITRE_MAIL_USER"),
		SMTPUser: s.Getenv("ARBITRE_SMTP_USER"),
		Password: Secret(s.Getenv("ARBITRE_MAIL_PASSWORD")),
		Folder:   s.Getenv("ARBITRE_IMAP_FOLDER"),
	}
	var errSMTP, errIMAP, err error
	a.SMTP, errSMTP = ParseSMTP(s.Getenv("ARBITRE_SMTP"), s.Getenv("ARBITRE_SMTP_SECURITY"))
	a.IMAP, errIMAP = ParseIMAP(s.Getenv("ARBITRE_IMAP"), s.Getenv("ARBITRE_IMAP_SECURITY"))
	plus := cmp.Or(s.Getenv("ARBITRE_MAIL_PLUS"), "false")
	if a.Plus, err = strconv.ParseBool(plus); err != nil {
		return a, refusal.Invalid("mailbox.bad_plus", locale.Text("value", plus))
	}
	if p, known := provider.Known(a.Address); known && a.SMTP.Host == "" && a.IMAP.Host == "" {
		a = a.at(p)
	}
	return a, cmp.Or(errSMTP, errIMAP)
}

// Complete gives an account typed at the desk what the form does not hold, its servers first. The
// saved password is only ever sent to the servers that it was typed for.
func (s Settings) Complete(ctx context.Context, a Account) (Account, error) {
	if err := CheckAddress(a.Address); err != nil {
		return a, err
	}
	a.TokenCommand, a.Network = s.Getenv("ARBITRE_MAIL_TOKEN_COMMAND"), s.Network
	saved, _ := s.readFile() // a damaged file is about to be replaced
	blank := a.SMTP.Host == "" && a.IMAP.Host == ""
	// The form shows the saved servers, which a new address may not share.
	if blank || a.Address != saved.Address && a.SMTP == saved.SMTP && a.IMAP == saved.IMAP && a.User == saved.User {
		switch p, err := s.Network.Find(ctx, a.Address); {
		case err == nil && blank:
			a = a.at(p)
		case err == nil:
			a.User, a.SMTPUser = "", ""
			a = a.at(p)
		case blank:
			return a, blame(err, "smtp")
		}
	}
	if err := a.Check(); err != nil {
		return a, err
	}
	if a.Password == "" && a.Address == saved.Address && a.SMTP == saved.SMTP && a.IMAP == saved.IMAP {
		a.Grant = saved.Grant
	}
	if err := a.checkSignIn(a.SMTP); err != nil {
		return a, err
	}
	if a.Password == "" && saved.Password != "" {
		if a.SMTP.Host != saved.SMTP.Host || a.IMAP.Host != saved.IMAP.Host && a.IMAP.Host != "" {
			return a, refusal.Invalid("mailbox.retype_password").In("password")
		}
		a.Password = saved.Password
	}
	return a, nil
}

// Save makes an account the club's. A zero account ends the use of mail.
func (s Settings) Save(ctx context.Context, by club.Actor, a Account) error {
	if s.FromEnvironment() {
		return refusal.Conflict("mailbox.from_environment")
	}
	if err := a.declare(ctx, s.Club, by); err != nil {
		return err
	}
	return s.writeFile(a)
}

func (a Account) declare(ctx context.Context, c *club.Club, by club.Actor) error {
	return notices.DeclareMailbox(ctx, c, by, !a.IsZero(), a.IMAP.Host != "")
}

func (s Settings) writeFile(a Account) error {
	if a.IsZero() {
		return os.RemoveAll(s.file())
	}
	return safefile.WriteJSON(s.file(), a)
}

// Test tries the account in use, as it is set up.
func (s Settings) Test(ctx context.Context, p *locale.Printer) (worked []locale.Message, err error) {
	a, err := s.Load()
	if err == nil {
		a, err = s.Renew(ctx, a)
	}
	if err == nil {
		_, worked, err = a.Try(ctx, Trial{Printer: p})
	}
	return worked, err
}
