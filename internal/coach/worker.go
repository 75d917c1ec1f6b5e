package coach

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/arbitre-club/arbitre/solver"
)

// lookEvery is how often an idle worker asks whether the club has changed.
const lookEvery = 2 * time.Second

// A Club tells the coach what the house may have to play.
type Club interface {
	// Revision changes whenever the club does.
	Revision(context.Context) (int64, error)
	// HouseDuels returns budgets that the house may meet, most pressing first.
	// An empty id stands for every tournament.
	HouseDuels(ctx context.Context, id string) ([]Pair, error)
}

// Run does the background work, one job at a time, and returns nil once ctx is
// done. It is called once.
func (c *Coach) Run(ctx context.Context, club Club) error {
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	house := houseNeeds{revision: -1}
	for ctx.Err() == nil {
		if err := house.refresh(ctx, club); err != nil && ctx.Err() == nil {
			c.log.WarnContext(ctx, "the house's duels could not be listed", "error", err)
		}
		house.ask(c)
		if j, ok := c.queue.next(); ok {
			c.work(ctx, j)
			continue
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		case <-c.queue.wake:
		}
	}
	return nil
}

// houseNeeds is what the house lacks, as of one revision of the club.
type houseNeeds struct {
	revision int64
	lacking  []Pair
}

func (h *houseNeeds) refresh(ctx context.Context, club Club) error {
	revision, err := club.Revision(ctx)
	if err != nil || revision == h.revision {
		return err
	}
	h.revision = revision
	h.lacking, err = club.HouseDuels(ctx, "")
	return err
}

// ask queues as much as there is room for.
func (h *houseNeeds) ask(c *Coach) {
	n := min(len(h.lacking), room[forHouse])
	var rest []Pair
	for _, pair := range h.lacking[:n] {
		if c.askSolution(Solvable(pair), forHouse) {
			rest = append(rest, pair)
		}
	}
	h.lacking = append(rest, h.lacking[n:]...)
}

func (c *Coach) work(ctx context.Context, j job) {
	start := time.Now()
	done := j.run(ctx)
	if ctx.Err() != nil {
		return
	}
	c.outcomes.Add(j.key, done)
	if done.err != nil {
		c.log.ErrorContext(ctx, "the coach failed", "job", j.key, "error", done.err)
	}
	c.log.DebugContext(ctx, "the coach finished", "job", j.key, "duration", time.Since(start))
	debug.FreeOSMemory() // a search takes many times what the server otherwise needs
}

// askSolution queues a pair that the solver takes on, and reports whether its
// solution is still to come. If the queue is full, asking again will queue it.
func (c *Coach) askSolution(pair Pair, r rank) (pending bool) {
	pair, _ = ordered(pair)
	key := fmt.Sprint("solve ", pair)
	if last, _ := c.outcomes.Get(key); last.err != nil || c.Has(pair) {
		return false
	}
	c.queue.add(job{key: key, run: func(ctx context.Context) outcome {
		_, err := c.Solve(ctx, pair, solver.Options{})
		return outcome{err: err}
	}}, r)
	return true
}
