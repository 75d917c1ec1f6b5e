package cli

import (
	"cmp"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web"
)

const baseURLVariable = "ARBITRE_BASE_URL"

type serveFlags struct {
	listen, baseURL string
	proxies         []string
	logFormat       string
	logRequests     bool
	noBrowser       bool
}

func (a *app) serveFlags(cmd *cobra.Command) *serveFlags {
	f, flags := &serveFlags{logFormat: "text"}, cmd.Flags()
	proxies := strings.FieldsFunc(os.Getenv("ARBITRE_TRUSTED_PROXY"), func(c rune) bool { return c == ',' || c == ' ' })
	flags.StringVar(&f.listen, "listen", cmp.Or(os.Getenv("ARBITRE_LISTEN"), "127.0.0.1:8080"), a.p.T("serve.flag_listen"))
	flags.StringVar(&f.baseURL, "base-url", os.Getenv(baseURLVariable), a.p.T("serve.flag_base_url"))
	flags.StringSliceVar(&f.proxies, "trusted-proxy", proxies, a.p.T("serve.flag_trusted_proxy"))
	choiceFlag(cmd, &f.logFormat, "log-format", a.p.T("serve.flag_log_format"), "text", "json")
	flags.BoolVar(&f.logRequests, "log-requests", false, a.p.T("serve.flag_log_requests"))
	flags.BoolVar(&f.noBrowser, "no-browser", false, a.p.T("serve.flag_no_browser"))
	return f
}

func (f *serveFlags) config() (config web.Config, err error) {
	if config.BaseURL, err = parseBaseURL(f.baseURL); err != nil {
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
