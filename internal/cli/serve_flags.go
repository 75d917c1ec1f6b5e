package cli

import (
	"cmp"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/acme"
	"golang.org/x/net/idna"

	"github.com/arbitre-club/arbitre/internal/desktop"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/server"
	"github.com/arbitre-club/arbitre/internal/web"
)

const baseURLVariable = "ARBITRE_BASE_URL"

// siteFromEnvironment returns the site's public address, or "".
func siteFromEnvironment() string {
	return (&serveFlags{baseURL: os.Getenv(baseURLVariable), domain: os.Getenv("ARBITRE_DOMAIN")}).site()
}

type serveFlags struct {
	listen, baseURL   string
	listenGiven       bool
	domain, authority string
	listenHTTP        string
	proxies           []string
	logFormat         string
	logRequests       bool
	noBrowser         bool
	background        bool
}

func (a *app) serveFlags(cmd *cobra.Command) *serveFlags {
	listen := os.Getenv("ARBITRE_LISTEN")
	f, flags := &serveFlags{logFormat: "text", listenGiven: listen != ""}, cmd.Flags()
	proxies := strings.FieldsFunc(os.Getenv("ARBITRE_TRUSTED_PROXY"), func(c rune) bool { return c == ',' || c == ' ' })
	flags.StringVar(&f.listen, "listen", cmp.Or(listen, "127.0.0.1:8080"), a.p.T("serve.flag_listen"))
	flags.StringVar(&f.baseURL, "base-url", os.Getenv(baseURLVariable), a.p.T("serve.flag_base_url"))
	flags.StringVar(&f.domain, "domain", os.Getenv("ARBITRE_DOMAIN"), a.p.T("serve.flag_domain"))
	flags.StringVar(&f.authority, "acme-directory", acme.LetsEncryptURL, a.p.T("serve.flag_acme_directory"))
	flags.StringVar(&f.listenHTTP, "listen-http", ":80", a.p.T("serve.flag_listen_http"))
	flags.StringSliceVar(&f.proxies, "trusted-proxy", proxies, a.p.T("serve.flag_trusted_proxy"))
	choiceFlag(cmd, &f.logFormat, "log-format", a.p.T("serve.flag_log_format"), "text", "json")
	flags.BoolVar(&f.logRequests, "log-requests", false, a.p.T("serve.flag_log_requests"))
	flags.BoolVar(&f.noBrowser, "no-browser", false, a.p.T("serve.flag_no_browser"))
	flags.BoolVar(&f.background, "background", false, a.p.T("serve.flag_background"))
	return f
}

func (f *serveFlags) mayOpen() bool { return !f.noBrowser && !f.background }

// hosted reports whether visitors come from the internet.
func (f *serveFlags) hosted() bool { return f.site() != "" || len(f.proxies) > 0 }

// anyPort reports whether nothing counts on the port, so that another will do, or a program that already serves the club.
func (f *serveFlags) anyPort() bool {
	return desktop.DoubleClicked() || !f.listenGiven && !f.hosted()
}

func (f *serveFlags) address() string {
	if f.domain != "" && !f.listenGiven {
		return ":443"
	}
	return f.listen
}

func (f *serveFlags) site() string {
	if f.baseURL == "" && f.domain != "" {
		domain, _ := idna.Lookup.ToASCII(f.domain) // https refuses a bad one
		return "https://" + domain
	}
	return f.baseURL
}

// https returns nil unless a domain is given.
func (f *serveFlags) https() (*server.HTTPS, error) {
	if f.domain == "" {
		return nil, nil
	}
	domain, err := idna.Lookup.ToASCII(f.domain)
	if err != nil || !strings.Contains(domain, ".") || strings.Trim(domain, ".") != domain || net.ParseIP(domain) != nil {
		return nil, refusal.Invalid("serve.bad_domain", locale.Excerpt("value", f.domain))
	}
	if base, err := parseBaseURL(f.site()); err != nil || base.Scheme != "https" || base.Hostname() != domain {
		return nil, refusal.Invalid("serve.other_base_url", locale.Text("domain", domain))
	}
	directory, err := url.Parse(f.authority)
	if err != nil || directory.Scheme != "https" || directory.Hostname() == "" {
		return nil, refusal.Invalid("serve.no_authority", locale.Excerpt("value", f.authority))
	}
	return &server.HTTPS{Directory: directory}, nil
}

func (f *serveFlags) config() (config web.Config, err error) {
	if config.BaseURL, err = parseBaseURL(f.site()); err != nil {
		return config, err
	}
	for _, text := range f.proxies {
		network, err := netip.ParsePrefix(text)
		if address, single := netip.ParseAddr(text); single == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return config, refusal.Invalid("serve.bad_proxy", locale.Excerpt("value", text))
		}
		config.TrustedProxies = append(config.TrustedProxies, network)
	}
	return config, nil
}

// parseBaseURL returns an origin as browsers write it, or nil for "".
func parseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	origin := strings.ToLower(strings.TrimSuffix(text, "/"))
	base, err := url.Parse(origin)
	if err != nil || base.Hostname() == "" || origin != "http://"+base.Host && origin != "https://"+base.Host {
		return nil, refusal.Invalid("serve.bad_base_url", locale.Excerpt("value", text))
	}
	base.Host = strings.TrimSuffix(base.Host, map[string]string{"http": ":80", "https": ":443"}[base.Scheme])
	return base, nil
}

func (f *serveFlags) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: slog.LevelInfo}
	if f.logRequests {
		options.Level = slog.LevelDebug
	}
	if f.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
