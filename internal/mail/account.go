// Package mail is the door by which players play: it sends the club's outbox
// over SMTP, and hands the club what arrives over IMAP.
package mail

import (
	"cmp"
	"crypto/x509"
	"log/slog"
	"net"
	"net/mail"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// An Account is the club's mailbox, and how to reach it.
type Account struct {
	Address      string `json:"address"`
	User         string `json:"user,omitempty"` // the address by default
	Password     Secret `json:"password,omitempty"`
	TokenCommand string `json:"-"` // prints an OAuth2 access token, used in place of a password
	SMTP         Server `json:"smtp"`
	IMAP         Server `json:"imap,omitzero"`    // none if a local server delivers to "arbitre mail receive"
	Folder       string `json:"folder,omitempty"` // INBOX by default
	Plus         bool   `json:"plus,omitempty"`   // mail to name+anything@ reaches this mailbox

	Roots *x509.CertPool `json:"-"` // the authorities to trust; the system's by default
}

// A Secret is hidden when printed or logged.
type Secret string

func (Secret) String() string { return "[hidden]" }

// LogValue implements [slog.LogValuer].
func (s Secret) LogValue() slog.Value { return slog.StringValue(s.String()) }

// Security is how a connection is encrypted.
type Security string

// The kinds of security.
const (
	TLS      Security = "tls"
	StartTLS Security = "starttls" // required, never merely tried
	Plain    Security = "none"     // for a server on this computer only
)

// A Server is where one half of the account is served.
type Server struct {
	Host     string   `json:"host"`
	Port     int      `json:"port"`
	Security Security `json:"security,omitempty"` // by default, TLS on its own ports and STARTTLS on any other
}

func (s Server) String() string {
	if s.Host == "" {
		return ""
	}
	return net.JoinHostPort(s.Host, strconv.Itoa(s.Port))
}

// The ports of SMTP and IMAP over TLS.
const (
	smtpsPort = 465
	imapsPort = 993
)

func (s Server) security() Security {
	if s.Port == smtpsPort || s.Port == imapsPort {
		return cmp.Or(s.Security, TLS)
	}
	return cmp.Or(s.Security, StartTLS)
}

// ParseSMTP reads an SMTP server typed as "host" or "host:port".
func ParseSMTP(text, security string) (Server, error) {
	s, err := parseServer(text, Security(security), smtpsPort)
	return s, blame(err, "smtp")
}

// ParseIMAP reads an IMAP server typed as "host" or "host:port".
func ParseIMAP(text, security string) (Server, error) {
	s, err := parseServer(text, Security(security), imapsPort)
	return s, blame(err, "imap")
}

func parseServer(text string, security Security, usualPort int) (Server, error) {
	if text = strings.TrimSpace(text); text == "" {
		return Server{}, nil
	}
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = text, strconv.Itoa(usualPort)
	}
	s := Server{Host: strings.ToLower(host), Security: security}
	s.Port, err = strconv.Atoi(port)
	if err != nil || s.Port < 1 || s.Port > 65535 || host == "" || strings.ContainsAny(host, "/@ \t\r\n") {
		return Server{}, refusal.Invalid("mailbox.bad_server", locale.Excerpt("value", text))
	}
	return s, s.check()
}

func (s Server) check() error {
	switch {
	case s.Host == "" || s.security() == TLS || s.security() == StartTLS:
		return nil
	case s.Security != Plain:
		return refusal.Invalid("mailbox.bad_security", locale.Text("value", string(s.Security)))
	case s.Host != "localhost" && !net.ParseIP(s.Host).IsLoopback():
		return refusal.Invalid("mailbox.unencrypted", locale.Text("server", s.Host))
	}
	return nil
}

// IsZero reports whether no mail is set up.
func (a Account) IsZero() bool { return a.Address == "" && a.SMTP.Host == "" && a.IMAP.Host == "" }

// Check refuses an account that cannot work, or that would send its password in clear.
func (a Account) Check() error {
	if parsed, err := mail.ParseAddress(a.Address); err != nil || parsed.Address != a.Address {
		return refusal.Invalid("mailbox.bad_address", locale.Text("value", a.Address)).In("address")
	}
	if a.SMTP.Host == "" {
		return refusal.Invalid("mailbox.no_smtp").In("smtp")
	}
	return cmp.Or(a.SMTP.check(), a.IMAP.check())
}

func (a Account) user() string { return cmp.Or(a.User, a.Address) }

func (a Account) folder() string { return cmp.Or(a.Folder, "INBOX") }
