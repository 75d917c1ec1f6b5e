package matrixgame

import "slices"

// A label names the variable that a row or a column of the tableau stands for.
type label struct {
	player Player
	id     int
}

// A tableau is the game's linear programme in Tucker's condensed form: the
// variable of row i is worth values[i] less its cells times the columns'
// variables, which are zero.
//
// It faces one player, whose options are the constraints: those in play label
// columns, with their weights in costs, and the idle ones label rows. The other
// player's options in play label rows, with their weights in values. Turning it
// to face the other player gives the dual programme, so a single method, the
// dual simplex, does the work of both.
type tableau struct {
	facing        Player
	rows, columns []label
	values, costs []float64
	cells         []float64 // row by row, each padded with zeros to a multiple of stride
	spare         []float64 // where turn writes
}

func padded(n int) int { return (n + stride - 1) / stride * stride }

func (t *tableau) row(i int) []float64 {
	width := padded(len(t.columns))
	return t.cells[i*width:][:width]
}

// appendRow adds a row of zeros, and returns its cells.
func (t *tableau) appendRow(l label, value float64) []float64 {
	t.rows, t.values = append(t.rows, l), append(t.values, value)
	t.cells = append(t.cells, make([]float64, padded(len(t.columns)))...)
	return t.row(len(t.rows) - 1)
}

// removeRow puts the last row in the place of row i.
func (t *tableau) removeRow(i int) {
	last := len(t.rows) - 1
	copy(t.row(i), t.row(last))
	t.rows[i], t.values[i] = t.rows[last], t.values[last]
	t.rows, t.values, t.cells = t.rows[:last], t.values[:last], t.cells[:last*padded(len(t.columns))]
}

// face turns the tableau towards a player, by transposing and negating it.
func (t *tableau) face(p Player) {
	if t.facing == p {
		return
	}
	height, width := padded(len(t.rows)), padded(len(t.columns))
	turned := slices.Grow(t.spare[:0], len(t.columns)*height)[:len(t.columns)*height]
	for j := range t.columns {
		line := turned[j*height:][:height]
		clear(line[len(t.rows):])
		for i := range line[:len(t.rows)] {
			line[i] = -t.cells[i*width+j]
		}
	}
	*t = tableau{
		facing: p, rows: t.columns, columns: t.rows, values: t.costs, costs: t.values,
		cells: turned, spare: t.cells,
	}
}

// pivot exchanges the variables of row r and column c.
func (t *tableau) pivot(r, c int) {
	source := t.row(r)
	inverse := 1 / source[c]
	source[c] = 1
	for j := range source {
		source[j] *= inverse
	}
	t.values[r] *= inverse
	for i := range t.rows {
		target := t.row(i)
		if factor := target[c]; i != r && factor != 0 {
			subtract(target, source, factor)
			target[c] = -factor * inverse
			t.values[i] -= float64(factor * t.values[r])
		}
	}
	eliminate(t.costs, source, c)
	t.rows[r], t.columns[c] = t.columns[c], t.rows[r]
}

// eliminate brings a line of costs up to date with a pivot on column c.
func eliminate(costs, source []float64, c int) {
	factor := costs[c]
	costs[c] = 0
	for j := range costs {
		costs[j] -= float64(factor * source[j])
	}
}
