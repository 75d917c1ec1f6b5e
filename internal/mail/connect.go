package mail

import (
	"context"
	"crypto/tls"
	"net"
	"strings"
	"time"

	"github.com/emersion/go-sasl"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/provider"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const (
	// patience bounds one exchange with a server: signing in, or one mail sent or fetched.
	patience = 2 * time.Minute
	// greetingPatience bounds all that comes before signing in. A wrong port is often met with silence.
	greetingPatience = 9 * time.Second
	// farewell bounds taking leave.
	farewell = 2 * time.Second
)

// connect opens a connection to a server, over TLS if that comes first, and has it greeted.
func (a Account) connect(ctx context.Context, s Server, greet func(net.Conn) error) (net.Conn, error) {
	if err := a.checkSignIn(s); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, greetingPatience)
	defer cancel()
	conn, err := a.Network.DialContext(ctx, "tcp", s.String())
	if err != nil {
		return nil, err
	}
	err = within(ctx, conn, func() error {
		if s.security() != TLS {
			return greet(conn)
		}
		secure := tls.Client(conn, a.Network.TLS(s.Host))
		if err := secure.Handshake(); err != nil {
			return err
		}
		return greet(secure)
	})
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// checkSignIn refuses a password for a server that takes none.
func (a Account) checkSignIn(s Server) error {
	if p, _ := provider.At(s.Host); p.SignIn == provider.OAuth2 && !a.usesToken() {
		return refusal.Invalid("microsoft.no_password").With(provider.WithID(provider.Outlook).Steps()).In("password")
	}
	return nil
}

// within runs an exchange, and cuts the connection if ctx ends or the server falls silent.
func within(ctx context.Context, conn net.Conn, exchange func() error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	err := exchange()
	if !stop() && err != nil {
		return ctx.Err()
	}
	return err
}

// signIn proves who we are by the best mechanism that the server offers. It
// keeps the secret out of the error, whatever the server repeats.
func (a Account) signIn(ctx context.Context, user string, offers func(mechanism string) bool, auth func(sasl.Client) error, login func() error) error {
	secret := string(a.Password)
	var err error
	switch {
	case a.usesToken():
		if secret, err = a.accessToken(ctx); err != nil {
			return err
		}
		if offers(xoauth2Name) || !offers(sasl.OAuthBearer) {
			err = auth(xoauth2{user: user, token: secret})
		} else {
			err = auth(sasl.NewOAuthBearerClient(&sasl.OAuthBearerOptions{Username: user, Token: secret}))
		}
	case offers(sasl.Plain):
		err = auth(sasl.NewPlainClient("", user, secret))
	default:
		err = login()
	}
	if err == nil || isCut(err) {
		return err
	}
	words := err.Error()
	if secret != "" {
		words = strings.ReplaceAll(words, secret, a.Password.String())
	}
	return signInError{words}
}

func (a Account) accessToken(ctx context.Context) (string, error) {
	if a.TokenCommand == "" {
		return string(a.Grant.Access), nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience/4)
	defer cancel()
	cmd := shellCommand(ctx, a.TokenCommand)
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if err != nil {
		return "", refusal.Unavailable("mail_fault.command_failed", locale.Text("words", err.Error())) // its output may hold secrets
	}
	if words := strings.Fields(string(out)); len(words) == 1 {
		return words[0], nil
	}
	return "", refusal.Unavailable("mail_fault.command_output")
}

// xoauth2 is the forerunner of OAUTHBEARER, and the only one that Microsoft takes.
type xoauth2 struct{ user, token string }

const xoauth2Name = "XOAUTH2"

func (x xoauth2) Start() (mechanism string, response []byte, err error) {
	return xoauth2Name, []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next acknowledges a challenge, which only ever explains a failure.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
