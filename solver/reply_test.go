package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

func randomList(t testing.TB, b duel.Budget, n int, source rand.Source) []duel.Orders {
	t.Helper()
	list := make([]duel.Orders, n)
	for i := range list {
		var err error
		if list[i], err = solver.RandomOrders(b, source); err != nil {
			t.Fatal(err)
		}
	}
	return list
}

func evenly(list []duel.Orders) (s solver.Strategy) {
	for _, o := range list {
		s = append(s, solver.Entry{Orders: o, P: 1 / float64(len(list))})
	}
	return s
}

func nearOdds(got, want solver.Odds) bool {
	return near(got.Win, want.Win) && near(got.Loss, want.Loss)
}

func TestAgainstStrategyAgreesWithTheRules(t *testing.T) {
	source := rand.NewPCG(1, 1)
	for _, b := range []duel.Budget{budget(8, 8), duel.StartingBudget(), budget(600, 500)} {
		s := evenly(randomList(t, b, 7, source))
		for _, o := range randomList(t, b, 20, source) {
			if got, want := solver.AgainstStrategy(o, s), refereed(o, s); !nearOdds(got, want) {
				t.Errorf("%v: got %+v, want %+v", o, got, want)
			}
		}
	}
}

func TestAgainstRandomCountsEveryOrderOnce(t *testing.T) {
	source := rand.NewPCG(2, 2)
	for _, opponent := range []duel.Budget{budget(5, 5), budget(10, 5), budget(10, 10), budget(13, 11)} {
		all := allOrders(opponent)
		for _, o := range randomList(t, budget(12, 10), 5, source) {
			got, err := solver.AgainstRandom(o, opponent)
			if want := solver.AgainstOrders(o, all); err != nil || got != want {
				t.Errorf("%v against %v: got %+v, %v, want %+v", o, opponent, got, err, want)
			}
		}
	}
}

func TestBestReplyMatchesBruteForce(t *testing.T) {
	source, mine := rand.NewPCG(3, 3), budget(9, 8)
	for range 5 {
		s := evenly(randomList(t, budget(10, 8), 3, source))
		got, err := solver.BestReply(t.Context(), mine, s)
		if err := errors.Join(err, got.Orders.Check(mine)); err != nil {
			t.Fatal(err)
		}
		want := bestChance(mine, func(o duel.Orders) solver.Odds { return refereed(o, s) })
		if !near(got.Odds.Chance(), want) || !nearOdds(got.Odds, refereed(got.Orders, s)) {
			t.Errorf("against %v: got %+v, want a chance of %v", s, got, want)
		}
	}
}

func TestBestReplyToOrdersMatchesBruteForce(t *testing.T) {
	source, mine := rand.NewPCG(4, 4), budget(10, 9)
	for _, theirs := range []duel.Budget{budget(5, 26), budget(10, 9), budget(13, 11), solver.Limit()} {
		for _, n := range []int{1, 2, 9, solver.MaxHistory} {
			list := randomList(t, theirs, n, source)
			got, err := solver.BestReplyToOrders(t.Context(), mine, list)
			if err := errors.Join(err, got.Orders.Check(mine)); err != nil {
				t.Fatal(err)
			}
			want := bestChance(mine, func(o duel.Orders) solver.Odds { return solver.AgainstOrders(o, list) })
			if !near(got.Odds.Chance(), want) || got.Odds != solver.AgainstOrders(got.Orders, list) {
				t.Errorf("against %d orders of %v: got %+v, want a chance of %v", n, theirs, got, want)
			}
		}
	}
}

func failsAs[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func errorOf[T any](_ T, err error) error { return err }

func TestRatingsAndRepliesRefuse(t *testing.T) {
	ctx, start, huge := t.Context(), duel.StartingBudget(), budget(300, 300)
	legal, past := randomList(t, start, 1, rand.NewPCG(5, 5)), randomList(t, huge, 1, rand.NewPCG(5, 5))
	blank, tooMany := []duel.Orders{{Attack: line{0, 9, 4, 4, 4}, Defence: legal[0].Defence}}, slices.Repeat(legal, solver.MaxHistory+1)
	ended, cancel := context.WithCancel(ctx)
	cancel()
	cancelled := func(err error) bool { return errors.Is(err, context.Canceled) }
	for i, c := range []struct {
		err  error
		isIt func(error) bool
	}{
		{errorOf(solver.AgainstRandom(legal[0], huge)), failsAs[*solver.LimitError]},
		{errorOf(solver.AgainstRandom(past[0], start)), failsAs[*solver.LimitError]},
		{errorOf(solver.AgainstRandom(blank[0], start)), failsAs[*duel.PointsError]},
		{errorOf(solver.BestReply(ctx, huge, evenly(legal))), failsAs[*solver.LimitError]},
		{errorOf(solver.BestReply(ctx, start, evenly(past))), failsAs[*solver.LimitError]},
		{errorOf(solver.BestReply(ctx, start, nil)), failsAs[*solver.ProbabilityError]},
		{errorOf(solver.BestReply(ended, start, evenly(legal))), cancelled},
		{errorOf(solver.BestReplyToOrders(ctx, huge, legal)), failsAs[*solver.LimitError]},
		{errorOf(solver.BestReplyToOrders(ctx, start, past)), failsAs[*solver.LimitError]},
		{errorOf(solver.BestReplyToOrders(ctx, start, blank)), failsAs[*duel.PointsError]},
		{errorOf(solver.BestReplyToOrders(ctx, start, nil)), failsAs[*solver.HistoryError]},
		{errorOf(solver.BestReplyToOrders(ctx, start, tooMany)), failsAs[*solver.HistoryError]},
		{errorOf(solver.BestReplyToOrders(ended, start, legal)), cancelled},
	} {
		if !c.isIt(c.err) {
			t.Errorf("case %d: got %v", i+1, c.err)
		}
	}
}

func BenchmarkCoach(b *testing.B) {
	for name, size := range map[string]duel.Budget{"start": duel.StartingBudget(), "limit": solver.Limit()} {
		list := randomList(b, size, 200, rand.NewPCG(6, 6))
		s := evenly(list)
		measure := func(call string, do func() error) {
			b.Run(name+"/"+call, func(b *testing.B) {
				for b.Loop() {
					if err := do(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		measure("AgainstStrategy", func() error { solver.AgainstStrategy(list[0], s); return nil })
		measure("AgainstRandom", func() error { return errorOf(solver.AgainstRandom(list[0], size)) })
		measure("BestReply", func() error { return errorOf(solver.BestReply(b.Context(), size, s)) })
		measure("BestReplyToOne", func() error { return errorOf(solver.BestReplyToOrders(b.Context(), size, list[:1])) })
		measure("BestReplyToHistory", func() error {
			return errorOf(solver.BestReplyToOrders(b.Context(), size, list[:solver.MaxHistory]))
		})
	}
}
