package solver

import (
	"cmp"

	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver/internal/kernel"
)

// Odds are the probabilities of winning and of losing one duel. What is left
// is the probability of a replay.
type Odds struct {
	Win  float64 `json:"win"`
	Loss float64 `json:"loss"`
}

// Replay returns the probability that the duel is replayed.
func (o Odds) Replay() float64 { return max(1-o.Win-o.Loss, 0) }

// Chance returns the probability of winning in the end, when replays are played
// out at the same odds. It is 0.5 if they never end.
func (o Odds) Chance() float64 {
	if o.Win+o.Loss == 0 {
		return 0.5
	}
	return o.Win / (o.Win + o.Loss)
}

// compare orders odds by their chance, then by how often they win at once.
func (o Odds) compare(other Odds) int {
	if mine, theirs := o.Chance(), other.Chance(); mine != theirs {
		return cmp.Compare(mine, theirs)
	}
	return cmp.Compare(o.Win, other.Win)
}

// edge returns what the odds add to the chance that a replay would leave.
func (o Odds) edge(replayChance float64) float64 {
	return float64((1-replayChance)*o.Win) - float64(replayChance*o.Loss)
}

// plus returns o with weight times other added.
func (o Odds) plus(other Odds, weight float64) Odds {
	return Odds{Win: o.Win + float64(weight*other.Win), Loss: o.Loss + float64(weight*other.Loss)}
}

// share returns the odds of so many wins and losses in so many duels.
func share[N uint8 | int | int64](wins, losses, duels N) Odds {
	if duels == 0 {
		return Odds{}
	}
	return Odds{Win: float64(wins) / float64(duels), Loss: float64(losses) / float64(duels)}
}

// AgainstOrders returns the odds of orders against an opponent who picks evenly
// from a list and plays the pick as it stands, unshuffled. It has no limit.
func AgainstOrders(o duel.Orders, list []duel.Orders) Odds {
	var wins, losses int
	for _, other := range list {
		switch duel.Resolve(o, other).Winner {
		case rules.A:
			wins++
		case rules.B:
			losses++
		case rules.Nobody:
		}
	}
	return share(wins, losses, len(list))
}

// AgainstStrategy returns the odds of orders against a strategy. It has no limit.
func AgainstStrategy(o duel.Orders, s Strategy) (odds Odds) {
	// Shuffling either side's rounds comes to the same.
	mine := shuffles(o)
	for _, entry := range s {
		theirs := AgainstOrders(entry.Orders, mine)
		odds = odds.plus(Odds{Win: theirs.Loss, Loss: theirs.Win}, entry.P)
	}
	return odds
}

// shuffles returns every arrangement of the orders' rounds.
func shuffles(o duel.Orders) []duel.Orders {
	all := append(make([]duel.Orders, 0, kernel.Shuffles), o)
	for i := 1; i < duel.Rounds; i++ {
		for _, shuffled := range all {
			for j := range i {
				all = append(all, swapped(shuffled, i, j))
			}
		}
	}
	return all
}

// AgainstRandom returns the exact odds of orders against an opponent who plays
// [RandomOrders] of a budget. Its error is that of [duel.Orders.Check] or, for
// the budget or what the orders spend, of [CheckLimit].
func AgainstRandom(o duel.Orders, opponent duel.Budget) (Odds, error) {
	mine, err := pack(o)
	if err != nil {
		return Odds{}, err
	}
	if err := CheckLimit(opponent); err != nil {
		return Odds{}, err
	}
	var (
		wins, losses, duels int64
		table               kernel.Table
		sizes               [kernel.Lanes]int64
		scores              = make([]kernel.Score, 1)
	)
	playBlock := func() {
		kernel.Shuffled(scores, table.Blocks, mine)
		for lane, size := range sizes[:table.Len] {
			wins += size * int64(scores[0].Losses[lane])
			losses += size * int64(scores[0].Wins[lane])
			duels += size * kernel.Shuffles
		}
		table.Clear()
	}
	for class := range classes(opponent) {
		sizes[table.Len] = int64(classSize(class))
		if table.Append(class); table.Len == kernel.Lanes {
			playBlock()
		}
	}
	playBlock()
	return share(wins, losses, duels), nil
}
