//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A measurement is what a process cost, from its start to its exit.
type measurement struct {
	wall, cpu float64 // seconds
	megabytes float64 // peak resident memory
	output    []byte
}

func measure(command []string, input []byte) (measurement, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &stderr
	start := time.Now()
	output, err := cmd.Output()
	if err != nil {
		return measurement{}, fmt.Errorf("%v: %w\n%s", cmd, err, &stderr)
	}
	state := cmd.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024 // only macOS counts in bytes
	}
	return measurement{
		wall: time.Since(start).Seconds(), cpu: (state.UserTime() + state.SystemTime()).Seconds(),
		megabytes: peak / 1e6, output: output,
	}, nil
}

// measureInTurn alternates between commands, so that a busy spell weighs on them
// all, and returns the medians of each.
func measureInTurn(runs int, commands ...[]string) ([]measurement, error) {
	samples := make([][]measurement, len(commands))
	for range runs {
		for i, command := range commands {
			m, err := measure(command, nil)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], m)
		}
	}
	medians := make([]measurement, len(commands))
	for i, sample := range samples {
		var wall, cpu, megabytes []float64
		for _, m := range sample {
			wall, cpu, megabytes = append(wall, m.wall), append(cpu, m.cpu), append(megabytes, m.megabytes)
		}
		medians[i] = measurement{median(wall), median(cpu), median(megabytes), sample[0].output}
	}
	return medians, nil
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
