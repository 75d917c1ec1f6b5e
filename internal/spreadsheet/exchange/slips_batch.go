package exchange

import (
	"maps"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/slips"
	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A slipBatch is a sheet's rows, being sorted into the matches that they are about.
type slipBatch struct {
	reader
	t        club.Tournament
	pad      slips.Pad
	round    int // 0 unless it was asked for
	matches  []*tournament.Match
	matchOf  map[int]*tournament.Match // by entrant
	lines    map[int]line              // by entrant
	entrants map[string]int            // by the key of their name
	unknown  map[string]bool           // names that are nobody's
}

// A line is one player's row.
type line struct {
	row   spreadsheet.Row
	half  game.Values
	sound bool // the row is there, and none of its cells was blamed
	empty bool // it says nothing of a game, as in a blank slip
}

func (l line) filled() bool { return l.row.Number != 0 && !l.empty }

func (l line) absent() bool { return l.half.Flag(slips.AbsentBox) }

func newSlipBatch(r reader, t club.Tournament, round int, matches []*tournament.Match) slipBatch {
	batch := slipBatch{
		reader: r, t: t, pad: padOf(t), round: round, matches: matches,
		matchOf: map[int]*tournament.Match{}, lines: map[int]line{}, entrants: map[string]int{}, unknown: map[string]bool{},
	}
	for _, e := range t.Entrants() {
		batch.entrants[names.Key(t.Name(e.Number))] = t.EntrantOf(t.PlayerOf(e.Number))
	}
	for _, m := range matches {
		for _, entrant := range m.Sides {
			if earlier := batch.matchOf[entrant]; entrant != 0 && (earlier == nil || !earlier.Open()) {
				batch.matchOf[entrant] = m
			}
		}
	}
	return batch
}

func (batch slipBatch) moves() ([]club.Move, error) {
	for _, row := range batch.rowsOfRound() {
		batch.place(row)
	}
	var moves []club.Move
	for _, m := range batch.matches {
		if slip, ok := batch.slip(m); ok {
			moves = append(moves, club.Move{Match: m.ID, Move: slip})
		}
	}
	batch.checkRepeat()
	if err := batch.Err(); err != nil {
		return nil, err
	}
	if len(moves) == 0 {
		return nil, refusal.Invalid("import.nothing_filled")
	}
	return moves, nil
}

var digits = lazyregexp.New(`\d+`)

// rowsOfRound sets aside the rows that say they are for another round. That is a
// fault, unless the sheet has a row for the round at hand too.
func (batch slipBatch) rowsOfRound() (rows []spreadsheet.Row) {
	atHand, others := map[int]bool{}, map[int]bool{}
	for _, m := range batch.matches {
		atHand[m.Round] = true
	}
	for _, row := range batch.Rows {
		// A bracket may have two rounds at hand, but a player has only one.
		m := batch.matchOf[batch.entrants[names.Key(row.Get(nameKey))]]
		round, err := strconv.Atoi(digits().FindString(row.Get(roundKey)))
		if err == nil && (!atHand[round] || m != nil && m.Round != round) {
			others[round] = true
		} else {
			rows = append(rows, row)
		}
	}
	for _, round := range slices.Sorted(maps.Keys(others)) {
		if len(rows) == 0 {
			batch.BlameSheet(locale.M("import.other_round", locale.Int("round", round), locale.Int("wanted", batch.roundAtHand())))
		} else {
			batch.Notes = append(batch.Notes, locale.M("import.round_left_out", locale.Int("round", round)))
		}
	}
	return rows
}

func (batch slipBatch) roundAtHand() int { return batch.matches[len(batch.matches)-1].Round }

// place reads a row and gives it to its player's match.
func (batch slipBatch) place(row spreadsheet.Row) {
	l := line{row: row}
	l.half, l.sound = batch.values(row, batch.pad.Boxes().Fields())
	l.empty = l.sound && batch.pad.Blank(l.half)
	name, ok := batch.name(row)
	if !ok {
		return
	}
	entrant, err := batch.find(name)
	if !batch.accept(row, nameKey, err) {
		return
	}
	who, round := locale.Text("name", batch.t.Name(entrant)), locale.Int("round", batch.roundAtHand())
	m, opponent := batch.matchOf[entrant], row.Get(opponentKey)
	switch {
	case (m == nil || m.Unopposed()) && (l.empty || l.absent()):
	case m == nil:
		batch.Blame(row, nameKey, locale.M("import.no_match", who, round))
	case m.Unopposed():
		batch.Notes = append(batch.Notes, batch.Locate(row, "", locale.M("import.bye", who, round)))
	default:
		if drawn := batch.t.Name(m.Opponent(entrant)); opponent != "" && !names.Same(opponent, drawn) {
			batch.Blame(row, opponentKey, locale.M("import.other_opponent", who, locale.Text("drawn", drawn), locale.Excerpt("typed", opponent), locale.Int("round", m.Round)))
		}
		batch.lines[entrant] = l
	}
}

// find looks for near misses of the first few unknown names only: the search is
// slow in a large field, and a file with more is another tournament's.
func (batch slipBatch) find(name string) (int, error) {
	const searched = 20
	if entrant, ok := batch.entrants[names.Key(name)]; ok {
		return entrant, nil
	}
	if len(batch.unknown) == searched {
		return 0, refusal.NotFound("club.no_entrant", locale.Excerpt("name", name), locale.Text("title", batch.t.Title))
	}
	batch.unknown[name] = true
	return batch.t.Find(name)
}

// slip joins a match's two rows, and reports whether they make a slip.
func (batch slipBatch) slip(m *tournament.Match) (slip game.Move, ok bool) {
	lines := [2]line{batch.lineIn(m, 0), batch.lineIn(m, 1)}
	if !lines[0].filled() && !lines[1].filled() {
		return slip, false
	}
	ok = true
	fought := !lines[0].absent() && !lines[1].absent()
	for i, l := range lines {
		switch {
		case l.row.Number == 0 && fought:
			batch.blameMissing(m, i, lines[1-i].row)
			ok = false
		case l.row.Number != 0:
			ok = l.sound && batch.accepts(l, batch.pad.Check(l.half, batch.t.Sheet(m.Sides[i], batch.t.Labels), fought)) && ok
		}
	}
	if !ok {
		return nil, false
	}
	halves := batch.withPenalties(m, [2]game.Values{lines[0].half, lines[1].half})
	slip, side, err := batch.pad.Record(halves, [2]game.Values{batch.t.Sheet(m.Sides[0], batch.t.Labels), batch.t.Sheet(m.Sides[1], batch.t.Labels)})
	ok = batch.accepts(lines[max(side.Index(), 0)], err)
	if ok && batch.round == 0 && !m.Open() && !stands(batch.t, m, halves) {
		batch.Blame(lines[slices.IndexFunc(lines[:], line.filled)].row, "", locale.M("import.would_correct", locale.Int("table", m.Table), locale.Int("round", m.Round)))
	}
	return slip, ok
}

// blameMissing tells of a side with no row, unless a misspelt name accounts for it.
func (batch slipBatch) blameMissing(m *tournament.Match, side int, opponents spreadsheet.Row) {
	name := batch.t.Name(m.Sides[side])
	if len(names.Near(name, slices.Collect(maps.Keys(batch.unknown)))) == 0 {
		batch.Blame(opponents, "", locale.M("import.no_opponent",
			locale.Text("name", name), locale.Text("opponent", batch.t.Name(m.Sides[1-side])), locale.Int("table", m.Table)))
	}
}

func (batch slipBatch) lineIn(m *tournament.Match, side int) line {
	if entrant := m.Sides[side]; batch.matchOf[entrant] == m {
		return batch.lines[entrant]
	}
	return line{}
}

// accepts blames a line for what the game would refuse later, and reports whether there was nothing.
func (batch slipBatch) accepts(l line, err error) bool {
	if refused, ok := refusal.As(err); ok {
		return batch.accept(l.row, refused.Field, err)
	}
	return batch.accept(l.row, "", err)
}
