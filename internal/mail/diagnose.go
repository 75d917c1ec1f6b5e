package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"

	"github.com/emersion/go-smtp"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/provider"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

var errNoStartTLS = errors.New("the server does not offer STARTTLS")

// A signInError is a refusal to sign in, in the server's words, less any secret.
type signInError struct{ words string }

func (e signInError) Error() string { return "sign-in refused: " + e.words }

// diagnose words why an exchange with a server failed, with the cure as its detail.
func diagnose(s Server, failure error) *refusal.Error {
	if refused, ok := refusal.As(failure); ok {
		return refused
	}
	kind, words := "other", failure.Error()
	reply, replied := errors.AsType[*smtp.SMTPError](failure)
	if replied {
		words = replyText(reply)
	}
	if e, ok := errors.AsType[signInError](failure); ok {
		return signInRefused(s, e.words).Because(failure)
	}
	timeout, _ := errors.AsType[net.Error](failure)
	socket, _ := errors.AsType[*net.OpError](failure)
	switch {
	case replied && (reply.Code == 530 || reply.Code == 535):
		return signInRefused(s, words).Because(failure)
	case replied && reply.EnhancedCode[1] == 4 && reply.EnhancedCode[2] == 5:
		kind = "quota"
	case replied:
		kind = "refused"
	case is[*tls.CertificateVerificationError](failure):
		kind = "certificate"
	case is[tls.RecordHeaderError](failure), errors.Is(failure, errNoStartTLS):
		kind = "encryption"
	case is[*net.DNSError](failure):
		kind = "name"
	case errors.Is(failure, context.DeadlineExceeded), timeout != nil && timeout.Timeout():
		kind = "silence"
	case socket != nil && socket.Op == "dial":
		kind = "closed"
	case isCut(failure):
		kind = "cut"
	}
	return refusal.Unavailable("mail_fault.cause_"+kind, locale.Text("words", words)).With(locale.M("mail_fault.cure_" + kind)).Because(failure)
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// isCut reports whether a connection broke, rather than the server saying no.
func isCut(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, net.ErrClosed) || is[*net.OpError](err)
}

func signInRefused(s Server, words string) *refusal.Error {
	p, _ := provider.At(s.Host)
	return refusal.Unavailable("mail_fault.sign_in", locale.Text("words", words)).With(p.Steps())
}

// unreachable words a server's failure, and returns nil for none.
func unreachable(key string, s Server, failure error) error {
	if failure == nil {
		return nil
	}
	cause := diagnose(s, failure)
	return refusal.Unavailable(key, locale.Text("server", s.String()), locale.Sub("cause", cause.Message)).With(cause.Details...).Because(failure)
}

// blame makes a refusal the fault of a form's field, and so of its input.
func blame(err error, field string) error {
	refused, ok := refusal.As(err)
	if !ok {
		return err
	}
	if is[signInError](err) {
		field = "password"
	}
	blamed := refused.In(field)
	blamed.Kind = refusal.KindInvalid
	return blamed
}
