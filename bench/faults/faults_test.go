package main

import (
	"errors"
	"os"
	"runtime"
	"testing"

	"github.com/arbitre-club/arbitre/internal/store/pgtest"
)

// TestTrials runs each trial briefly. A trial fails on any loss or unclear error; times are not judged here.
func TestTrials(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the trials use Linux's tools")
	}
	l, err := newLab(t.Context(), size{kills: 8, players: 64, connections: 16, readers: 2, seasons: 1, perSeason: 1, visits: 1, fighters: 6}, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.close() })
	for _, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			t.Parallel()
			table, err := l.try(t.Context(), trial)
			if errors.Is(err, pgtest.ErrNotInstalled) && os.Getenv("CI") != "true" {
				t.Skip(err)
			}
			if err != nil {
				t.Fatal(err)
			}
			t.Log(table)
		})
	}
}
