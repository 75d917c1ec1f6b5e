package duel_test

import (
	"errors"
	"fmt"

	"github.com/arbitre-club/arbitre/rules/duel"
)

func ExampleResolve() {
	nezDeBoeuf := duel.Orders{Attack: [5]int{5, 6, 3, 4, 3}, Defence: [5]int{3, 4, 5, 1, 5}}
	ennui := duel.Orders{Attack: [5]int{4, 5, 5, 5, 2}, Defence: [5]int{6, 3, 3, 3, 3}}

	r := duel.Resolve(nezDeBoeuf, ennui)
	fmt.Println(r.Winner, "wins by", r.DecidedBy)
	fmt.Printf("%+v\n%+v\n", r.A, r.B)
	// Output:
	// b wins by rounds
	// {DA:[0 3 0 1 0] Rounds:1 Sum:4 Best:3}
	// {DA:[1 1 0 4 0] Rounds:2 Sum:6 Best:4}
}

func ExampleOrders_Check() {
	orders, err := duel.ParseOrders("6 6 3 4 3 / 3 4 5 1 5")
	if err == nil {
		err = orders.Check(duel.StartingBudget())
	}
	if e, ok := errors.AsType[*duel.SumError](err); ok {
		fmt.Println(e.Line, "is over by", e.Found-e.Due)
	}
	// Output: attack is over by 1
}
