package matrixgame

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A matrix is a game with the options that each player has been given.
type matrix struct {
	*Game
	cells [][]float64
}

func newMatrix(size int, cell func(i, j int) float64) *matrix {
	m := &matrix{cells: make([][]float64, size)}
	m.fill(cell)
	m.Game = New(m.payoffs)
	return m
}

func (m *matrix) fill(cell func(i, j int) float64) {
	for i := range m.cells {
		m.cells[i] = make([]float64, len(m.cells))
		for j := range m.cells {
			m.cells[i][j] = cell(i, j)
		}
	}
}

func (m *matrix) payoffs(p Player, option int, against []int) (row []float64) {
	for _, other := range against {
		if p == First {
			row = append(row, m.cells[option][other])
		} else {
			row = append(row, -m.cells[other][option])
		}
	}
	return row
}

func (m *matrix) addBoth(from, to int) {
	for option := from; option < to; option++ {
		m.Add(First, []int{option})
		m.Add(Second, []int{option})
	}
}

// solve fails unless the best replies to the two mixes win and lose as much.
func (m *matrix) solve(t *testing.T) {
	t.Helper()
	if err := m.Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	gap := 0.0
	for _, p := range []Player{First, Second} {
		best, mix := math.Inf(-1), m.Mix(p.Other())
		for _, option := range m.options(p) {
			worth := 0.0
			for _, pick := range mix {
				worth += pick.Weight * m.payoffs(p, option, []int{pick.Option})[0]
			}
			best = max(best, worth)
		}
		gap += best
	}
	if !(math.Abs(gap) < 1e-9) {
		t.Fatalf("the best replies are %g apart", gap)
	}
}

func TestGamesAreSolvedAsOptionsComeAndGo(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	sign := func(n int) float64 { return float64(min(max(n, -1), 1)) }
	for name, cell := range map[string]func(i, j int) float64{
		"smooth":       func(_, _ int) float64 { return 2*r.Float64() - 1 },
		"three values": func(_, _ int) float64 { return float64(r.IntN(3) - 1) },
		"mostly level": func(_, _ int) float64 { return float64((r.IntN(41) - 20) / 20) },
		"all level":    func(_, _ int) float64 { return 0 },
		"repeated":     func(i, j int) float64 { return float64((i-j+301)%3 - 1) },
		"Blotto": func(i, j int) float64 {
			return sign(int(sign(i%11-j%11) + sign(i/11-j/11) + sign(j%11+j/11-i%11-i/11)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			const size, step = 120, 20
			m := newMatrix(size, cell)
			for from := 0; from < size; from += step {
				m.addBoth(from, from+step)
				m.solve(t)
				for _, p := range []Player{First, Second} {
					before, idle := m.Mix(p), m.Idle(p)
					m.Remove(p, idle[len(idle)/2:])
					if after := m.Mix(p); len(after) != len(before) {
						t.Fatalf("removing idle options changed the mix from %v to %v", before, after)
					}
				}
				m.solve(t)
			}
			m.fill(func(_, _ int) float64 { return float64(r.IntN(3) - 1) })
			m.Reload()
			m.solve(t)
		})
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	m := newMatrix(2, func(i, j int) float64 { return float64(i ^ j) })
	m.addBoth(0, 2)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := m.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEveryPathRoundsAlike(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for n := 0; n < 40*stride; n += stride {
		got, source, factor := make([]float64, n), make([]float64, n), r.NormFloat64()
		for i := range got {
			got[i], source[i] = r.NormFloat64(), r.NormFloat64()
		}
		want := slices.Clone(got)
		subtract(got, source, factor)
		subtractPortable(want, source, factor)
		if !slices.Equal(got, want) || squares(got) != squaresPortable(want) {
			t.Fatalf("the paths differ on %d cells", n)
		}
	}
}
