package pairing

import "fmt"

// A RoundError refuses a round that a round robin does not have.
type RoundError struct{ Round, Rounds int }

func (e *RoundError) Error() string {
	return fmt.Sprintf("pairing: round %d, where 1 to %d is due", e.Round, e.Rounds)
}

// RoundRobinRounds returns how many rounds n players need for each to meet
// every other once, or twice if double. It is 0 for fewer than 2 players.
func RoundRobinRounds(n int, double bool) int {
	if n < 2 {
		return 0
	}
	rounds := n + n%2 - 1
	if double {
		return 2 * rounds
	}
	return rounds
}

// RoundRobin returns one round, from 1, of an all-play-all between n players.
// Over one cycle a player is A as often as B, give or take one game; the second
// cycle of a double repeats the first with sides exchanged. An odd field plays
// the schedule of n+1 with the last seat empty, so a latecomer can take it.
// It refuses with a [*SizeError] or a [*RoundError].
func RoundRobin(n int, double bool, round int) (Round, error) {
	if err := checkSize(n); err != nil {
		return Round{}, err
	}
	if rounds := RoundRobinRounds(n, double); round < 1 || round > rounds {
		return Round{}, &RoundError{Round: round, Rounds: rounds}
	}
	// All seats but the last form a circle. One of them, the pivot, meets the
	// last seat; the others meet their mirror image about the pivot.
	circle := RoundRobinRounds(n, false)
	pivot, returning := (round-1)%circle, round > circle
	r := Round{Pairs: make([]Pair, 0, n/2), Bye: Nobody}
	add := func(a, b int, exchange bool) {
		if exchange != returning {
			a, b = b, a
		}
		r.Pairs = append(r.Pairs, Pair{A: a, B: b})
	}
	if n%2 == 1 {
		r.Bye = pivot
	} else {
		add(pivot, circle, pivot%2 == 1)
	}
	for step := 1; step <= circle/2; step++ {
		add((pivot+step)%circle, (pivot-step+circle)%circle, step%2 == 0)
	}
	return r, nil
}
