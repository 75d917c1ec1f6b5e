//go:build unix

package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/arbitre-club/arbitre/pairing"
)

//go:embed lemon/driver.cpp
var driverSource string

// A lemon is the path of the compiled driver.
type lemon string

func buildLemon(dir string) (lemon, error) {
	path := filepath.Join(dir, "driver")
	cmd := exec.Command("c++", "-O3", "-DNDEBUG", "-w", "-x", "c++", "-", "-o", path, "-llemon")
	cmd.Stdin, cmd.Stderr = strings.NewReader(driverSource), os.Stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("build the LEMON driver, which needs g++ and liblemon-dev: %w", err)
	}
	return lemon(path), nil
}

func (l lemon) pair(f pairing.Field) (run, error) {
	var in bytes.Buffer
	fmt.Fprintln(&in, len(f.Players))
	for _, p := range f.Players {
		fmt.Fprintln(&in, p.Points, len(p.Met))
		for _, opponent := range p.Met {
			fmt.Fprintln(&in, opponent)
		}
	}
	cmd := exec.Command(string(l))
	cmd.Stdin, cmd.Stderr = &in, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return run{}, fmt.Errorf("run the LEMON driver: %w", err)
	}
	var r run
	_, err = fmt.Sscan(string(out), &r.cost.Rematches, &r.cost.SquaredGaps, &r.wall, &r.cpu)
	return r, err
}
