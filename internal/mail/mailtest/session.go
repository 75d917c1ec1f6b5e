package mailtest

import (
	"io"
	"slices"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// A session is one SMTP connection. Like any provider, it relays only for its own account.
type session struct {
	p        *Provider
	signedIn bool
	from, to string
}

func (s *session) AuthMechanisms() []string { return s.p.offered() }

func (s *session) Auth(mechanism string) (sasl.Server, error) {
	if !slices.Contains(s.p.offered(), mechanism) {
		return nil, smtp.ErrAuthUnknownMechanism
	}
	return authenticator(mechanism, func() error {
		s.signedIn = true
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	s.from = from
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.p.mu.Lock()
	defer s.p.mu.Unlock()
	switch s.to = to; {
	case !s.signedIn && !isClub(to):
		return &smtp.SMTPError{Code: 530, Message: "authentication required"}
	case s.signedIn && s.p.refuseWith != 0:
		return &smtp.SMTPError{Code: s.p.refuseWith, Message: "not this one"}
	}
	return nil
}

func (s *session) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	return s.p.deliver(s.from, s.to, raw)
}

func (s *session) Reset() {}

func (s *session) Logout() error { return nil }
