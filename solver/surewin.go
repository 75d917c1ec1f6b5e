package solver

import (
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/solver/internal/kernel"
	"github.com/arbitre-club/arbitre/solver/internal/matrixgame"
)

// sureWin looks for a mix that can never lose and can beat every reply, so that
// it wins sooner or later. It returns nil if there is none.
//
// The matrix game only creeps towards such a mix: it always gives up a little
// safety to end the duel sooner, until that little is lost in rounding error.
func sureWin(ctx context.Context, mine, theirs *kernel.Table) (mix []matrixgame.Pick, err error) {
	risky, beaten := make([]bool, mine.Len), make([]bool, theirs.Len)
	myOdds, theirOdds := make(rating, len(mine.Blocks)), make(rating, len(theirs.Blocks))
	strikeOff := func(marks []bool, rated rating) {
		for class := range marks {
			marks[class] = marks[class] || rated.odds(class).Loss > 0
		}
	}
	for target := 0; target >= 0; target = slices.Index(beaten, false) {
		if err := myOdds.sweep(ctx, mine, []play{{orders: theirs.At(target), p: 1}}); err != nil {
			return nil, err
		}
		strikeOff(risky, myOdds)
		candidate := myOdds.mostWins(risky)
		if candidate < 0 {
			return nil, nil
		}
		if err := theirOdds.sweep(ctx, theirs, []play{{orders: mine.At(candidate), p: 1}}); err != nil {
			return nil, err
		}
		threat := theirOdds.mostWins(make([]bool, theirs.Len))
		if threat < 0 {
			mix = append(mix, matrixgame.Pick{Option: candidate})
			strikeOff(beaten, theirOdds)
			continue
		}
		if err := myOdds.sweep(ctx, mine, []play{{orders: theirs.At(threat), p: 1}}); err != nil {
			return nil, err
		}
		strikeOff(risky, myOdds)
	}
	for i := range mix {
		mix[i].Weight = 1 / float64(len(mix))
	}
	return mix, nil
}

// mostWins returns the class that wins most often among those not struck off,
// or -1 if none of them ever wins.
func (r rating) mostWins(struckOff []bool) int {
	best, most := -1, 0.0
	for class, off := range struckOff {
		if wins := r.odds(class).Win; !off && wins > most {
			best, most = class, wins
		}
	}
	return best
}
