package cli

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/record"
)

func TestTwentyCommandsAtOnceLoseNothing(t *testing.T) {
	dir := t.TempDir()
	arbitre := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "arbitre", append([]string{"--data", dir, "--lang", "en"}, args...)...)
		var stderr strings.Builder
		cmd.Stderr = &stderr
		out, err := cmd.Output()
		if err != nil {
			t.Errorf("%v: %v: %s", args, err, &stderr)
		}
		return string(out)
	}
	together := func(command func(hero string) []string) {
		var wg sync.WaitGroup
		for i := range 20 {
			wg.Go(func() { arbitre(command(fmt.Sprint("Hero ", i))...) })
		}
		wg.Wait()
	}
	// The first twenty also race to make the club.
	together(func(hero string) []string { return []string{"player", "add", hero} })
	arbitre("tournament", "new", "cup", "--format", "swiss")
	together(func(hero string) []string { return []string{"tournament", "enter", "cup", hero} })
	arbitre("tournament", "draw", "cup")
	together(func(hero string) []string {
		return []string{"tournament", "orders", "cup", hero, "5 6 3 4 3 / 3 4 5 1 5"}
	})
	arbitre("tournament", "close", "cup")

	var state record.State
	if err := json.Unmarshal([]byte(arbitre("tournament", "show", "cup", "--json")), &state); err != nil {
		t.Fatal(err)
	}
	replayed := 0
	for _, m := range state.Matches {
		if m.Attempt == 2 {
			replayed++
		}
	}
	if replayed != 10 {
		t.Errorf("%d duels between equal orders were replayed, want all 10", replayed)
	}
}

func TestEveryCommandHasItsHelpInBothLanguages(t *testing.T) {
	for _, lang := range locale.Languages() {
		a := &app{p: locale.NewPrinter(lang, nil)}
		var visit func(*cobra.Command)
		visit = func(cmd *cobra.Command) {
			if help := a.help(cmd); cmd.Short == "" || strings.Contains(help, "⟦") || strings.Contains(help, "<no value>") {
				t.Errorf("%s, in %s:\n%s", cmd.CommandPath(), lang, help)
			}
			for _, sub := range cmd.Commands() {
				visit(sub)
			}
		}
		visit(a.rootCommand())
	}
}
