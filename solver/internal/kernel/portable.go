package kernel

import (
	"encoding/binary"

	"github.com/arbitre-club/arbitre/rules/duel"
)

// A word holds a figure for each of eight lanes, one to a byte. A negative figure
// borrows from its neighbour, which does no harm: words are only added together
// until [positive] lifts every figure above zero and pays the borrows back.
type word uint64

const (
	wordLanes      = 8
	ones      word = 0x0101010101010101
	tops           = ones << 7
)

func load(lanes []uint8) word { return word(binary.LittleEndian.Uint64(lanes)) }

// positive returns 1 for each figure above zero, and 0 for the others.
func positive(w word) word { return (w + (tops - ones)) >> 7 & ones }

// excess returns a less b, but never below zero, for figures from 0 to 127.
func excess(a, b word) word {
	difference := (a | tops) - b
	fits := difference & tops
	return difference & (fits - fits>>7)
}

// A clash is some of my rounds played against as many of theirs.
type clash struct {
	rounds, sum  word // my lead in rounds taken and in DAs
	mine, theirs word // each side's best DA
}

// play sets my round i, in the eight lanes from the given one, against their round j.
func play(block *Block, lane, i int, other *Orders, j int) clash {
	mine := excess(load(block[i][lane:]), word(other[duel.Rounds+j])*ones)
	theirs := excess(word(other[j])*ones, load(block[duel.Rounds+i][lane:]))
	return clash{positive(mine-theirs) - positive(theirs-mine), mine - theirs, mine, theirs}
}

// and joins the clashes of different rounds.
func (c clash) and(d clash) clash {
	return clash{c.rounds + d.rounds, c.sum + d.sum, c.mine + excess(d.mine, c.mine), c.theirs + excess(d.theirs, c.theirs)}
}

// won returns 1 in each lane whose five rounds win the duel. Leading at one step
// is worth a point at the step before, which matters only if that one is level.
func (c clash) won() word { return positive(c.rounds + positive(c.sum+positive(c.mine-c.theirs))) }

// lost is the converse of won.
func (c clash) lost() word { return positive(positive(positive(c.theirs-c.mine)-c.sum) - c.rounds) }

func (s *Score) store(lane int, wins, losses word) {
	binary.LittleEndian.PutUint64(s.Wins[lane:], uint64(wins))
	binary.LittleEndian.PutUint64(s.Losses[lane:], uint64(losses))
}

// deals are the ten ways to set three of their rounds against my first three,
// and the other two against my last two.
var deals = [...][duel.Rounds]uint8{
	{0, 1, 2, 3, 4}, {0, 1, 3, 2, 4}, {0, 1, 4, 2, 3}, {0, 2, 3, 1, 4}, {0, 2, 4, 1, 3},
	{0, 3, 4, 1, 2}, {1, 2, 3, 0, 4}, {1, 2, 4, 0, 3}, {1, 3, 4, 0, 2}, {2, 3, 4, 0, 1},
}

func shuffledPortable(scores []Score, blocks []Block, other *Orders) {
	var grid [duel.Rounds][duel.Rounds]clash // by their round, then mine
	for b := range blocks {
		for lane := 0; lane < Lanes; lane += wordLanes {
			for j := range grid {
				for i := range grid[j] {
					grid[j][i] = play(&blocks[b], lane, i, other, j)
				}
			}
			wins, losses := playShuffles(&grid)
			scores[b].store(lane, wins, losses)
		}
	}
}

// playShuffles puts the 120 duels together from the 25 clashes they share.
func playShuffles(grid *[duel.Rounds][duel.Rounds]clash) (wins, losses word) {
	for _, deal := range &deals {
		p, q, r := &grid[deal[0]], &grid[deal[1]], &grid[deal[2]]
		u, v := &grid[deal[3]], &grid[deal[4]]
		tails := [...]clash{u[3].and(v[4]), v[3].and(u[4])}
		for range 3 {
			heads := [...]clash{p[0].and(q[1]).and(r[2]), p[0].and(r[1]).and(q[2])}
			for i := range uint(4) {
				all := heads[i/2].and(tails[i%2])
				wins, losses = wins+all.won(), losses+all.lost()
			}
			p, q, r = q, r, p
		}
	}
	return wins, losses
}

func listedPortable(scores []Score, blocks []Block, others []Orders) {
	for b := range blocks {
		for lane := 0; lane < Lanes; lane += wordLanes {
			var wins, losses word
			for o := range others {
				var all clash
				for i := range duel.Rounds {
					all = all.and(play(&blocks[b], lane, i, &others[o], i))
				}
				wins, losses = wins+all.won(), losses+all.lost()
			}
			scores[b].store(lane, wins, losses)
		}
	}
}

func accumulatePortable(means []Mean, scores []Score, weight float64) {
	for b := range scores {
		mean, score := &means[b], &scores[b]
		for lane := range Lanes {
			// The conversions forbid a fused multiply-add, which rounds otherwise.
			mean.Wins[lane] += float64(weight * float64(score.Wins[lane]))
			mean.Losses[lane] += float64(weight * float64(score.Losses[lane]))
		}
	}
}
