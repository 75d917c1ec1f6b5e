package challenges

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// Accept opens the friendly of a challenge made to the player. Like the other answers, it changes nothing the second time.
func Accept(ctx context.Context, c *club.Club, by club.Actor, id int) (Challenge, error) {
	return write(ctx, c, by, func(txn *club.Txn) (Challenge, error) { return AcceptIn(txn, id, txn.Now) })
}

// AcceptIn is [Accept] within a write, for an answer that reached the club at that time.
func AcceptIn(txn *club.Txn, id int, received time.Time) (Challenge, error) {
	ch, done, err := awaiting(txn, id, Accepted, received)
	switch {
	case err != nil || done:
		return ch, err
	case !txn.Settings.Challenges:
		return ch, errOff
	}
	if err := examine(txn, ch); err != nil {
		return ch, err
	}
	if err := played.Keep(txn); err != nil {
		return ch, err
	}
	if ch.JournalID, err = openFriendly(txn, ch); err != nil {
		return ch, err
	}
	return settle(txn, ch, Accepted, club.ChallengeAccepted)
}

// openFriendly seats the challenger as side A, and returns the friendly's journal.
func openFriendly(txn *club.Txn, ch Challenge) (int, error) {
	g, err := txn.Club.Games().Find(ch.Game)
	if err != nil {
		return 0, err
	}
	n := club.NewTournament{
		Game: ch.Game, Budget: txn.Settings.ChallengeBudget, Entries: []club.Entry{{Name: ch.Challenger.Name}, {Name: ch.Opponent.Name}},
	}
	if !g.Info().Register {
		n.Title = txn.Printer().T("challenge.title", locale.Int("number", ch.ID))
	}
	if slices.ContainsFunc(g.Info().Options, func(option game.Field) bool { return option.Name == "passes" }) {
		n.Settings.Options = game.Values{"passes": strconv.Itoa(txn.Settings.ChallengePasses)}
	}
	if !g.Info().Tables {
		n.Settings.Auto, n.Settings.Days = new(true), &txn.Settings.ChallengeDays
	}
	// A journal names a player by their number in it, which the opponent has yet to be given.
	player := txn.By
	txn.By = club.Clock()
	defer func() { txn.By = player }()
	change, err := txn.CreateFriendly(n)
	if err != nil {
		return 0, err
	}
	return change.Tournament.JournalID(), nil
}

// Decline turns down a challenge made to the player. On a ladder that gives up
// their place, so it must be confirmed.
func Decline(ctx context.Context, c *club.Club, by club.Actor, id int, confirmed bool) (Challenge, error) {
	return write(ctx, c, by, func(txn *club.Txn) (Challenge, error) { return DeclineIn(txn, id, confirmed) })
}

// DeclineIn is [Decline] within a write.
func DeclineIn(txn *club.Txn, id int, confirmed bool) (Challenge, error) {
	ch, done, err := awaiting(txn, id, Declined, txn.Now)
	switch {
	case err != nil || done:
		return ch, err
	case ch.Ladder && !confirmed:
		return ch, refusal.Unconfirmed("challenge.decline_loses", locale.Text("name", ch.Challenger.Name))
	}
	return settle(txn, ch, Declined, club.ChallengeDeclined)
}

// Withdraw takes back a player's own challenge, while it is unanswered.
func Withdraw(ctx context.Context, c *club.Club, by club.Actor, id int) (Challenge, error) {
	return write(ctx, c, by, func(txn *club.Txn) (Challenge, error) {
		ch, done, err := awaiting(txn, id, Withdrawn, txn.Now)
		if err != nil || done {
			return ch, err
		}
		return settle(txn, ch, Withdrawn, club.ChallengeWithdrawn)
	})
}

// awaiting returns a challenge that the player may give that answer to, and whether they have already.
func awaiting(txn *club.Txn, id int, answer State, received time.Time) (ch Challenge, done bool, err error) {
	if ch, err = find(txn, id); err != nil {
		return ch, false, err
	}
	due := ch.Opponent
	if answer == Withdrawn {
		due = ch.Challenger
	}
	if ch.State == Open && overdue(txn, ch, received) {
		ch.State = Lapsed
	}
	switch {
	case txn.By.Player() != due.ID:
		return ch, false, refusal.Forbidden("challenge.not_yours", locale.Text("name", due.Name))
	case ch.State != Open && ch.State != answer:
		return ch, false, refusal.Conflict("challenge.closed").With(Tell(ch))
	default:
		return ch, ch.State == answer, nil
	}
}

func overdue(txn *club.Txn, ch store.Challenge, at time.Time) bool {
	return !txn.Settings.Paused && !at.Before(ch.Expires)
}

// An Excuse is what the mail says of a challenge whose time has run out.
type Excuse struct {
	Astray  store.VoidReason // "" unless a letter did not reach the player challenged
	Pending bool             // they accepted in time, and may yet confirm it
}

// Lapse closes the challenges that nobody had answered in time by then. Some are voided, and so cost
// nobody a place: all while the club allows none, and those on a ladder whose mail went astray.
func Lapse(txn *club.Txn, by time.Time, excuseOf func(*club.Txn, Challenge, time.Time) (Excuse, error)) error {
	if txn.Settings.Paused {
		return nil
	}
	expired, err := txn.Store.ExpiredChallenges(by)
	if err != nil {
		return err
	}
	for _, ch := range expired {
		excuse, err := excuseOf(txn, ch, by)
		switch {
		case err != nil:
			return err
		case !txn.Settings.Challenges:
			ch.VoidReason = store.VoidOff
		case excuse.Pending:
			continue
		case ch.Ladder:
			ch.VoidReason = excuse.Astray
		}
		state, event := Lapsed, club.ChallengeLapsed
		if ch.VoidReason != "" {
			state, event = Voided, club.ChallengeVoided
		}
		if _, err := settle(txn, ch, state, event); err != nil {
			return err
		}
	}
	return nil
}
