//go:build !purego

package matrixgame

import "golang.org/x/sys/cpu"

var subtract, squares = subtractPortable, squaresPortable

func init() {
	if cpu.X86.HasAVX2 {
		subtract, squares = subtractAVX2, squaresAVX2
	}
}

//go:noescape
func subtractAVX2(target, source []float64, factor float64)

//go:noescape
func squaresAVX2(cells []float64) float64
