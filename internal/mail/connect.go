package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/emersion/go-sasl"
)

// patience bounds one exchange with a server: signing in, or one mail sent or fetched.
const patience = 2 * time.Minute

func (a Account) tlsConfig(s Server) *tls.Config {
	return &tls.Config{ServerName: s.Host, RootCAs: a.Roots, MinVersion: tls.VersionTLS12}
}

// dial connects to a server, over TLS if that comes first.
func (a Account) dial(ctx context.Context, s Server) (net.Conn, error) {
	dialer := &net.Dialer{Timeout: 20 * time.Second}
	if s.security() == TLS {
		return (&tls.Dialer{NetDialer: dialer, Config: a.tlsConfig(s)}).DialContext(ctx, "tcp", s.String())
	}
	return dialer.DialContext(ctx, "tcp", s.String())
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
func (a Account) signIn(ctx context.Context, offers func(mechanism string) bool, auth func(sasl.Client) error, login func() error) error {
	secret := string(a.Password)
	var err error
	switch {
	case a.TokenCommand != "":
		if secret, err = runTokenCommand(ctx, a.TokenCommand); err != nil {
			return err
		}
		if offers(xoauth2Name) || !offers(sasl.OAuthBearer) {
			err = auth(xoauth2{user: a.user(), token: secret})
		} else {
			err = auth(sasl.NewOAuthBearerClient(&sasl.OAuthBearerOptions{Username: a.user(), Token: secret}))
		}
	case offers(sasl.Plain):
		err = auth(sasl.NewPlainClient("", a.user(), secret))
	default:
		err = login()
	}
	if err == nil {
		return nil
	}
	reason := err.Error()
	if secret != "" {
		reason = strings.ReplaceAll(reason, secret, a.Password.String())
	}
	return fmt.Errorf("%w: %s", errSignIn, reason)
}

var errSignIn = errors.New("sign-in refused")

func runTokenCommand(ctx context.Context, command string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience/4)
	defer cancel()
	shell, flag := "sh", "-c"
	if runtime.GOOS == "windows" {
		shell, flag = "cmd", "/c"
	}
	cmd := exec.CommandContext(ctx, shell, flag, command)
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("the token command failed: %w", err) // its output may hold secrets
	}
	if words := strings.Fields(string(out)); len(words) == 1 {
		return words[0], nil
	}
	return "", errors.New("the token command must print one token and nothing else")
}

// xoauth2 is the forerunner of OAUTHBEARER, and the only one that Microsoft takes.
type xoauth2 struct{ user, token string }

const xoauth2Name = "XOAUTH2"

func (x xoauth2) Start() (mechanism string, response []byte, err error) {
	return xoauth2Name, []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next acknowledges a challenge, which only ever explains a failure.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
