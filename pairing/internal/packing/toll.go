package packing

import "math"

// A toll puts a price on each game, such that every round pays at least the
// fare. Games worth less than k fares in all then cannot hold k rounds.
type toll struct {
	price [maxGames + 1]int // noGame is free
	fare  int
}

// newToll rounds the prices to whole numbers and finds the fare that they raise.
func newToll(prices *prices, rounds []round) toll {
	const unit = 1 << 20
	t := toll{fare: math.MaxInt}
	for game, price := range prices {
		t.price[game] = int(unit * min(max(price, 0), 1))
	}
	for i := range rounds {
		t.fare = min(t.fare, t.paidBy(&rounds[i]))
	}
	return t
}

func (t *toll) paidBy(r *round) int {
	paid := 0
	for _, game := range r.list {
		paid += t.price[game]
	}
	return paid
}

func (t *toll) forbids(wanted int, open Games) bool {
	worth := 0
	for game := range open.all() {
		worth += t.price[game]
	}
	return worth < wanted*t.fare
}

// widen makes the toll hold for all the rounds, when it holds for those that
// avoid the added games. Each of these gets the lowest price that will do.
func (t *toll) widen(rounds []round, added Games) {
	for game := range added.all() {
		added = added.without(only(game))
		t.price[game] = 0
		price := 0
		for i := range rounds {
			if r := &rounds[i]; r.games.meets(only(game)) && !r.games.meets(added) {
				price = max(price, t.fare-t.paidBy(r))
			}
		}
		t.price[game] = price
	}
}
