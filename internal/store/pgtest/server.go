// Package pgtest gives tests and benchmarks a real PostgreSQL server.
package pgtest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
)

// ErrNotInstalled is returned on a machine without PostgreSQL's server.
var ErrNotInstalled = errors.New("PostgreSQL's server is not installed")

// Password is that of every [Server]'s one user.
const Password = "s3cret-of-the-tests"

// A Server is a PostgreSQL of its own, on loopback, in a temporary folder.
type Server struct {
	URL string

	programs, dir string
	port          int
}

// NewServer makes a server and starts it.
func NewServer() (*Server, error) {
	s := &Server{}
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		s.programs = filepath.Dir(found[len(found)-1])
	} else if path, err := exec.LookPath("initdb"); err == nil {
		s.programs = filepath.Dir(path)
	} else {
		return nil, ErrNotInstalled
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s.port = free.Addr().(*net.TCPAddr).Port
	s.URL = fmt.Sprintf("postgres://arbitre:%s@127.0.0.1:%d/postgres?sslmode=disable", Password, s.port)
	if s.dir, err = os.MkdirTemp("", "arbitre-postgres-"); err == nil {
		err = s.create()
	}
	if err := errors.Join(err, free.Close()); err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.dir))
	}
	if err := s.Start(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) create() error {
	if err := os.WriteFile(filepath.Join(s.dir, "password"), []byte(Password), 0o600); err != nil {
		return err
	}
	if os.Getuid() == 0 {
		if err := exec.Command("chown", "-R", "postgres", s.dir).Run(); err != nil {
			return err
		}
	}
	return s.run("initdb", "--no-sync", "--auth=scram-sha-256", "--pwfile=password", "--username=arbitre", "--encoding=UTF8", "--locale=C")
}

// Start starts the server again, and waits until it answers.
func (s *Server) Start() error {
	return s.run("pg_ctl", "start", "--log=log", fmt.Sprintf("--options=-h 127.0.0.1 -p %d -k ''", s.port))
}

// Crash stops the server with no warning to its clients and no checkpoint.
func (s *Server) Crash() error { return s.run("pg_ctl", "stop", "--mode=immediate") }

// Close stops the server if it runs, and deletes it.
func (s *Server) Close() error {
	_ = s.Crash()
	return os.RemoveAll(s.dir)
}

func (s *Server) run(program string, args ...string) error {
	line := append([]string{filepath.Join(s.programs, program), "--pgdata=data"}, args...)
	if os.Getuid() == 0 { // PostgreSQL refuses to run as root
		line = append([]string{"runuser", "-u", "postgres", "--"}, line...)
	}
	cmd := exec.Command(line[0], line[1:]...)
	cmd.Dir = s.dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, out)
	}
	return nil
}
