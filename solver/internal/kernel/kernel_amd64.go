//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// roundWeight is what taking a round adds to a lead in the assembly. It outweighs
// any sum of DAs, so one comparison settles the first two steps of a duel.
const roundWeight = 32 //nolint:unused // read through go_asm.h

var shuffled, listed, accumulate = shuffledPortable, listedPortable, accumulatePortable

func init() {
	if cpu.X86.HasAVX2 {
		shuffled, listed, accumulate = shuffledAVX2, listedAVX2, accumulateAVX2
	}
}

//go:noescape
func shuffledAVX2(scores []Score, blocks []Block, other *Orders)

//go:noescape
func listedAVX2(scores []Score, blocks []Block, others []Orders)

//go:noescape
func accumulateAVX2(means []Mean, scores []Score, weight float64)
