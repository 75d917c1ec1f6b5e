// Package challenges lets players arrange friendlies between themselves, in any
// game. An accepted challenge is a friendly that runs by itself: its one match
// takes moves, and gives events, as any other does.
//
// A use case whose name ends in In is for a door that is already in a write, as a player.
package challenges

import (
	"cmp"
	"context"
	"errors"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// A Challenge is one player's offer of a friendly to another. All of it is public.
type Challenge = store.Challenge

// A State is what has become of a challenge.
type State = store.ChallengeState

// The states.
const (
	Open      = store.ChallengeOpen
	Accepted  = store.ChallengeAccepted
	Declined  = store.ChallengeDeclined
	Withdrawn = store.ChallengeWithdrawn
	Lapsed    = store.ChallengeLapsed
	Voided    = store.ChallengeVoided
)

// Tell says in a sentence how a challenge stands.
func Tell(ch Challenge) locale.Message {
	about := ch.GameName()
	if ch.Ladder {
		about = locale.M("challenge.on_ladder", locale.Sub("game", about))
	}
	return locale.M("challenge.is_"+string(ch.State), locale.Text("challenger", ch.Challenger.Name),
		locale.Text("opponent", ch.Opponent.Name), locale.Sub("about", about), locale.Time("expires", ch.Expires), locale.Sub("why", WhyVoid(ch)))
}

// WhyVoid says in a sentence why a challenge is void. It is zero for one that is not.
func WhyVoid(ch Challenge) locale.Message {
	if ch.State != Voided {
		return locale.Message{}
	}
	if ch.VoidNote != "" {
		return locale.M("challenge.void_noted", locale.Text("reason", ch.VoidNote))
	}
	return locale.M("challenge.void_"+cmp.Or(string(ch.VoidReason), "referee"), locale.Text("opponent", ch.Opponent.Name))
}

// Find returns the challenge with that id.
func Find(ctx context.Context, c *club.Club, id int) (Challenge, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (Challenge, error) { return find(txn, id) })
}

func find(txn *club.Txn, id int) (Challenge, error) {
	ch, err := txn.Store.Challenge(id)
	return ch, club.OrElse(err, refusal.NotFound("challenge.missing", locale.Int("number", id)))
}

// PlayedIn returns the challenge that led to a tournament, if one did.
func PlayedIn(ctx context.Context, c *club.Club, t club.Tournament) (_ Challenge, found bool, err error) {
	ch, err := club.Query(ctx, c, func(txn *club.Txn) (Challenge, error) { return txn.Store.ChallengeIn(t.JournalID()) })
	if errors.Is(err, store.ErrNotFound) {
		return ch, false, nil
	}
	return ch, err == nil, err
}

// List returns the club's challenges, newest first.
func List(ctx context.Context, c *club.Club, page club.Page) ([]Challenge, error) {
	return club.Query(ctx, c, func(txn *club.Txn) ([]Challenge, error) { return txn.Store.Challenges(page) })
}

// Of returns the challenges that a player made or received, newest first.
func Of(ctx context.Context, c *club.Club, player int, page club.Page) ([]Challenge, error) {
	return club.Query(ctx, c, func(txn *club.Txn) ([]Challenge, error) { return txn.Store.ChallengesOf(player, page) })
}

// Live returns a player's challenges that await an answer or a result, oldest first.
func Live(ctx context.Context, c *club.Club, player int) ([]Challenge, error) {
	return club.Glance(ctx, c, func(txn *club.Txn) ([]Challenge, error) { return txn.Store.LiveChallengesOf(player) })
}

// write runs a use case, and returns the challenge that it leaves.
func write(ctx context.Context, c *club.Club, by club.Actor, use func(*club.Txn) (Challenge, error)) (ch Challenge, err error) {
	err = club.Write(ctx, c, by, func(txn *club.Txn) (err error) {
		ch, err = use(txn)
		return err
	})
	return ch, err
}

// settle gives a challenge its state, and announces it.
func settle(txn *club.Txn, ch Challenge, state State, event store.EventType) (Challenge, error) {
	ch.State = state
	if err := txn.Store.SettleChallenge(ch); err != nil {
		return ch, err
	}
	if err := txn.AnnounceChallenge(event, ch.ID); err != nil {
		return ch, err
	}
	return find(txn, ch.ID)
}
