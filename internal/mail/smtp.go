package mail

import (
	"bytes"
	"context"
	"errors"
	"net"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// A courier is a signed-in SMTP connection.
type courier struct {
	conn   net.Conn
	client *smtp.Client
	from   string
}

func (a Account) openCourier(ctx context.Context) (*courier, error) {
	conn, err := a.dial(ctx, a.SMTP)
	if err != nil {
		return nil, err
	}
	c := &courier{conn: conn, from: a.Address}
	err = within(ctx, conn, func() (err error) {
		if a.SMTP.security() != StartTLS {
			c.client = smtp.NewClient(conn)
		} else if c.client, err = smtp.NewClientStartTLS(conn, a.tlsConfig(a.SMTP)); err != nil {
			return err
		}
		// This greets the server, so that a failure to do so is not taken for a wrong password.
		if err := c.client.Noop(); err != nil || a.Password == "" && a.TokenCommand == "" {
			return err
		}
		return a.signIn(ctx, c.client.SupportsAuth, c.client.Auth, func() error {
			return c.client.Auth(sasl.NewLoginClient(a.user(), string(a.Password)))
		})
	})
	if err != nil {
		conn.Close()
		return nil, err
	}
	return c, nil
}

// send hands one mail to the server. After an error the courier must be closed.
func (c *courier) send(ctx context.Context, to string, raw []byte) error {
	return within(ctx, c.conn, func() error { return c.client.SendMail(c.from, []string{to}, bytes.NewReader(raw)) })
}

func (c *courier) close(ctx context.Context) {
	_ = within(ctx, c.conn, c.client.Quit) // whatever was accepted stays accepted
	c.conn.Close()
}

// isPermanent reports whether the server refused a mail for good (5xx). A demand
// that we sign in is about the account, which the referee can put right.
func isPermanent(err error) bool {
	const authenticationRequired = 530
	refused, ok := errors.AsType[*smtp.SMTPError](err)
	return ok && refused.Code/100 == 5 && refused.Code != authenticationRequired
}
