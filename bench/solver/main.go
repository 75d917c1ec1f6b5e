//go:build unix

// Command solver races the duel solver against the Python baseline, and prints
// a table of wall time, CPU time and peak memory. From the repository's root:
//
//	go run ./bench/solver -baseline "python3 bench/solver/baseline/duel.py"
//
// The baseline needs cc, numpy and highspy. It also checks both sides of each of
// our solutions, and a disagreement fails the run.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

func main() {
	log.SetFlags(0)
	baseline := flag.String("baseline", "python3 bench/solver/baseline/duel.py", "the baseline's `command` line")
	arbitre := flag.String("arbitre", "", "time the duel solve command of this `binary`, rather than package solver alone")
	games := flag.String("games", "21/18v21/18,22/18v21/18", "the pairs of budgets to solve")
	runs := flag.Int("runs", 3, "runs of each program, taken in turn; the table gives the medians")
	solve := flag.String("solve", "", "only solve this pair of budgets, and print the solution")
	flag.Parse()

	var err error
	if *solve != "" {
		err = printSolution(*solve)
	} else {
		err = race{strings.Fields(*baseline), *arbitre, *runs}.printTable(strings.Split(*games, ","))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func parseGame(game string) (a, b duel.Budget, err error) {
	left, right, _ := strings.Cut(game, "v")
	if a, err = duel.ParseBudget(left); err == nil {
		b, err = duel.ParseBudget(right)
	}
	return a, b, err
}

// printSolution is our side of the race, run as a process of its own so that it
// is measured just as the baseline is.
func printSolution(game string) error {
	a, b, err := parseGame(game)
	if err != nil {
		return err
	}
	solution, err := solver.Solve(context.Background(), a, b, solver.Options{})
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(solution)
}

type race struct {
	baseline []string
	arbitre  string
	runs     int
}

func (r race) printTable(games []string) error {
	if r.runs < 1 || len(r.baseline) == 0 {
		return fmt.Errorf("%d runs of baseline %q: want a command and at least one run", r.runs, r.baseline)
	}
	fmt.Println("| Budgets | Program | Wall time | CPU time | Peak memory | A's chance |")
	fmt.Println("| --- | --- | ---: | ---: | ---: | ---: |")
	for _, game := range games {
		a, b, err := parseGame(game)
		if err != nil {
			return err
		}
		if err := r.printRows(a.String(), b.String()); err != nil {
			return fmt.Errorf("%v v %v: %w", a, b, err)
		}
	}
	return nil
}

func (r race) printRows(a, b string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ours := []string{self, "-solve", a + "v" + b}
	if r.arbitre != "" {
		ours = []string{r.arbitre, "duel", "solve", "--budget-a", a, "--budget-b", b, "--no-cache", "--json"}
	}
	results, err := measureInTurn(r.runs, slices.Concat(r.baseline, []string{"solve", a, b}), ours)
	if err != nil {
		return err
	}
	var solution solver.Solution
	for i, name := range []string{"baseline", "Arbitre"} {
		m := results[i]
		if err := json.Unmarshal(m.output, &solution); err != nil {
			return fmt.Errorf("%s's solution: %w", name, err)
		}
		fmt.Printf("| %s v %s | %s | %.2f s | %.2f s | %.0f MB | %.9f |\n", a, b, name, m.wall, m.cpu, m.megabytes, solution.WinA)
	}
	if err := r.check(a, b, results[1].output, solution.WinA); err != nil {
		return err
	}
	theirs, mine := results[0], results[1]
	fmt.Printf("| | ratio | %.1f× | %.1f× | %.1f× | confirmed |\n", theirs.wall/mine.wall, theirs.cpu/mine.cpu, theirs.megabytes/mine.megabytes)
	return nil
}

// check has the baseline try every reply to both sides of a solution.
func (r race) check(a, b string, solution []byte, winA float64) error {
	m, err := measure(slices.Concat(r.baseline, []string{"check", a, b, "/dev/stdin"}), solution)
	if err != nil {
		return err
	}
	var guarantee struct{ A, B float64 }
	if err := json.Unmarshal(m.output, &guarantee); err != nil {
		return fmt.Errorf("the baseline's check: %w", err)
	}
	if math.Abs(guarantee.A-winA) > solver.Tolerance || math.Abs(guarantee.B-(1-winA)) > solver.Tolerance {
		return fmt.Errorf("the baseline finds that our strategies guarantee %+v, want %v and %v", guarantee, winA, 1-winA)
	}
	return nil
}
