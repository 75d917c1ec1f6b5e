package fair_test

import (
	"crypto/rand"
	"fmt"
	"log"

	"github.com/arbitre-club/arbitre/fair"
)

func ExampleSecret_Seal() {
	salt, err := fair.NewSecret(rand.Reader)
	if err != nil {
		log.Fatal(err)
	}
	published := salt.Seal("5 6 3 4 3 / 3 4 5 1 5")

	// Once the salt is revealed, anyone can check the orders.
	fmt.Println(salt.Seal("5 6 3 4 3 / 3 4 5 1 5") == published)
	fmt.Println(salt.Seal("6 5 3 4 3 / 3 4 5 1 5") == published)
	// Output:
	// true
	// false
}

func ExampleSecret_Dice() {
	var seed fair.Secret
	if err := seed.UnmarshalText([]byte("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f")); err != nil {
		log.Fatal(err)
	}
	dice := seed.Dice("pass", "1")
	fmt.Println(dice.Roll(12), dice.Roll(12), dice.Roll(12))
	// Output: 11 7 10
}
