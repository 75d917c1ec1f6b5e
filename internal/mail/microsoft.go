package mail

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/microsoft"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/mail/provider"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// tokenPatience bounds one request to Microsoft's sign-in service.
const tokenPatience = 4 * time.Second

// A Grant is Microsoft's leave for the club's own application to use the mailbox.
type Grant struct {
	ClientID string `json:"client_id"`
	Tenant   string `json:"tenant"`
	Access   Secret `json:"access_token"`
	Expiry   int64  `json:"expiry"` // of Access, in Unix seconds
	Refresh  Secret `json:"refresh_token"`
}

// A DeviceCode is a sign-in that waits for the referee to enter a code on Microsoft's page (RFC 8628).
type DeviceCode = oauth2.DeviceAuthResponse

var clientID = lazyregexp.New(`^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$`)

// Microsoft returns the account of an Outlook or Microsoft 365 address, yet to be granted to an application.
func (s Settings) Microsoft(address, client string) (Account, error) {
	p, known := provider.Known(address)
	tenant := "consumers"
	if !known {
		p, tenant = provider.WithID(provider.Microsoft365), "organizations"
	}
	a := Account{Address: address, Grant: Grant{ClientID: client, Tenant: tenant}, Network: s.Network}.at(p)
	switch err := a.Check(); {
	case err != nil:
		return a, err
	case p.SignIn != provider.OAuth2:
		return a, refusal.Invalid("microsoft.other_provider", locale.Text("provider", p.Name)).In("address")
	case !clientID().MatchString(client):
		return a, refusal.Invalid("microsoft.bad_client", locale.Excerpt("value", client)).In("client_id")
	}
	return a, nil
}

func (a Account) oauth(ctx context.Context) (context.Context, *oauth2.Config) {
	endpoint := microsoft.AzureADEndpoint(a.Grant.Tenant)
	endpoint.AuthStyle = oauth2.AuthStyleInParams // a public client has no secret
	return context.WithValue(ctx, oauth2.HTTPClient, a.Network.HTTP(tokenPatience)), &oauth2.Config{
		ClientID: a.Grant.ClientID, Endpoint: endpoint,
		Scopes: []string{"https://outlook.office.com/IMAP.AccessAsUser.All", "https://outlook.office.com/SMTP.Send", "offline_access"},
	}
}

// AskForCode begins the sign-in.
func (a Account) AskForCode(ctx context.Context) (*DeviceCode, error) {
	ctx, config := a.oauth(ctx)
	code, err := config.DeviceAuth(ctx)
	if err != nil {
		return nil, blame(grantRefused(err), "client_id")
	}
	return code, nil
}

// Redeem asks whether the code has been entered, and if so returns the account with its tokens.
func (a Account) Redeem(ctx context.Context, code *DeviceCode) (Account, error) {
	ctx, config := a.oauth(ctx)
	// The library waits one interval before it asks.
	ctx, cancel := context.WithTimeout(ctx, time.Duration(min(max(code.Interval, 1), 5))*time.Second+tokenPatience/2)
	defer cancel()
	token, err := config.DeviceAccessToken(ctx, code)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return a, refusal.Conflict("microsoft.pending")
	case err != nil:
		return a, blame(grantRefused(err), "")
	}
	return a.granted(token), nil
}

func (a Account) granted(token *oauth2.Token) Account {
	a.Grant.Access, a.Grant.Expiry = Secret(token.AccessToken), token.Expiry.Unix()
	a.Grant.Refresh = cmp.Or(Secret(token.RefreshToken), a.Grant.Refresh)
	return a
}

// Renew returns an account whose access token, if it has one, will last a while. Each
// renewal brings a new refresh token, which is saved unless the account has been replaced meanwhile.
func (s Settings) Renew(ctx context.Context, a Account) (Account, error) {
	if a.Grant.Refresh == "" || a.TokenCommand != "" || time.Until(time.Unix(a.Grant.Expiry, 0)) > patience {
		return a, nil
	}
	ctx, config := a.oauth(ctx)
	token, err := config.TokenSource(ctx, &oauth2.Token{RefreshToken: string(a.Grant.Refresh)}).Token()
	if err != nil {
		return a, grantRefused(err)
	}
	renewed := a.granted(token)
	if saved, err := s.Load(); err != nil || saved != a {
		return renewed, err
	}
	return renewed, s.writeFile(renewed)
}

func grantRefused(failure error) error {
	refused, ok := errors.AsType[*oauth2.RetrieveError](failure)
	if !ok {
		return unreachable("microsoft.unreachable", Server{}, failure)
	}
	switch refused.ErrorCode {
	case "authorization_declined", "access_denied":
		return refusal.Unavailable("microsoft.declined")
	case "expired_token", "bad_verification_code":
		return refusal.Unavailable("microsoft.expired")
	case "invalid_grant", "interaction_required":
		return refusal.Unavailable("microsoft.revoked")
	default:
		words, _, _ := strings.Cut(refused.ErrorDescription, "\r\n") // trace numbers follow
		return refusal.Unavailable("microsoft.refused", locale.Text("words", cmp.Or(words, refused.Response.Status))).With(locale.M("microsoft.registration"))
	}
}
