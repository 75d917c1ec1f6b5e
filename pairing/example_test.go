package pairing_test

import (
	"fmt"
	"log"

	"github.com/arbitre-club/arbitre/pairing"
)

func ExampleSwiss() {
	names := []string{"Anne", "Bruno", "Chloé", "Denis", "Élise"}
	round, err := pairing.Swiss(pairing.Field{Players: []pairing.Player{
		{Points: 35, Met: []int{4}},
		{Points: 27, Met: []int{3}},
		{Points: 24, HadBye: true},
		{Points: 13},
		{Points: 5},
	}})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range round.Pairs {
		fmt.Println(names[p.A], "meets", names[p.B], "at a gap of", p.Gap)
	}
	fmt.Println(names[round.Bye], "has the bye")
	// Output:
	// Anne meets Bruno at a gap of 8
	// Chloé meets Denis at a gap of 11
	// Élise has the bye
}

// After two rounds, pairing these six on points would leave two triangles of
// unplayed games, and a rematch in round 4.
func ExampleSwiss_lookAhead() {
	round, err := pairing.Swiss(pairing.Field{RoundsLeft: 2, Players: []pairing.Player{
		{Points: 6, Met: []int{3, 5}},
		{Points: 6, Met: []int{2, 4}},
		{Points: 3, Met: []int{1, 5}},
		{Points: 3, Met: []int{0, 4}},
		{Points: 0, Met: []int{1, 3}},
		{Points: 0, Met: []int{0, 2}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n%+v\n", round.Cost, round.LookAhead)
	// Output:
	// {Rematches:0 ByeSkips:0 Clubmates:0 SquaredGaps:18}
	// {Planned:2 Playable:2 Changed:true}
}

func ExampleBracket() {
	seeds, err := pairing.Bracket(5)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(seeds)
	// Output: [0 -1 3 4 1 -1 2 -1]
}

func ExampleRoundRobin() {
	for n := 1; n <= pairing.RoundRobinRounds(3, false); n++ {
		round, err := pairing.RoundRobin(3, false, n)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(round.Pairs[0].A, "meets", round.Pairs[0].B, "while", round.Bye, "rests")
	}
	// Output:
	// 1 meets 2 while 0 rests
	// 2 meets 0 while 1 rests
	// 0 meets 1 while 2 rests
}

func ExampleTables() {
	fmt.Println(pairing.Tables([][]int{{1, 3}, {2, 3}, {1, 2}}))
	// Output: [2 1 3]
}
