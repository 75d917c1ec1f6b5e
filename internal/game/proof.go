package game

import (
	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Prover is a [Play] with seals or dice that anyone can work out again.
type Prover interface {
	// Proofs returns the secrets revealed so far.
	Proofs(View) []Proof
}

// A Proof is a revealed secret, with what the record says follows from it.
type Proof struct {
	Label  locale.Message
	Secret fair.Secret
	Parts  []string    // what was sealed with it; none for a seed
	Seal   fair.Digest // as published beforehand
	Throws []Throw
}

// A Throw is dice that the record says a seed gave.
type Throw struct {
	Label  locale.Message
	Labels []string // given to [fair.Secret.Dice]
	Faces  []int    // of each die, in order
	Rolls  []int
}
