// Package ladders keeps each game's ladder: a standing competition with no
// rounds, which players join themselves and climb by challenging those above.
// Its order is a fold over its steps, so a result that is corrected flows through.
package ladders

import (
	"cmp"
	"context"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// DefaultReach is how many places above their own a member may challenge, unless the referee says.
const DefaultReach = 3

// A Ladder is a game's ladder as it stands. All of it is public.
type Ladder struct {
	store.Ladder
	Rungs    []Rung // the top one first
	GameName locale.Message
}

// A Rung is a member's place.
type Rung struct {
	store.Party
	Rank               int
	Wins, Ties, Losses int // since they joined
}

// Title returns the ladder's name.
func (l Ladder) Title() locale.Message {
	return locale.M("ladder.title", locale.Sub("game", l.GameName))
}

// Terms says how the ladder is climbed, or that it is closed.
func (l Ladder) Terms() locale.Message {
	if !l.Open {
		return locale.M("ladder.is_closed")
	}
	return locale.M("ladder.terms", locale.Count(l.Reach))
}

// RankOf returns a player's rank, or 0 if they are no member.
func (l Ladder) RankOf(player int) int {
	return 1 + slices.IndexFunc(l.Rungs, func(r Rung) bool { return r.ID == player })
}

// InReach returns the members whom a player may challenge, the highest first.
func (l Ladder) InReach(player int) []Rung {
	above := max(l.RankOf(player)-1, 0)
	return l.Rungs[max(above-l.Reach, 0):above]
}

// climb applies a step. A challenge counts only if both its players were members when it was settled.
func (l *Ladder) climb(step store.LadderStep) {
	own, other := l.RankOf(step.Member.ID)-1, l.RankOf(step.Opponent)-1
	switch {
	case step.Kind == store.LadderJoined && own < 0:
		l.Rungs = append(l.Rungs, Rung{Party: step.Member})
	case step.Kind == store.LadderMerged:
		l.merge(step.Member, own, other)
	case own < 0:
	case step.Kind == store.LadderLeft:
		l.Rungs = slices.Delete(l.Rungs, own, own+1)
	case other < 0:
	case step.Kind == store.LadderDrawn:
		l.Rungs[own].Ties++
		l.Rungs[other].Ties++
	case step.Kind == store.LadderLost:
		l.Rungs[own].Losses++
		l.Rungs[other].Wins++
	case step.Kind == store.LadderWon:
		l.Rungs[own].Wins++
		l.Rungs[other].Losses++
		if winner := l.Rungs[own]; other < own {
			l.Rungs = slices.Insert(slices.Delete(l.Rungs, own, own+1), other, winner)
		}
	}
}

// merge leaves a member with the higher of their own place and their double's, and the results of both. Either may be -1, for none.
func (l *Ladder) merge(member store.Party, own, double int) {
	if double < 0 {
		return
	}
	l.Rungs[double].Party = member
	if own < 0 {
		return
	}
	kept, lower := &l.Rungs[min(own, double)], max(own, double)
	kept.Wins += l.Rungs[lower].Wins
	kept.Ties += l.Rungs[lower].Ties
	kept.Losses += l.Rungs[lower].Losses
	l.Rungs = slices.Delete(l.Rungs, lower, lower+1)
}

func load(txn *club.Txn, terms store.Ladder) (Ladder, error) {
	steps, err := txn.Store.LadderSteps(terms.Game)
	l := Ladder{Ladder: terms}
	for _, step := range steps {
		l.climb(step)
	}
	for i := range l.Rungs {
		l.Rungs[i].Rank = i + 1
	}
	if err == nil {
		l.GameName, err = txn.GameName(terms.Game)
	}
	return l, err
}

// All returns the club's ladders, closed ones included, in the order of their games.
func All(ctx context.Context, c *club.Club) ([]Ladder, error) { return club.Query(ctx, c, AllIn) }

// AllIn is [All] within a transaction.
func AllIn(txn *club.Txn) ([]Ladder, error) {
	stored, err := txn.Store.Ladders()
	games := txn.Club.Games().IDs()
	slices.SortFunc(stored, func(a, b store.Ladder) int { return slices.Index(games, a.Game) - slices.Index(games, b.Game) })
	all := make([]Ladder, len(stored))
	for i := 0; err == nil && i < len(stored); i++ {
		all[i], err = load(txn, stored[i])
	}
	return all, err
}

// Find returns a game's ladder.
func Find(ctx context.Context, c *club.Club, gameID string) (Ladder, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (Ladder, error) { return find(txn, gameID) })
}

func find(txn *club.Txn, gameID string) (Ladder, error) {
	if _, err := txn.Club.Games().Find(gameID); err != nil {
		return Ladder{}, err
	}
	stored, err := txn.Store.Ladders()
	if err != nil {
		return Ladder{}, err
	}
	if i := slices.IndexFunc(stored, func(l store.Ladder) bool { return l.Game == gameID }); i >= 0 {
		return load(txn, stored[i])
	}
	name, err := txn.GameName(gameID)
	return Ladder{}, cmp.Or[error](err, refusal.NotFound("ladder.missing", locale.Sub("game", name)))
}

func findOpen(txn *club.Txn, gameID string) (Ladder, error) {
	l, err := find(txn, gameID)
	if err == nil && !l.Open {
		err = refusal.Conflict("ladder.is_closed")
	}
	return l, err
}

// CheckChallenge refuses a challenge for a place that is out of its challenger's reach.
func CheckChallenge(txn *club.Txn, ch store.Challenge) error {
	l, err := findOpen(txn, ch.Game)
	if err != nil {
		return err
	}
	for _, party := range []store.Party{ch.Challenger, ch.Opponent} {
		if l.RankOf(party.ID) == 0 {
			return refusal.Conflict("ladder.no_member", locale.Text("name", party.Name))
		}
	}
	if !slices.ContainsFunc(l.InReach(ch.Challenger.ID), func(r Rung) bool { return r.ID == ch.Opponent.ID }) {
		return refusal.Conflict("ladder.out_of_reach", locale.Count(l.Reach), locale.Text("name", ch.Opponent.Name),
			locale.Int("theirs", l.RankOf(ch.Opponent.ID)), locale.Int("yours", l.RankOf(ch.Challenger.ID))).In("opponent")
	}
	return nil
}
