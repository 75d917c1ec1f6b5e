package pairing_test

import (
	"errors"
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/pairing"
)

func TestBracketOfSixteen(t *testing.T) {
	seeds, err := pairing.Bracket(16)
	for i := range seeds {
		seeds[i]++
	}
	if want := []int{1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11}; err != nil || !slices.Equal(seeds, want) {
		t.Errorf("got %v, %v; want %v", seeds, err, want)
	}
}

func TestBracketsKeepTopSeedsApartAndGiveThemTheByes(t *testing.T) {
	for _, n := range []int{2, 3, 5, 8, 13, 17, 100, 4095, 4096} {
		seeds, err := pairing.Bracket(n)
		if err != nil || len(seeds) != 1<<bits.Len(uint(n-1)) {
			t.Fatalf("%d players: %d places, %v", n, len(seeds), err)
		}
		for len(seeds) > 1 { // the better seed always wins
			var winners []int
			for match := range slices.Chunk(seeds, 2) {
				want := len(seeds) - 1 - match[0]
				if want >= n {
					want = pairing.Nobody
				}
				if match[1] != want {
					t.Fatalf("%d players, round of %d: %v meet", n, len(seeds), match)
				}
				winners = append(winners, match[0])
			}
			seeds = winners
		}
	}
}

func TestRoundRobinsMeetOnceOnEachSide(t *testing.T) {
	for n := 2; n <= 33; n++ {
		games, balance := map[game]int{}, make([]int, n)
		cycle := pairing.RoundRobinRounds(n, false)
		for round := 1; round <= 2*cycle; round++ {
			r, err := pairing.RoundRobin(n, true, round)
			placed := map[int]bool{r.Bye: true}
			for _, p := range r.Pairs {
				games[game{p.A, p.B}]++
				balance[p.A]++
				balance[p.B]--
				placed[p.A], placed[p.B] = true, true
			}
			if delete(placed, pairing.Nobody); err != nil || len(placed) != n || len(r.Pairs) != n/2 {
				t.Fatalf("%d players, round %d: %+v, %v", n, round, r, err)
			}
			if single, _ := pairing.RoundRobin(n, false, round); round <= cycle && !reflect.DeepEqual(single, r) {
				t.Fatalf("%d players, round %d: single %+v, double %+v", n, round, single, r)
			}
			if round == cycle && (slices.Min(balance) < -1 || slices.Max(balance) > 1) {
				t.Errorf("%d players: A less B is %v", n, balance)
			}
		}
		if len(games) != n*(n-1) {
			t.Errorf("%d players: %d different games, want %d", n, len(games), n*(n-1))
		}
	}
}

func TestALatecomerTakesTheEmptySeat(t *testing.T) {
	for round := 1; round <= 14; round++ {
		odd, _ := pairing.RoundRobin(7, true, round)
		even, _ := pairing.RoundRobin(8, true, round)
		if late := even.Pairs[0]; !slices.Equal(odd.Pairs, even.Pairs[1:]) || min(late.A, late.B) != odd.Bye || max(late.A, late.B) != 7 {
			t.Errorf("round %d: seven play %+v, eight %+v", round, odd, even)
		}
	}
}

func TestFormatsRefuseWhatTheyCannotHold(t *testing.T) {
	for _, n := range []int{-1, 0, 1, pairing.MaxPlayers + 1} {
		_, bracket := pairing.Bracket(n)
		_, robin := pairing.RoundRobin(n, false, 1)
		for _, err := range []error{bracket, robin} {
			if size, ok := errors.AsType[*pairing.SizeError](err); !ok || size.Players != n {
				t.Errorf("%d players: %v", n, err)
			}
		}
	}
	for _, round := range []int{0, 6} {
		if _, err := pairing.RoundRobin(5, false, round); !reflect.DeepEqual(err, &pairing.RoundError{Round: round, Rounds: 5}) {
			t.Errorf("round %d: %v", round, err)
		}
	}
}
