package solver

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/arbitre-club/arbitre/solver/internal/kernel"
)

// chunk is the number of blocks that a core takes at a time. Their orders,
// scores and means fit its nearest cache.
const chunk = 32

// inParallel calls work(0) to work(n-1) on all cores, until the context ends.
func inParallel(ctx context.Context, n int, work func(i int)) error {
	var next atomic.Int64
	worker := func() {
		for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) - 1 {
		helpers.Go(worker)
	}
	worker()
	helpers.Wait()
	return ctx.Err()
}

// A play is orders that are shuffled and played with some probability.
type play struct {
	orders kernel.Orders
	p      float64

	scores []kernel.Score // if not nil, where to keep the table's scores against the orders
	known  bool           // whether they are there already
}

// A rating holds the odds of each set of orders in a table against one mix.
type rating []kernel.Mean

func (r rating) odds(i int) Odds {
	mean, lane := &r[uint(i)/kernel.Lanes], uint(i)%kernel.Lanes
	return Odds{Win: mean.Wins[lane], Loss: mean.Losses[lane]}
}

// best returns the first of n sets of orders that nothing after it betters.
func (r rating) best(n int) (index int) {
	best := r.odds(0)
	for i := 1; i < n; i++ {
		if odds := r.odds(i); odds.compare(best) > 0 {
			index, best = i, odds
		}
	}
	return index
}

// sweep rates every set of orders in a table against a mix. Each sum is made by
// one core in the order of the mix, so their number does not change a bit of it.
func (r rating) sweep(ctx context.Context, table *kernel.Table, mix []play) error {
	return inParallel(ctx, (len(table.Blocks)+chunk-1)/chunk, func(c int) {
		from, to := c*chunk, min((c+1)*chunk, len(table.Blocks))
		scratch := make([]kernel.Score, to-from)
		clear(r[from:to])
		for _, other := range mix {
			scores := scratch
			if other.scores != nil {
				scores = other.scores[from:to]
			}
			if !other.known {
				kernel.Shuffled(scores, table.Blocks[from:to], other.orders)
			}
			kernel.Accumulate(r[from:to], scores, other.p/kernel.Shuffles)
		}
	})
}

// edges returns [Odds.edge] for the first n sets of orders, reusing a buffer.
func (r rating) edges(buffer []float64, n int, replayChance float64) []float64 {
	edges := slices.Grow(buffer[:0], n)[:n]
	for i := range edges {
		edges[i] = r.odds(i).edge(replayChance)
	}
	return edges
}
