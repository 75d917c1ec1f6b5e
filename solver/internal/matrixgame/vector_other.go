//go:build !amd64 || purego

package matrixgame

var subtract, squares = subtractPortable, squaresPortable
