package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/layout"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
)

// widestName is the room a name has in a bracket, in terminal cells.
const widestName = 22

// bracketBlocks draw a tournament's bracket in text: one tree, or in a double elimination one for each stage.
func bracketBlocks(t club.Tournament, p *locale.Printer) (blocks []document.Block) {
	b := t.Bracket()
	draw := func(last tournament.Slot) document.Block {
		tree := textTree{t: t, p: p, bracket: b, cells: map[[2]int]treeCell{}}
		tree.put(last.Round+1, tree.fork(last), treeCell{label: shorten(t.Name(last.Winner))})
		return document.Code(tree.String())
	}
	for _, stage := range []tournament.Stage{tournament.Main, tournament.Losers, tournament.GrandFinal} {
		rounds := b.Rounds(stage)
		if len(rounds) == 0 {
			continue
		}
		if t.Traits().SecondChance {
			blocks = append(blocks, document.Heading(p.T("bracket.stage_"+string(stage))))
		}
		if stage != tournament.GrandFinal {
			rounds = rounds[len(rounds)-1:]
		}
		for _, round := range rounds {
			if last := round[0]; !last.Return || last.Sides[0] != 0 {
				blocks = append(blocks, draw(last))
			}
		}
	}
	return blocks
}

// A textTree has a column for each round, which holds the sides of its matches,
// each on a line that a fork joins to its opponent's.
type textTree struct {
	t       club.Tournament
	p       *locale.Printer
	bracket tournament.Bracket
	cells   map[[2]int]treeCell // by column and line
	columns int
	lines   int // taken so far, with a blank after each
}

type treeCell struct {
	label string
	edge  string // the fork's part, at its right
	side  bool   // a line runs from the label to the edge
}

func (tree *textTree) put(column, line int, cell treeCell) {
	tree.cells[[2]int{column, line}], tree.columns = cell, max(tree.columns, column)
}

// fork draws a slot with all that leads to it within its stage, and returns the line that its winner takes.
func (tree *textTree) fork(slot tournament.Slot) int {
	var lines [2]int
	for side, corner := range []string{"┐", "┘"} {
		if from := tree.bracket.Origin(slot, side); from.Slot.Stage == slot.Stage && !slot.Return {
			lines[side] = tree.fork(tree.bracket.At(slot.From[side].Slot))
		} else {
			lines[side], tree.lines = tree.lines, tree.lines+2
		}
		tree.put(slot.Round, lines[side], treeCell{label: tree.label(slot, side), edge: corner, side: true})
	}
	middle := (lines[0] + lines[1]) / 2
	for line := lines[0] + 1; line < lines[1]; line++ {
		tree.put(slot.Round, line, treeCell{edge: "│"})
	}
	tree.put(slot.Round, middle, treeCell{label: tree.boxName(slot), edge: "├"})
	return middle
}

// boxName is what the losers' bracket calls a match by, if it calls it by a number.
func (tree *textTree) boxName(slot tournament.Slot) string {
	if !tree.t.Traits().SecondChance || slot.Stage != tournament.Main || slot.Round == layout.Depth(tree.t.FieldSize()) {
		return ""
	}
	return tree.p.T("bracket.box", locale.Int("round", slot.Round), locale.Int("match", slot.Index+1))
}

func (tree *textTree) label(slot tournament.Slot, side int) string {
	switch entrant := slot.Sides[side]; {
	case slot.Vacant(side):
		return tree.p.T("cli_club.nobody")
	case entrant == 0:
		return tree.p.Say(story.Expected(tree.t.Tournament, tree.bracket, slot, side))
	case slot.Round == 1:
		return shorten(strconv.Itoa(tree.t.Entrant(entrant).Seed) + " " + tree.t.Name(entrant))
	default:
		return shorten(tree.t.Name(entrant))
	}
}

func (tree *textTree) String() string {
	widths := map[int]int{}
	for at, cell := range tree.cells {
		widths[at[0]] = max(widths[at[0]], uniseg.StringWidth(cell.label)+3)
	}
	lines := make([]string, tree.lines-1)
	for y := range lines {
		for column := 1; column <= tree.columns; column++ {
			switch cell, width := tree.cells[[2]int{column, y}], widths[column]; {
			case width == 0:
			case column == tree.columns:
				lines[y] += " " + cell.label
			case !cell.side:
				lines[y] += strings.Repeat(" ", width-1-uniseg.StringWidth(cell.label)) + cell.label + " " + cmp.Or(cell.edge, " ")
			case cell.label == "":
				lines[y] += strings.Repeat("─", width) + cell.edge
			default:
				lines[y] += " " + cell.label + " " + strings.Repeat("─", width-2-uniseg.StringWidth(cell.label)) + cell.edge
			}
		}
		lines[y] = strings.TrimRight(lines[y], " ")
	}
	return strings.Join(lines, "\n")
}

func shorten(text string) string {
	if uniseg.StringWidth(text) <= widestName {
		return text
	}
	kept := ""
	for letters := uniseg.NewGraphemes(text); letters.Next() && uniseg.StringWidth(kept)+letters.Width() < widestName; {
		kept += letters.Str()
	}
	return kept + "…"
}
