// Package matrixgame solves a zero-sum game whose options come and go.
//
// It is a dense simplex made for a double oracle: each solution starts from the
// last, and degenerate games do not stall it. The same calls give the same bits
// on every processor.
package matrixgame

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// A Player is [First] or [Second].
type Player int

// The two players.
const (
	First Player = iota
	Second
)

// Other returns the player's opponent.
func (p Player) Other() Player { return 1 - p }

// Payoffs returns what p wins, from -1 to 1, by playing an option against each
// of the opponent's. The opponent loses as much. The game keeps neither slice.
type Payoffs func(p Player, option int, against []int) []float64

// A Pick is an option and how often to play it.
type Pick struct {
	Option int
	Weight float64
}

// shift makes every payoff to the first player positive, so that the game is
// the programme: maximise Σy with (payoffs + shift)·y ≤ 1 and y ≥ 0.
const shift = 2

// signs turn a constraint of the programme into one of its dual.
var signs = [...]float64{First: 1, Second: -1}

// A Game is a matrix game between options that the caller numbers. Each player
// needs at least one before [Game.Solve].
type Game struct {
	tableau
	payoffs Payoffs
	random  *rand.Rand
}

// New returns a game in which nobody has an option yet.
func New(payoffs Payoffs) *Game {
	return &Game{payoffs: payoffs, random: rand.New(rand.NewPCG(0, 0))}
}

// options returns a player's options, in play or idle.
func (g *Game) options(p Player) []int {
	options, _ := find(p, g.rows)
	more, _ := find(p, g.columns)
	return append(options, more...)
}

// find returns the options of p among labels, and where each stands.
func find(p Player, labels []label) (options, places []int) {
	for place, l := range labels {
		if l.player == p {
			options, places = append(options, l.id), append(places, place)
		}
	}
	return options, places
}

// Add gives a player options that they do not have yet. They start idle.
func (g *Game) Add(p Player, options []int) {
	g.face(p)
	played, rows := find(p.Other(), g.rows)
	idle, columns := find(p.Other(), g.columns)
	against := slices.Concat(played, idle)
	offset := float64(signs[p] * shift)
	for _, option := range options {
		payoffs := g.payoffs(p, option, against)
		row, last := g.appendRow(label{p, option}, signs[p]), len(g.rows)-1
		for k, j := range columns {
			row[j] = payoffs[len(played)+k] + offset
		}
		for k, i := range rows {
			factor := payoffs[k] + offset
			subtract(row, g.row(i), factor)
			g.values[last] -= float64(factor * g.values[i])
		}
	}
}

// Idle returns the options that a player can lose without upsetting the
// equilibrium, starting with those that come nearest to being played.
func (g *Game) Idle(p Player) []int {
	labels, shortfalls := g.columns, g.costs
	if p == g.facing {
		labels, shortfalls = g.rows, g.values
	}
	options, places := find(p, labels)
	slices.SortStableFunc(places, func(i, j int) int { return cmp.Compare(shortfalls[i], shortfalls[j]) })
	for k, place := range places {
		options[k] = labels[place].id
	}
	return options
}

// Remove takes away some of a player's [Game.Idle] options.
func (g *Game) Remove(p Player, options []int) {
	for _, option := range options {
		g.face(p)
		g.removeRow(slices.Index(g.rows, label{p, option}))
	}
}

// Reload asks for every payoff again, and keeps the options in play as the next
// starting point. It also clears the rounding error gathered so far.
func (g *Game) Reload() {
	leaving, _ := find(g.facing, g.columns)
	entering, _ := find(g.facing.Other(), g.rows)
	g.restart()
	rows := make([]int, len(leaving))
	for k, option := range leaving {
		rows[k] = slices.Index(g.rows, label{g.facing, option})
	}
	for _, option := range entering {
		c := slices.Index(g.columns, label{g.facing.Other(), option})
		size := func(i int) float64 { return math.Abs(g.row(i)[c]) }
		r := slices.MaxFunc(rows, func(i, j int) int { return cmp.Compare(size(i), size(j)) })
		if size(r) > smallestPivot {
			g.pivot(r, c)
			rows = slices.DeleteFunc(rows, func(i int) bool { return i == r })
		}
	}
}

// restart rebuilds the tableau with every option idle.
func (g *Game) restart() {
	p := g.facing
	mine, theirs := g.options(p), g.options(p.Other())
	g.tableau = tableau{facing: p, cells: g.cells[:0], spare: g.spare}
	for _, option := range theirs {
		g.columns, g.costs = append(g.columns, label{p.Other(), option}), append(g.costs, -signs[p])
	}
	g.Add(p, mine)
}

// Mix returns a player's side of the equilibrium that [Game.Solve] found, in
// order of option. The weights add up to 1.
func (g *Game) Mix(p Player) (mix []Pick) {
	labels, weights := g.rows, g.values
	if p == g.facing {
		labels, weights = g.columns, g.costs
	}
	total := 0.0
	for i, l := range labels {
		if l.player == p && weights[i] > 10*tolerance {
			mix = append(mix, Pick{l.id, weights[i]})
			total += weights[i]
		}
	}
	for i := range mix {
		mix[i].Weight /= total
	}
	slices.SortFunc(mix, func(a, b Pick) int { return cmp.Compare(a.Option, b.Option) })
	return mix
}
