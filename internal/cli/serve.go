package cli

import (
	"context"
	"net"
	"net/netip"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/desktop"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/server"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := a.command("serve")
	flags := a.serveFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		flags.listenGiven = flags.listenGiven || cmd.Flags().Changed("listen")
		dir, err := a.dataDir()
		if err != nil {
			return err
		}
		unwatched := flags.background || desktop.DoubleClicked()
		if unwatched {
			a.leaveTerminal(dir)
		}
		if err = a.serve(cmd.Context(), flags, dir); err != nil && unwatched && desktop.Present() && cmd.Context().Err() == nil {
			a.alert(err, dir)
		}
		return err
	}
	return cmd
}

func (a *app) serve(ctx context.Context, flags *serveFlags, dir string) error {
	https, err := flags.https()
	if err != nil {
		return err
	}
	config, err := flags.config()
	if err != nil {
		return err
	}
	// This comes before the club is opened, which could upgrade it under the program that serves it.
	claim := server.NewClaim(dir)
	defer claim.Release()
	if other := claim.Take(ctx); other != "" && flags.anyPort() {
		a.say(locale.M("serve.running", locale.Text("address", other)))
		if flags.mayOpen() && desktop.DoubleClicked() {
			desktop.Open(other + "/desk")
		}
		return nil
	}
	listener, err := flags.listener(ctx)
	if err != nil {
		return refusal.Unavailable("serve.cannot_listen", locale.Excerpt("address", flags.address()), locale.Text("cause", err.Error()))
	}
	defer listener.Close()
	config.Log, a.site = flags.logger(a.stderr), flags.site()
	if https != nil && flags.listenHTTP != "" {
		if https.Plain, err = new(net.ListenConfig).Listen(ctx, "tcp", flags.listenHTTP); err != nil {
			config.Log.WarnContext(ctx, "plain HTTP will not lead to HTTPS", "error", err)
		} else {
			defer https.Plain.Close()
		}
	}
	a.initCoach(config.Log)
	config.Coach = a.coach()
	if config.Club, err = a.openClub(ctx); err != nil {
		return err
	}
	defer config.Club.Close()

	s, err := server.New(config, listener, server.Options{HTTPS: https, Desktop: startup(dir, flags)})
	if err != nil {
		return err
	}
	claim.Announce(s.Address())
	if err := a.welcome(ctx, config.Club, s, flags.mayOpen()); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { a.say(locale.M("serve.stopping")) })()
	return s.Run(ctx)
}

func (f *serveFlags) listener(ctx context.Context) (net.Listener, error) {
	if at, err := netip.ParseAddrPort(f.address()); err == nil && f.anyPort() {
		return server.ListenNear(at)
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", f.address())
}
