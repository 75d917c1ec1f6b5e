package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"time"
)

const (
	// shutdownGrace is how long requests in progress may take once the server is told to stop.
	shutdownGrace = 10 * time.Second
	// nearPorts is how many ports are tried in order, so that the address is the same from day to day.
	nearPorts = 20
)

// ListenNear listens at an address, or if its port is taken, at another port.
func ListenNear(at netip.AddrPort) (net.Listener, error) {
	for i := range uint16(nearPorts) {
		address := netip.AddrPortFrom(at.Addr(), at.Port()+i).String()
		if shared(address) {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", netip.AddrPortFrom(at.Addr(), 0).String())
}

// shared reports whether another program answers at an address. Unlike Linux, Windows
// and macOS would let it be taken from a program that listens on every address.
func shared(address string) bool {
	if runtime.GOOS == "linux" {
		return false
	}
	conn, err := net.DialTimeout("tcp", address, 100*time.Millisecond)
	return err == nil && conn.Close() == nil
}

func addressOf(a net.Addr) netip.AddrPort {
	at, _ := netip.ParseAddrPort(a.String()) // a TCP address always parses
	return at
}

func origin(at netip.AddrPort) string { return "http://" + at.String() }

// serve answers on a listener until ctx ends.
func serve(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return shutDown(server)
	}
}

func shutDown(server *http.Server) error {
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
