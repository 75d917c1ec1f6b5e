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
	dir     string
	built   program
	release program        // to compare with; it may have no path
	kept    string         // a folder for what takes long to make
	undo    []func() error // what the present trial has set up
}

// A program is a build of Arbitre.
type program struct{ name, path string }

// programs returns those to measure, the release first.
func (l *lab) programs() []program {
	if l.release.path == "" {
		return []program{l.built}
	}
	return []program{l.release, l.built}
}

// newLab builds the program, unless it is given one.
func newLab(ctx context.Context, s size, built string) (*lab, error) {
	dir, err := os.MkdirTemp("", "arbitre-faults-")
	if err != nil {
		return nil, err
	}
	l := &lab{size: s, dir: dir, kept: dir, built: program{"This version", filepath.Join(dir, "arbitre")}}
	if built != "" {
		l.built.path = built
		return l, nil
	}
	if out, err := exec.CommandContext(ctx, "go", "build", "-ldflags=-s -w", "-o", l.built.path, "github.com/arbitre-club/arbitre/cmd/arbitre").CombinedOutput(); err != nil {
		return nil, errors.Join(fmt.Errorf("go build: %w: %s", err, out), l.close())
	}
	return l, nil
}

func (l *lab) close() error { return os.RemoveAll(l.dir) }

// try runs a trial, then stops all that it started. Different trials may run at once.
func (l *lab) try(ctx context.Context, t trial) (table [][]string, err error) {
	l = new(*l)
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
	name    string
	program program
	config  club.Config
}

// venue returns a place for a club, on SQLite if databaseURL is empty.
func (l *lab) venue(name, databaseURL string) venue {
	return venue{lab: l, name: name, program: l.built, config: club.Config{Dir: filepath.Join(l.dir, name), DatabaseURL: databaseURL, Games: games.All(nil)}}
}

// command inherits no setting, so it cannot reach anybody's real club or mailbox.
func (v venue) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, v.program.path, args...)
	cmd.Env = []string{"ARBITRE_DATA=" + v.config.Dir, "ARBITRE_DATABASE_URL=" + v.config.DatabaseURL, "TMPDIR=" + v.dir}
	return cmd
}

// running returns the venue with another program.
func (v venue) running(p program) venue {
	v.program = p
	return v
}

// run runs a command, and returns its result.
func (v venue) run(ctx context.Context, args ...string) (string, error) {
	cmd := v.command(ctx, args...)
	var said bytes.Buffer
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w: %s", strings.Join(args, " "), err, &said)
	}
	return strings.TrimSpace(string(out)), err
}

// create makes a tournament of that many entrants by a command.
func (v venue) create(ctx context.Context, id, game, format string, entrants int) error {
	list := filepath.Join(v.dir, id+".csv")
	if err := os.WriteFile(list, []byte("name\n"+strings.Join(heroNames(entrants), "\n")), 0o600); err != nil {
		return err
	}
	_, err := v.run(ctx, "tournament", "new", id, "--game", game, "--format", format, "--entrants", list)
	return err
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

// A statusError is an answer other than a success.
type statusError struct {
	status int
	page   string
}

func (e *statusError) Error() string { return fmt.Sprintf("status %d: %s", e.status, e.page) }

// answered reports whether err is a server's answer.
func answered(err error) bool {
	_, is := errors.AsType[*statusError](err)
	return is
}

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
	start := time.Now()
	_, err := s.send(ctx, method, path, http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}, form.Encode())
	return time.Since(start), err
}

func (s *server) send(ctx context.Context, method, path string, header http.Header, body string) (string, error) {
	r, err := http.NewRequestWithContext(ctx, method, "http://"+s.address+path, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	r.Header = header
	r.Header.Set("Accept-Language", "en")
	answer, err := s.client.Do(r)
	if err != nil {
		return "", err
	}
	defer answer.Body.Close()
	page, err := io.ReadAll(answer.Body)
	if err == nil && answer.StatusCode >= http.StatusMultipleChoices {
		err = &statusError{status: answer.StatusCode, page: string(page)}
	}
	return string(page), err
}
