package kernel

import "github.com/arbitre-club/arbitre/rules/duel"

// A clash is one of my rounds played against one of theirs.
type clash struct {
	lead         int16 // my DA less theirs, and roundWeight for whoever took the round
	mine, theirs uint8 // the two DAs
}

func play(attack, defence, theirAttack, theirDefence uint8) clash {
	mine, theirs := max(int(attack)-int(theirDefence), 0), max(int(theirAttack)-int(defence), 0)
	margin := mine - theirs
	return clash{int16(margin + roundWeight*min(max(margin, -1), 1)), uint8(mine), uint8(theirs)}
}

// and joins the clashes of different rounds.
func (c clash) and(d clash) clash {
	return clash{c.lead + d.lead, max(c.mine, d.mine), max(c.theirs, d.theirs)}
}

// verdict is above zero if five joined rounds are won, and below if lost.
func (c clash) verdict() int {
	return int(c.lead)*roundWeight + int(c.mine) - int(c.theirs)
}

// tally counts verdicts without branching: they cannot be predicted.
type tally struct{ wins, losses uint64 }

func (t tally) add(verdict int) tally {
	return tally{t.wins + uint64(-int64(verdict))>>63, t.losses + uint64(int64(verdict))>>63}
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
		for lane := range Lanes {
			for i := range duel.Rounds {
				attack, defence := blocks[b][i][lane], blocks[b][duel.Rounds+i][lane]
				for j := range duel.Rounds {
					grid[j][i] = play(attack, defence, other[j], other[duel.Rounds+j])
				}
			}
			t := tallyShuffles(&grid)
			scores[b].Wins[lane], scores[b].Losses[lane] = uint8(t.wins), uint8(t.losses)
		}
	}
}

// tallyShuffles puts the 120 duels together from the 25 clashes they share.
func tallyShuffles(grid *[duel.Rounds][duel.Rounds]clash) (t tally) {
	for d := range deals {
		deal := &deals[d]
		p, q, r := &grid[deal[0]], &grid[deal[1]], &grid[deal[2]]
		u, v := &grid[deal[3]], &grid[deal[4]]
		tail, swapped := u[3].and(v[4]), v[3].and(u[4])
		for range 3 {
			head := p[0].and(q[1]).and(r[2])
			t = t.add(head.and(tail).verdict()).add(head.and(swapped).verdict())
			head = p[0].and(r[1]).and(q[2])
			t = t.add(head.and(tail).verdict()).add(head.and(swapped).verdict())
			p, q, r = q, r, p
		}
	}
	return t
}

func listedPortable(scores []Score, blocks []Block, others []Orders) {
	for b := range blocks {
		for lane := range Lanes {
			var t tally
			for o := range others {
				var all clash
				for i := range duel.Rounds {
					d := duel.Rounds + i
					all = all.and(play(blocks[b][i][lane], blocks[b][d][lane], others[o][i], others[o][d]))
				}
				t = t.add(all.verdict())
			}
			scores[b].Wins[lane], scores[b].Losses[lane] = uint8(t.wins), uint8(t.losses)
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
