package ladders

import (
	"cmp"
	"context"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// Open opens a game's ladder, and so allows challenges. One that was closed goes
// on from where it stood. A blank reach stays as it was.
func Open(ctx context.Context, c *club.Club, by club.Actor, gameID, reach string) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		old, err := find(txn, gameID)
		if err != nil && !refusal.Is(err, refusal.KindNotFound) {
			return err
		}
		field := game.Field{Name: "reach", Kind: game.Whole, Min: 1, Max: terms.MaxEntrants, Default: strconv.Itoa(cmp.Or(old.Reach, DefaultReach))}
		if reach, err = field.Read(reach); err != nil {
			return err
		}
		terms := store.Ladder{Game: gameID, Open: true}
		terms.Reach, _ = strconv.Atoi(reach) // it was read as a whole number
		if err := txn.ChangeSettings(club.SettingsChange{Players: club.PlayerSettingsChange{Challenges: new(true)}}); err != nil {
			return err
		}
		return save(txn, old, terms)
	})
}

// Close stops a ladder taking members and challenges. Those already made still count.
func Close(ctx context.Context, c *club.Club, by club.Actor, gameID string) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		old, err := find(txn, gameID)
		if err != nil {
			return err
		}
		return save(txn, old, store.Ladder{Game: gameID, Reach: old.Reach})
	})
}

func save(txn *club.Txn, old Ladder, terms store.Ladder) error {
	if terms == old.Ladder {
		return nil
	}
	if err := txn.Store.SaveLadder(terms); err != nil {
		return err
	}
	return txn.Log("ladder", 0)
}

// Join puts a player on the bottom rung, unless they have one.
func Join(ctx context.Context, c *club.Club, by club.Actor, gameID string, player int) error {
	return club.Write(ctx, c, by, func(txn *club.Txn) error { return JoinIn(txn, gameID, player) })
}

// JoinIn is [Join] within a write.
func JoinIn(txn *club.Txn, gameID string, player int) error {
	if err := txn.By.MustActFor(player); err != nil {
		return err
	}
	if p, err := txn.Player(player); err != nil || p.Erased {
		return cmp.Or(err, club.RefuseErased(p))
	}
	l, err := findOpen(txn, gameID)
	if err != nil || l.RankOf(player) != 0 {
		return err
	}
	return txn.Store.SaveLadderStep(gameID, store.LadderStep{Kind: store.LadderJoined, Member: store.Party{ID: player}})
}

// Leave takes a player off a ladder, if they are on it. Their place is lost for good, so it must be confirmed.
func Leave(ctx context.Context, c *club.Club, by club.Actor, gameID string, player int, confirmed bool) error {
	if err := by.MustActFor(player); err != nil {
		return err
	}
	return club.Write(ctx, c, by, func(txn *club.Txn) error {
		l, err := find(txn, gameID)
		rank := l.RankOf(player)
		switch {
		case err != nil || rank == 0:
			return err
		case !confirmed:
			return refusal.Unconfirmed("ladder.leave_loses", locale.Text("name", l.Rungs[rank-1].Name), locale.Int("rank", rank))
		}
		if err := txn.Log("ladder_left", player); err != nil {
			return err
		}
		return txn.Store.SaveLadderStep(gameID, store.LadderStep{Kind: store.LadderLeft, Member: store.Party{ID: player}})
	})
}
