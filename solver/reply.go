package solver

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver/internal/kernel"
)

// MaxHistory is the longest list that [BestReplyToOrders] takes.
const MaxHistory = 100

// A Reply is the orders with the highest [Odds.Chance] against some opponent,
// and their odds. Between equal chances, it wins at once more often.
type Reply struct {
	Orders duel.Orders `json:"orders"`
	Odds   Odds        `json:"odds"`
}

// A HistoryError reports a list of orders that is empty or longer than
// [MaxHistory].
type HistoryError struct {
	Found int
}

func (e *HistoryError) Error() string {
	return fmt.Sprintf("%d sets of orders to reply to, want 1 to %d", e.Found, MaxHistory)
}

// BestReply tries every set of orders of a budget against a strategy. Any
// shuffle of the reply does as well.
//
// Its error is the context's, that of [Strategy.Check] or, for the budget or
// what an entry spends, that of [CheckLimit].
func BestReply(ctx context.Context, b duel.Budget, s Strategy) (Reply, error) {
	if err := cmp.Or(CheckLimit(b), s.checkProbabilities()); err != nil {
		return Reply{}, err
	}
	mix := make([]play, len(s))
	for i, entry := range s {
		orders, err := pack(entry.Orders)
		if err != nil {
			return Reply{}, err
		}
		mix[i] = play{orders: orders, p: entry.P}
	}
	table := classTable(b)
	rated := make(rating, len(table.Blocks))
	if err := rated.sweep(ctx, table, mix); err != nil {
		return Reply{}, err
	}
	best := rated.best(table.Len)
	return Reply{Orders: table.At(best).Unpack(), Odds: rated.odds(best)}, nil
}

// BestReplyToOrders tries every set of orders of a budget against a list, as
// [AgainstOrders] plays it: one set, or an opponent's history. Of equal replies
// it returns the one with the most even attack, then the most even defence.
//
// Its error is the context's, a [*HistoryError], that of [duel.Orders.Check]
// or, for the budget or what any orders spend, that of [CheckLimit].
func BestReplyToOrders(ctx context.Context, b duel.Budget, list []duel.Orders) (Reply, error) {
	if err := CheckLimit(b); err != nil {
		return Reply{}, err
	}
	if len(list) == 0 || len(list) > MaxHistory {
		return Reply{}, &HistoryError{Found: len(list)}
	}
	others := make([]kernel.Orders, len(list))
	for i, o := range list {
		var err error
		if others[i], err = pack(o); err != nil {
			return Reply{}, err
		}
	}
	var defences kernel.Table
	for _, defence := range evenestFirst(splits(b.Defence)) {
		defences.Append(join(split{}, defence))
	}
	attacks, ranks := evenestFirst(splits(b.Attack)), rankScores(len(list))
	replies := make([]Reply, len(attacks))
	var flawless atomic.Int64 // an attack that wins every duel: no later one can do better
	flawless.Store(int64(len(attacks)))
	err := inParallel(ctx, len(attacks), func(i int) {
		if int64(i) > flawless.Load() {
			replies[i].Odds.Loss = 1
			return
		}
		if replies[i] = bestDefence(attacks[i], &defences, others, ranks); replies[i].Odds.Win == 1 {
			flawless.Store(int64(i))
		}
	})
	if err != nil {
		return Reply{}, err
	}
	return slices.MaxFunc(replies, func(a, b Reply) int { return a.Odds.compare(b.Odds) }), nil
}

func evenestFirst(all []split) []split {
	unevenness := func(s split) (squares int) {
		for _, points := range s {
			squares += int(points) * int(points)
		}
		return squares
	}
	slices.SortStableFunc(all, func(a, b split) int { return cmp.Compare(unevenness(a), unevenness(b)) })
	return all
}

// scoreRanks orders the scores of a list, by wins then losses, from 1 for the
// worst. Looking a rank up is much quicker than working a chance out.
type scoreRanks [MaxHistory + 1][MaxHistory + 1]uint16

func rankScores(duels int) *scoreRanks {
	var scores [][2]int
	for wins := range duels + 1 {
		for losses := range duels - wins + 1 {
			scores = append(scores, [2]int{wins, losses})
		}
	}
	compare := func(a, b [2]int) int { return share(a[0], a[1], duels).compare(share(b[0], b[1], duels)) }
	slices.SortFunc(scores, compare)
	ranks, rank := new(scoreRanks), uint16(0)
	for i, score := range scores {
		if i == 0 || compare(scores[i-1], score) != 0 {
			rank++
		}
		ranks[score[0]][score[1]] = rank
	}
	return ranks
}

// bestDefence returns the best reply that has the given attack.
func bestDefence(attack split, defences *kernel.Table, others []kernel.Orders, ranks *scoreRanks) (best Reply) {
	blocks, scores := make([]kernel.Block, 1), make([]kernel.Score, 1)
	for round, points := range attack {
		for lane := range kernel.Lanes {
			blocks[0][round][lane] = points
		}
	}
	var bestRank uint16
	for b := range defences.Blocks {
		copy(blocks[0][duel.Rounds:], defences.Blocks[b][duel.Rounds:])
		kernel.Listed(scores, blocks, others)
		for lane := range min(kernel.Lanes, defences.Len-b*kernel.Lanes) {
			wins, losses := scores[0].Wins[lane], scores[0].Losses[lane]
			if rank := ranks[wins][losses]; rank > bestRank {
				orders := defences.At(b*kernel.Lanes + lane)
				copy(orders[:], attack[:])
				bestRank, best = rank, Reply{Orders: orders.Unpack(), Odds: share(wins, losses, uint8(len(others)))}
			}
		}
	}
	return best
}
