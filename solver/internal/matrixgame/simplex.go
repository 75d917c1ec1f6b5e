package matrixgame

import (
	"context"
	"errors"
	"math"
	"slices"
)

const (
	// tolerance is how far below zero rounding may leave a value or a cost.
	tolerance = 1e-13

	// smallestPivot is the size under which a cell may be rounding error.
	smallestPivot = 1e-8

	// firstNudge is the size of the perturbation that breaks ties in the first
	// pass. It shrinks with each pass, until it no longer hides the optimum.
	firstNudge = 1e-8

	maxPasses     = 20
	pivotsPerLine = 50 // what one pass may spend for each row and column
)

// ErrStalled reports that rounding error kept the simplex from an optimum.
var ErrStalled = errors.New("the simplex stalled")

// Solve finds an equilibrium, starting from the last one. Its error is the
// context's or [ErrStalled].
func (g *Game) Solve(ctx context.Context) error {
	err := g.optimise(ctx)
	if errors.Is(err, ErrStalled) {
		g.restart()
		err = g.optimise(ctx)
	}
	return err
}

// optimise makes the programme and its dual feasible in turn, until both are.
func (g *Game) optimise(ctx context.Context) error {
	nudge := firstNudge
	for range maxPasses {
		if feasible(g.values) {
			if feasible(g.costs) {
				return nil
			}
			g.face(g.facing.Other())
		}
		if err := g.dualSimplex(ctx, nudge); err != nil {
			return err
		}
		nudge /= 8
	}
	return ErrStalled
}

func feasible(values []float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return !(v >= -tolerance) })
}

// dualSimplex pivots until no value is negative. It steers by a copy of the
// costs, made positive so that it can start anywhere, and nudged at random so
// that no two columns tie: ties are what make a degenerate game stall.
func (g *Game) dualSimplex(ctx context.Context, nudge float64) error {
	guide := make([]float64, len(g.costs))
	for j, cost := range g.costs {
		guide[j] = math.Abs(cost) + float64(nudge*(1+float64(g.random.Float64())))
	}
	for range pivotsPerLine * (len(g.rows) + len(g.columns)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		r := g.steepestRow()
		if r < 0 {
			return nil
		}
		c := enteringColumn(g.row(r), guide)
		if c < 0 {
			break
		}
		guide[c] = max(guide[c], 0)
		g.pivot(r, c)
		eliminate(guide, g.row(r), c)
	}
	return ErrStalled
}

// steepestRow returns the row whose value is most negative for the length of
// its edge, or -1 if none is negative.
func (t *tableau) steepestRow() int {
	best, steepest := -1, 0.0
	for i, value := range t.values {
		if value < -tolerance {
			if slope := value * value / (1 + squares(t.row(i))); slope > steepest {
				best, steepest = i, slope
			}
		}
	}
	return best
}

// enteringColumn is Harris's ratio test: of the columns that keep the costs
// positive within the tolerance, it returns the largest pivot, or -1 if none.
func enteringColumn(row, costs []float64) int {
	step := math.Inf(1)
	for j, cost := range costs {
		if room := max(cost, 0) + tolerance/2; -row[j]*step > room && -row[j] > smallestPivot {
			step = room / -row[j]
		}
	}
	best, largest := -1, smallestPivot
	for j, cost := range costs {
		if cost <= -row[j]*step && -row[j] > largest {
			best, largest = j, -row[j]
		}
	}
	return best
}
