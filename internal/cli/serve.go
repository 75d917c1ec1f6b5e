package cli

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/arbitre-club/arbitre/internal/api"
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web"
)

// shutdownGrace is how long requests in progress may take once the server is told to stop.
const shutdownGrace = 10 * time.Second

// A service is what runs during `arbitre serve`.
type service struct {
	*app
	club     *club.Club
	log      *slog.Logger
	address  string // of the site, for links
	listener net.Listener
	site     *web.Server
}

// tasks lists what runs side by side. Each returns nil once ctx is done; an
// error from one stops them all.
func (s *service) tasks() []func(context.Context) error {
	return []func(context.Context) error{
		s.answerRequests,
		s.runCoach,
		s.runMail,
		s.keepBackups,
	}
}

// openDoors makes the site, and mounts on it whatever else answers HTTP.
func (s *service) openDoors(config web.Config) (err error) {
	config.Club, config.Coach, config.Log = s.club, s.coach(), s.log
	if s.site, err = web.New(config); err != nil {
		return err
	}
	programs, err := api.New(s.club, s.log)
	if err != nil {
		return err
	}
	s.site.Mount(api.Prefix, programs)
	return nil
}

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: a.p.T("serve.short"), Example: a.p.T("serve.example")}
	flags := a.serveFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), flags) }
	return cmd
}

func (a *app) serve(ctx context.Context, flags *serveFlags) error {
	config, err := flags.config()
	if err != nil {
		return err
	}
	s := &service{app: a, log: flags.logger(a.stderr)}
	if s.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", flags.listen); err != nil {
		if doubleClicked() {
			openBrowser("http://" + flags.listen) // most likely, an earlier double click is serving there
		}
		return refusal.Unavailable("serve.cannot_listen", locale.Excerpt("address", flags.listen), locale.Text("cause", err.Error()))
	}
	defer s.listener.Close()
	a.hireCoach(s.log)
	a.site = flags.baseURL
	if s.club, err = a.openClub(ctx); err != nil {
		return err
	}
	defer s.club.Close()
	if s.address = localAddress(s.listener); config.BaseURL != nil {
		s.address = config.BaseURL.String()
	}
	if err := s.openDoors(config); err != nil {
		return err
	}
	if err := s.welcome(ctx, !flags.noBrowser); err != nil {
		return err
	}
	tasks, ctx := errgroup.WithContext(ctx)
	for _, task := range s.tasks() {
		tasks.Go(func() error { return task(ctx) })
	}
	return tasks.Wait()
}

func (s *service) answerRequests(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.site,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.say(locale.M("serve.stopping"))
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
