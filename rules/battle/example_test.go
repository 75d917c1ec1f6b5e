package battle_test

import (
	"fmt"
	"log"

	"github.com/arbitre-club/arbitre/rules/battle"
)

func ExampleScore() {
	fifty := battle.MustQuantity("50")
	r, err := battle.Score(
		battle.Slip{Total: fifty, Lost: battle.MustQuantity("3½")},
		battle.Slip{Total: fifty, Lost: battle.MustQuantity("4,5")},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("case %d: %s%% against %s%%\n", r.Case, r.A.Percent.RatString(), r.B.Percent.RatString())
	fmt.Printf("Δ is %s, rounded to %d\n", r.Delta.Exact, r.Delta.Rounded)
	fmt.Println(r.A.Points, "to", r.B.Points)
	// Output:
	// case 3: 7% against 9%
	// Δ is 1/2, rounded to 1
	// 21 to 19
}

func ExampleLosses_Equivalents() {
	fmt.Println(battle.Losses{Elements: 8, Halves: 3, Baggage: 1, BaggageInCombat: 1}.Equivalents())
	// Output: 12.5 <nil>
}

func ExampleSlip_Warnings() {
	slip := battle.Slip{Total: battle.MustQuantity("50"), Lost: battle.MustQuantity("26")}
	fmt.Println(slip.Warnings())
	// Output: [half_lost_not_routed]
}
