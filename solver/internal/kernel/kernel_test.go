package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// paths are the routines that this processor was given, and the portable ones.
func paths() []path {
	return []path{
		{"chosen", shuffled, listed, accumulate},
		{"portable", shuffledPortable, listedPortable, accumulatePortable},
	}
}

type path struct {
	name       string
	shuffled   func([]Score, []Block, *Orders)
	listed     func([]Score, []Block, []Orders)
	accumulate func([]Mean, []Score, float64)
}

// spread deals a budget over a random number of rounds, so that the heaps that
// could overflow a byte are as common as the even orders that tie.
func spread(r *rand.Rand, b duel.Budget) Orders {
	o := Orders{1, 1, 1, 1, 1, 1, 1, 1, 1, 1}
	for line, total := range []int{b.Attack, b.Defence} {
		rounds := r.Perm(duel.Rounds)[:1+r.IntN(duel.Rounds)]
		for range total - duel.Rounds {
			o[line*duel.Rounds+rounds[r.IntN(len(rounds))]]++
		}
	}
	return o
}

func randomTable(r *rand.Rand, b duel.Budget, n int) (t Table) {
	for range n {
		t.Append(spread(r, b))
	}
	return t
}

func allShuffles(o Orders, from int) (all []Orders) {
	if from == duel.Rounds {
		return []Orders{o}
	}
	for i := from; i < duel.Rounds; i++ {
		s := o
		s[from], s[i] = s[i], s[from]
		s[duel.Rounds+from], s[duel.Rounds+i] = s[duel.Rounds+i], s[duel.Rounds+from]
		all = append(all, allShuffles(s, from+1)...)
	}
	return all
}

func refereed(t Table, others []Orders) []Score {
	scores := make([]Score, len(t.Blocks))
	for i := range t.Len {
		for _, other := range others {
			switch duel.Resolve(t.At(i).Unpack(), other.Unpack()).Winner {
			case rules.A:
				scores[i/Lanes].Wins[i%Lanes]++
			case rules.B:
				scores[i/Lanes].Losses[i%Lanes]++
			case rules.Nobody:
			}
		}
	}
	return scores
}

func TestEveryPathAgreesWithTheRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	budgets := []duel.Budget{
		{Attack: 5, Defence: 5}, {Attack: 8, Defence: 7}, duel.StartingBudget(),
		{Attack: MaxAttack, Defence: 5}, {Attack: MaxAttack, Defence: 35}, {Attack: 9, Defence: MaxDefence},
	}
	for _, mine := range budgets {
		for _, theirs := range budgets {
			for range 8 {
				table, other := randomTable(r, mine, 2*Lanes), spread(r, theirs)
				list := make([]Orders, r.IntN(MaxListed+1))
				for i := range list {
					list[i] = spread(r, theirs)
				}
				wantShuffled, wantListed := refereed(table, allShuffles(other, 0)), refereed(table, list)
				for _, p := range paths() {
					got := make([]Score, len(table.Blocks))
					if p.shuffled(got, table.Blocks, &other); !slices.Equal(got, wantShuffled) {
						t.Fatalf("%s: %v against shuffles of %v: got %v, want %v", p.name, mine, other, got, wantShuffled)
					}
					if p.listed(got, table.Blocks, list); !slices.Equal(got, wantListed) {
						t.Fatalf("%s: %v against a list of %v: got %v, want %v", p.name, mine, theirs, got, wantListed)
					}
				}
			}
		}
	}
}

func TestEveryPathAccumulatesToTheSameBits(t *testing.T) {
	for _, p := range paths() {
		r := rand.New(rand.NewPCG(3, 4))
		got, want, scores := make([]Mean, 3), make([]Mean, 3), make([]Score, 3)
		for range 50 {
			weight := r.Float64()
			for i := range len(scores) * Lanes {
				b, lane, wins, losses := i/Lanes, i%Lanes, uint8(r.Uint32()), uint8(r.Uint32())
				scores[b].Wins[lane], scores[b].Losses[lane] = wins, losses
				want[b].Wins[lane] += float64(weight * float64(wins))
				want[b].Losses[lane] += float64(weight * float64(losses))
			}
			p.accumulate(got, scores, weight)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", p.name, got, want)
		}
	}
}

func BenchmarkDuels(b *testing.B) {
	r := rand.New(rand.NewPCG(5, 6))
	table, other := randomTable(r, duel.StartingBudget(), 4096), spread(r, duel.StartingBudget())
	list, scores := allShuffles(other, 0), make([]Score, len(table.Blocks))
	measure := func(name string, play func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				play()
			}
			b.ReportMetric(float64(b.N)*float64(table.Len*Shuffles)/b.Elapsed().Seconds()/1e6, "Mduels/s")
		})
	}
	for _, p := range paths() {
		measure("shuffled/"+p.name, func() { p.shuffled(scores, table.Blocks, &other) })
		measure("listed/"+p.name, func() { p.listed(scores, table.Blocks, list) })
	}
	measure("rules", func() { refereed(table, list) })
}
