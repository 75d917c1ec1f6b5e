package mailtest

import (
	"io"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// A session is one SMTP connection. Like any provider, it relays only for its own account.
type session struct {
	p        *Provider
	signedIn bool
	from, to string
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain, sasl.OAuthBearer} }

func (s *session) Auth(mechanism string) (sasl.Server, error) {
	if mechanism == sasl.OAuthBearer {
		return sasl.NewOAuthBearerServer(func(o sasl.OAuthBearerOptions) *sasl.OAuthBearerError {
			if s.signedIn = o.Username == Address && o.Token == Token; !s.signedIn {
				return &sasl.OAuthBearerError{Status: "invalid_token"}
			}
			return nil
		}), nil
	}
	return sasl.NewPlainServer(func(_, user, password string) error {
		if s.signedIn = user == Address && password == Password; !s.signedIn {
			// Some servers do repeat what they were sent.
			return &smtp.SMTPError{Code: smtp.ErrAuthFailed.Code, Message: "wrong password " + password}
		}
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
