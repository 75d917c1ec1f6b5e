package solver_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// What is one more point of attack worth?
func ExampleSolve() {
	a, b := duel.Budget{Attack: 13, Defence: 10}, duel.Budget{Attack: 12, Defence: 10}
	solution, err := solver.Solve(context.Background(), a, b, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v beats %v %.1f%% of the time\n", a, b, 100*solution.WinA)

	reply, err := solver.BestReply(context.Background(), b, solution.A)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("knowing its strategy, %v still wins only %.1f%%\n", b, 100*reply.Odds.Chance())
	// Output:
	// 13/10 beats 12/10 67.5% of the time
	// knowing its strategy, 12/10 still wins only 32.5%
}

func ExampleCheckLimit() {
	fmt.Println(solver.CheckLimit(duel.StartingBudget(), duel.Budget{Attack: 60, Defence: 50}))
	// Output: budget 60/50 is past the solver's limit of 30/26
}

func ExampleAgainstRandom() {
	orders := duel.Orders{Attack: [5]int{5, 6, 3, 4, 3}, Defence: [5]int{3, 4, 5, 1, 5}}
	odds, err := solver.AgainstRandom(orders, duel.StartingBudget())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("won %.3f, lost %.3f, replayed %.3f\n", odds.Win, odds.Loss, odds.Replay())
	// Output: won 0.554, lost 0.430, replayed 0.016
}

func ExampleBestReplyToOrders() {
	history := []duel.Orders{
		{Attack: [5]int{5, 6, 3, 4, 3}, Defence: [5]int{3, 4, 5, 1, 5}},
		{Attack: [5]int{4, 5, 5, 5, 2}, Defence: [5]int{6, 3, 3, 3, 3}},
	}
	reply, err := solver.BestReplyToOrders(context.Background(), duel.StartingBudget(), history)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reply.Orders, "has a chance of", reply.Odds.Chance())
	// Output: 4 4 4 4 5 / 4 4 3 4 3 has a chance of 1
}

func ExampleStrategy_Adapt() {
	strategy := solver.Strategy{
		{Orders: duel.Orders{Attack: [5]int{7, 6, 6, 1, 1}, Defence: [5]int{6, 5, 5, 1, 1}}, P: 1},
	}
	veteran := duel.Budget{Attack: 60, Defence: 50}
	adapted, err := strategy.Adapt(veteran)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(adapted[0].Orders)
	fmt.Println(adapted.Draw(rand.NewPCG(1, 2)))
	// Output:
	// 22 18 18 1 1 / 18 15 15 1 1
	// 18 1 18 22 1 / 15 1 15 18 1
}
