package bout_test

import (
	"fmt"
	"log"
	"time"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func ExamplePlay() {
	a := bout.Fighter{Charisma: 4, Intelligence: 4, Strength: 4}
	b := bout.Fighter{Charisma: 2, Intelligence: 2, Strength: 2}
	result, err := bout.Play(a, b, bout.DefaultTerms(), []bout.Dice{
		{A: [3]int{2, 5, 11}, B: [3]int{12, 6, 3}},
		{A: [3]int{8, 5, 2}, B: [3]int{4, 7, 1}},
		{A: [3]int{4, 6, 1}, B: [3]int{11, 2, 10}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range result.Passes {
		fmt.Printf("%v attacks: %d v %d\n", p.Attacker, p.Of(p.Attacker).Contact.Total, p.Of(p.Attacker.Other()).Contact.Total)
	}
	fmt.Printf("%d-%d, won by %v\n", result.TouchesA, result.TouchesB, result.Winner)
	// Output:
	// b attacks: 6 v 16
	// a attacks: 7 v 4
	// b attacks: 12 v 6
	// 1-1, won by nobody
}

// A bout fought pass by pass, with dice that anyone can roll again from the seed.
func ExampleBout_Fight() {
	var seed fair.Secret // use fair.NewSecret
	dice := seed.Dice("a bout")
	b, err := bout.Start(bout.Fighter{Strength: 9, Sword: true}, bout.Fighter{}, bout.Terms{Passes: 20, FirstBlood: true})
	for err == nil && !b.Over() {
		_, err = b.Fight(bout.RollDice(dice.Roll))
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Result().Winner, "wins")
	// Output: a wins
}

func ExampleConditionOn() {
	march := func(day int) bout.Date { return bout.Date{Year: 2026, Month: time.March, Day: day} }
	injuries := []bout.Injury{{Wound: bout.Medium, Date: march(1)}, {Wound: bout.Light, Date: march(10)}}
	for _, day := range []int{12, 15, 17, 22} {
		fmt.Println(march(day), -bout.ConditionOn(march(day), injuries).Penalty)
	}
	// Output:
	// 2026-03-12 -3
	// 2026-03-15 -2
	// 2026-03-17 -1
	// 2026-03-22 0
}

func ExampleChances() {
	a := bout.Fighter{Charisma: 4, Intelligence: 4, Strength: 4}
	b := bout.Fighter{Charisma: 2, Intelligence: 2, Strength: 2}
	odds, err := bout.Chances(a, b, bout.DefaultTerms())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("a %.4f, draw %.4f, b %.4f\n", odds.WinA, odds.Draw, odds.WinB)
	// Output: a 0.6754, draw 0.2320, b 0.0926
}

func ExampleWorth() {
	gains, err := bout.Worth(bout.Fighter{}, bout.Fighter{}, bout.DefaultTerms(), rules.A)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("strength is worth more than a sword:", gains.Strength > gains.Sword)
	// Output: strength is worth more than a sword: true
}
