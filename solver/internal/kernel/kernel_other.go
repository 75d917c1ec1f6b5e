//go:build !amd64 || purego

package kernel

var shuffled, listed, accumulate = shuffledPortable, listedPortable, accumulatePortable
