package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/store/pgtest"
)

// A lab is a temporary folder with the program built in it.
type lab struct {
	size
	dir, program string
	undo         []func() error // what the present trial has set up
}

func newLab(ctx context.Context, s size) (*lab, error) {
	dir, err := os.MkdirTemp("", "arbitre-faults-")
	if err != nil {
		return nil, err
	}
	l := &lab{size: s, dir: dir, program: filepath.Join(dir, "arbitre")}
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", l.program, "github.com/arbitre-club/arbitre/cmd/arbitre").CombinedOutput(); err != nil {
		return nil, errors.Join(fmt.Errorf("go build: %w: %s", err, out), l.close())
	}
	return l, nil
}

func (l *lab) close() error { return os.RemoveAll(l.dir) }

// try runs a trial, then stops all that it started.
func (l *lab) try(ctx context.Context, t trial) (table [][]string, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer func() {
		for cancel(); len(l.undo) > 0; l.undo = l.undo[:len(l.undo)-1] {
			err = errors.Join(err, l.undo[len(l.undo)-1]())
		}
	}()
	return t.run(l, ctx)
}

func (l *lab) postgres() (*pgtest.Server, error) {
	server, err := pgtest.NewServer()
	if err == nil {
		l.undo = append(l.undo, server.Close)
	}
	return server, err
}

// A venue is where one club lives.
type venue struct {
	*lab
	name   string
	config club.Config
}

// venue returns a place for a club, on SQLite if databaseURL is empty.
func (l *lab) venue(name, databaseURL string) venue {
	return venue{lab: l, name: name, config: club.Config{Dir: filepath.Join(l.dir, name), DatabaseURL: databaseURL, Games: games.All(nil)}}
}

// command inherits no setting, so it cannot reach anybody's real club or mailbox.
func (v venue) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, v.program, args...)
	cmd.Env = []string{"ARBITRE_DATA=" + v.config.Dir, "ARBITRE_DATABASE_URL=" + v.config.DatabaseURL, "TMPDIR=" + v.dir}
	return cmd
}

// A server is `arbitre serve` in a process of its own.
type server struct {
	cmd     *exec.Cmd
	address string
	client  *http.Client
}

// serve starts a server, and waits until it is healthy.
func (v venue) serve(ctx context.Context) (*server, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &server{address: free.Addr().String(), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}}
	s.cmd = v.command(ctx, "serve", "--no-browser", "--listen", s.address)
	var said bytes.Buffer
	s.cmd.Stderr = &said
	if err := errors.Join(free.Close(), s.cmd.Start()); err != nil {
		return nil, err
	}
	v.undo = append(v.undo, func() error { s.kill(); return nil })
	if err := s.awaitHealth(ctx); err != nil {
		s.kill()
		return nil, fmt.Errorf("%w: %s", err, &said)
	}
	return s, nil
}

func (s *server) awaitHealth(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		if _, err := s.get(ctx, "/healthz"); err == nil || ctx.Err() != nil {
			return err
		}
		time.Sleep(time.Millisecond)
	}
}

// kill is kill -9. It does nothing to a server that has ended.
func (s *server) kill() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
	s.client.CloseIdleConnections()
}

// A statusError is an answer other than 200.
type statusError struct {
	status int
	page   string
}

func (e *statusError) Error() string { return fmt.Sprintf("status %d: %s", e.status, e.page) }

// refusedBecause returns nil if err is a 503 whose page gives one of those reasons.
func refusedBecause(err error, reasons ...string) error {
	if refused, ok := errors.AsType[*statusError](err); ok && refused.status == http.StatusServiceUnavailable {
		for _, reason := range reasons {
			if strings.Contains(refused.page, reason) {
				return nil
			}
		}
	}
	return errors.Join(fmt.Errorf("expected a 503 that says %q", reasons), err)
}

func (s *server) get(ctx context.Context, path string) (time.Duration, error) {
	return s.ask(ctx, http.MethodGet, path, nil)
}

// ask returns how long the whole answer took.
func (s *server) ask(ctx context.Context, method, path string, form url.Values) (time.Duration, error) {
	r, err := http.NewRequestWithContext(ctx, method, "http://"+s.address+path, strings.NewReader(form.Encode()))
	if err != nil {
		return 0, err
	}
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set("Accept-Language", "en")
	start := time.Now()
	answer, err := s.client.Do(r)
	if err != nil {
		return 0, err
	}
	defer answer.Body.Close()
	page, err := io.ReadAll(answer.Body)
	if err == nil && answer.StatusCode != http.StatusOK {
		err = &statusError{status: answer.StatusCode, page: string(page)}
	}
	return time.Since(start), err
}
