package notices

import (
	"context"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A worth is what a notice that has not gone is still good for.
type worth int

const (
	overtaken worth = iota // it asks for what is no longer wanted
	oldNews
	freshNews
	needed // its player cannot play without it
)

// freshness is how long news that is about no duel stays fresh.
const freshness = 24 * time.Hour

func worthOf(txn *club.Txn, n store.Notice) (worth, error) {
	when := func(holds bool, then, otherwise worth) (worth, error) {
		if holds {
			return then, nil
		}
		return otherwise, nil
	}
	if n.Kind == store.LetterConfirm {
		return needed, nil
	}
	if n.Kind == store.LetterTurn { // it is dropped when its match is over
		return freshNews, nil
	}
	if n.Match == 0 || n.IsLetter() {
		return when(n.Kind != store.NoticeTable && txn.Now.Sub(n.Queued) < freshness, freshNews, oldNews)
	}
	t, err := txn.Tournament(n.Tournament)
	if err != nil {
		return 0, err
	}
	is := DuelStatusIn(t.Tournament, n.Match, n.Number)
	open := is.asked && is.Attempt == n.Attempt
	switch n.Kind {
	case store.NoticeCall, store.NoticeReminder:
		return when(open && is.Awaited(), needed, overtaken)
	case store.NoticeDeadline, store.NoticeQuestion:
		return when(open, needed, overtaken)
	case store.NoticeRefusal, store.NoticeRelayed:
		return when(open && (is.Awaited() || !n.Queued.Before(is.sealed.Received)), needed, oldNews)
	case store.NoticeReceipt:
		return when(open, freshNews, oldNews)
	default:
		return when(is.Attempt > 0 && t.State() == tournament.Running && t.Match(n.Match).Round == t.Round(), freshNews, oldNews)
	}
}

// eachPending offers change every notice that is not done with, oldest first.
func eachPending(txn *club.Txn, change func(*store.Notice, worth) error) error {
	pending, err := txn.Store.Notices(true, club.Page{})
	if err != nil {
		return err
	}
	slices.SortFunc(pending, func(a, b store.Notice) int { return a.ID - b.ID })
	for _, was := range pending {
		n := was
		w, err := worthOf(txn, n)
		if err == nil {
			err = change(&n, w)
		}
		if err == nil && (n.State != was.State || n.Fault != was.Fault) {
			err = txn.Store.SaveNotice(n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// parkBacklog keeps a new account from sending all that waited for one: old news is set aside for the referee.
func parkBacklog(txn *club.Txn) error {
	called := map[[3]int]bool{} // a call is worded as things then stand, so it says all that a later request would
	return eachPending(txn, func(n *store.Notice, w worth) error {
		seat := [3]int{n.JournalID, n.Number, n.Match}
		switch {
		case n.State != store.NoticeWaiting:
		case w == overtaken || called[seat] && (n.Kind == store.NoticeReminder || n.Kind == store.NoticeDeadline):
			n.State = store.NoticeDropped
		case w == oldNews:
			n.State = store.NoticeParked
		case n.Kind == store.NoticeCall:
			called[seat] = true
		}
		return nil
	})
}

// A Bulk is something to do to many messages of the outbox at once.
type Bulk string

// The bulk actions.
const (
	RetryAll   Bulk = "retry"   // those that failed, bounced or were put off go again, unless overtaken
	SendParked Bulk = "parked"  // the old ones that were set aside go too
	DismissAll Bulk = "dismiss" // all are marked as dealt with by hand
	Clear      Bulk = "clear"   // all are given up, but for those that a player needs in order to play
)

// ChangeOutbox does a bulk action, and says to how many messages. Unless it only sends, it must be confirmed.
func ChangeOutbox(ctx context.Context, c *club.Club, by club.Actor, action Bulk, confirmed bool) (done locale.Message, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		count := 0
		err := eachPending(txn, func(n *store.Notice, w worth) error {
			troubled := n.Fault != "" && n.State != store.NoticeParked || n.State == store.NoticeFailed || n.State == store.NoticeBounced
			switch {
			case action == RetryAll && troubled && w == overtaken:
				n.State = store.NoticeDropped
			case action == RetryAll && troubled, action == SendParked && n.State == store.NoticeParked:
				count++
				return retry(txn, n)
			case action == DismissAll:
				count++
				return dismiss(txn, n)
			case action == Clear && w != needed:
				count, n.State = count+1, store.NoticeDropped
			}
			return nil
		})
		if err == nil && count > 0 && !confirmed && (action == DismissAll || action == Clear) {
			return refusal.Unconfirmed("outbox.ask_"+string(action), locale.Count(count))
		}
		done = locale.M("outbox.done_"+string(action), locale.Count(count))
		return err
	})
	return done, err
}
