package fair

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"strconv"
)

// Dice are an endless series of rolls fixed by a seed and some labels.
//
// Block n, from 0, is HMAC-SHA256 keyed with the seed's 32 bytes, over the
// framed list: "arbitre/dice/1", the labels, then n in decimal. The blocks are
// read end to end as big-endian 32-bit numbers.
type Dice struct {
	seed   Secret
	prefix []byte
	block  int
	unread []byte
}

// Dice returns the series for these labels. Other labels give an unrelated
// series, so labels say what is rolled and hold the words that players add.
func (s Secret) Dice(labels ...string) *Dice {
	return &Dice{seed: s, prefix: frame(frame(nil, "arbitre/dice/1"), labels...)}
}

// Roll returns the next roll of a die with that many faces, from 1. Numbers at
// or above the largest multiple of faces that fits in 2³² are skipped, so that
// every face is equally likely; the roll is the remainder plus one. It panics
// unless faces is from 1 to [math.MaxInt32].
func (d *Dice) Roll(faces int) int {
	if faces < 1 || faces > math.MaxInt32 {
		panic("fair: a die with " + strconv.Itoa(faces) + " faces")
	}
	n := uint64(faces)
	limit := 1 << 32 / n * n
	for {
		if x := uint64(d.next()); x < limit {
			return int(x%n) + 1
		}
	}
}

// Order returns 0 to n-1 in an order drawn by lot: from the last place down to
// the second, place i is swapped with place Roll(i+1)-1.
func (d *Dice) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	for i := n - 1; i > 0; i-- {
		j := d.Roll(i+1) - 1
		order[i], order[j] = order[j], order[i]
	}
	return order
}

// Uint64 returns the next two numbers, the first as the high half. It makes
// Dice a [math/rand/v2.Source].
func (d *Dice) Uint64() uint64 {
	high := uint64(d.next())
	return high<<32 | uint64(d.next())
}

func (d *Dice) next() uint32 {
	if len(d.unread) == 0 {
		mac := hmac.New(sha256.New, d.seed[:])
		mac.Write(d.prefix)
		mac.Write(frame(nil, strconv.Itoa(d.block)))
		d.unread = mac.Sum(nil)
		d.block++
	}
	x := binary.BigEndian.Uint32(d.unread)
	d.unread = d.unread[4:]
	return x
}
