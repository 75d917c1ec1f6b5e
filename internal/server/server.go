// Package server wires together what runs while a club is served: the site, the
// API, the schedule and its mail, webhooks, the Discord bot, the coach, automatic
// backups, uploads, the hall's network and certificates.
package server

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/arbitre-club/arbitre/internal/api"
	"github.com/arbitre-club/arbitre/internal/clock"
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/desktop"
	"github.com/arbitre-club/arbitre/internal/discord"
	"github.com/arbitre-club/arbitre/internal/publish"
	"github.com/arbitre-club/arbitre/internal/web"
	"github.com/arbitre-club/arbitre/internal/webhook"
)

// Options are what a server may do besides answering on its listener.
type Options struct {
	HTTPS *HTTPS // nil for plain HTTP
	// Desktop is set when the program runs on a referee's own computer.
	Desktop *desktop.Startup
	// Networks returns the computer's addresses for the hall. If nil, the system is asked.
	Networks func() []netip.Addr
	// Poll is how often the schedule, webhooks and the bot look for work. If 0, each keeps its own pace.
	Poll time.Duration
}

// A Server serves one club.
type Server struct {
	club       *club.Club
	coach      *coach.Coach
	log        *slog.Logger
	options    Options
	listener   net.Listener
	site       http.Handler
	hall       *hall
	uploader   *publish.Uploader
	extraTasks []func(context.Context) error
	stopped    context.Context // ends when the desk says so
	stop       context.CancelFunc
}

// New makes the site and the API, to answer on a listener. config must have a
// club, a coach and a log, and for HTTPS a base URL.
func New(config web.Config, listener net.Listener, options Options) (*Server, error) {
	s := &Server{club: config.Club, coach: config.Coach, log: config.Log, options: options, listener: listener}
	s.stopped, s.stop = context.WithCancel(context.Background())
	config.Host = host{s}
	site, err := web.New(config)
	if err != nil {
		return nil, err
	}
	programs := api.New(config.Club, config.Log)
	programs.Stopping = s.stopped.Done()
	site.Mount(api.Prefix, programs)
	s.site, s.uploader = site, publish.NewUploader(s.club, site.PublicPages, s.log)
	if options.HTTPS != nil {
		s.secure(*options.HTTPS, config.BaseURL)
	}
	s.hall = &hall{
		file: filepath.Join(s.club.Dir(), "hall.json"), main: addressOf(listener.Addr()), hosted: config.BaseURL != nil,
		networks: options.Networks, newServer: func() *http.Server { return s.newHTTPServer(site) },
	}
	s.hall.start()
	return s, nil
}

// Address returns where the site is, for this machine.
func (s *Server) Address() string {
	at := addressOf(s.listener.Addr())
	if at.Addr().IsUnspecified() {
		at = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port())
	}
	return cmp.Or(s.club.Site(), origin(at))
}

// NetworkAddresses returns where the site is for the phones in a hall, if it is open to them.
func (s *Server) NetworkAddresses() []string { return s.hall.state().Addresses }

// Run serves until ctx ends or the desk stops it. Each task returns nil then; an error from one stops them all.
func (s *Server) Run(ctx context.Context) error {
	defer context.AfterFunc(ctx, s.stop)()
	tasks, ctx := errgroup.WithContext(s.stopped)
	keeper := NewKeeper(s.club, s.log)
	keeper.Poll = s.options.Poll
	for _, task := range append(s.extraTasks,
		s.answerRequests,
		s.hall.run,
		s.uploader.Run,
		s.runCoach,
		keeper.Run,
		(&webhook.Sender{Club: s.club, Log: s.log, Poll: s.options.Poll}).Run,
		discord.Bot{Settings: botSettings(s.club), Log: s.log, Poll: s.options.Poll}.Run,
		s.keepBackups,
		s.keepSecondFolder,
	) {
		tasks.Go(func() error { return task(ctx) })
	}
	return tasks.Wait()
}

func (s *Server) answerRequests(ctx context.Context) error {
	return serve(ctx, s.newHTTPServer(s.site), s.listener)
}

func (s *Server) newHTTPServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
}

func (s *Server) keepBackups(ctx context.Context) error {
	return s.everyMinute(ctx, "automatic backup failed", func() error {
		path, err := backup.Keep(ctx, s.club)
		if path != "" {
			s.log.InfoContext(ctx, "automatic backup taken", "path", path)
		}
		return err
	})
}

// keepSecondFolder is a task of its own, so that a drive that hangs holds up no other backup.
func (s *Server) keepSecondFolder(ctx context.Context) error {
	return s.everyMinute(ctx, "backup to the second folder failed", func() error { return backup.KeepSecond(ctx, s.club) })
}

// everyMinute looks for a backup that is due, and less often after a failure.
func (s *Server) everyMinute(ctx context.Context, failure string, keep func() error) error {
	for wait := time.Minute; clock.Sleep(ctx, wait); {
		wait = time.Minute
		if err := keep(); err != nil && ctx.Err() == nil {
			wait = backup.Every / 4
			s.log.ErrorContext(ctx, failure, "error", err)
		}
	}
	return nil
}

func (s *Server) runCoach(ctx context.Context) error {
	return s.coach.Run(ctx, heroes.House{Club: s.club})
}
