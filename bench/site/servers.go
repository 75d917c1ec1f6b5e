package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"

	"github.com/arbitre-club/arbitre/internal/web"
)

// serve prints its address, then answers until its standard input closes.
func serve(ctx context.Context, role, dir string) error {
	handler := http.FileServer(http.Dir(dir))
	if role == "site" {
		c, err := openClub(ctx, dir)
		if err != nil {
			return err
		}
		defer c.Close()
		if handler, err = web.New(web.Config{Club: c}); err != nil {
			return err
		}
	}
	server := httptest.NewServer(handler)
	defer server.Close()
	fmt.Println(server.URL)
	_, err := io.Copy(io.Discard, os.Stdin)
	return err
}

type process struct {
	address string
	stop    func()
}

// start runs this program again as a server.
func start(ctx context.Context, role, dir string) (p process, err error) {
	self, err := os.Executable()
	if err != nil {
		return p, err
	}
	cmd := exec.CommandContext(ctx, self, "-serve", role, "-dir", dir)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	if err != nil {
		return p, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return p, err
	}
	if err := cmd.Start(); err != nil {
		return p, err
	}
	p.stop = func() {
		in.Close()
		_ = cmd.Wait() // it has reported any failure on standard error
	}
	_, err = fmt.Fscanln(out, &p.address)
	return p, err
}
