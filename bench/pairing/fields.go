//go:build unix

package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/pairing"
	"github.com/arbitre-club/arbitre/rules/battle"
)

// roundSix plays five Swiss rounds of random battles between an even number
// of players, and returns the field in order of points.
func roundSix(players int, seed uint64) (pairing.Field, error) {
	r := rand.New(rand.NewPCG(seed, 0))
	f := pairing.Field{Players: make([]pairing.Player, players)}
	for range 5 {
		f.Seed = r.Uint64()
		round, err := pairing.Swiss(f)
		if err != nil {
			return f, err
		}
		for _, p := range round.Pairs {
			result, err := battle.Score(randomSlip(r), randomSlip(r))
			if err != nil {
				return f, err
			}
			a, b := &f.Players[p.A], &f.Players[p.B]
			a.Points, a.Met = a.Points+result.A.Points, append(a.Met, p.B)
			b.Points, b.Met = b.Points+result.B.Points, append(b.Met, p.A)
		}
		f.Players = ranked(f.Players)
	}
	return f, nil
}

// randomSlip loses up to 40 of 60 elements, and is routed from half.
func randomSlip(r *rand.Rand) battle.Slip {
	lost := r.IntN(41)
	return battle.Slip{
		Total:       battle.MustQuantity("60"),
		Lost:        battle.MustQuantity(strconv.Itoa(lost)),
		Routed:      lost >= 30,
		Demoralised: lost / 15,
	}
}

func ranked(players []pairing.Player) []pairing.Player {
	order := make([]int, len(players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(players[b].Points, players[a].Points) })
	rank, sorted := make([]int, len(players)), make([]pairing.Player, len(players))
	for i, was := range order {
		rank[was], sorted[i] = i, players[was]
	}
	for _, p := range sorted {
		for i, was := range p.Met {
			p.Met[i] = rank[was]
		}
	}
	return sorted
}

// withClubs returns the field with its players dealt into the clubs by lot, to
// be kept apart. A club named several times gets as many shares.
func withClubs(f pairing.Field, clubs ...string) pairing.Field {
	r := rand.New(rand.NewPCG(1, 0))
	f.Players, f.AvoidClubs = slices.Clone(f.Players), true
	for i := range f.Players {
		f.Players[i].Club = clubs[r.IntN(len(clubs))]
	}
	return f
}
