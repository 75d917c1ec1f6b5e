// Package notices is what players are told and what they answer: the reader of
// events that fills the outbox, the wording, and incoming mail. It reaches no server.
package notices

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// DailyAnswers is how many answers of each kind (receipts, refusals, questions)
// a player is sent in a day. Orders beyond it still count.
const DailyAnswers = 10

const tokenLength = store.NoticeTokenLength

// A DuelStatus is where one entrant stands in one duel. Notices follow from its changes.
type DuelStatus struct {
	Attempt  int  // 0 if the entrant is not in the match
	asked    bool // orders are being taken from them
	sealed   duels.Sealed
	deadline time.Time
	outcome  facts.Outcome
	struck   bool // voided, or called off while open
}

// DuelStatusIn returns where an entrant stands in a match. t may be nil.
func DuelStatusIn(t *tournament.Tournament, match, entrant int) (s DuelStatus) {
	if t == nil || t.Match(match) == nil || t.Match(match).Entrant(t.Match(match).SideOf(entrant)) == 0 {
		return s
	}
	m := t.Match(match)
	side := m.SideOf(entrant)
	s.Attempt, s.deadline, s.struck = max(len(m.Attempts), 1), m.Deadline, m.Voided || m.Open() && t.Cancelled != nil
	if m.Outcome != nil {
		s.outcome = *m.Outcome
	}
	if play, ok := m.Play().(duels.Play); ok {
		s.asked = m.Open() && !s.struck && !play.WaitsForOrganiser(side)
		if sealed := play.Seals[side.Index()]; sealed != nil {
			s.sealed = *sealed
		}
	}
	return s
}

func (s DuelStatus) hasOrders() bool { return s.sealed.Source != "" }

// Awaited reports whether the entrant has yet to send orders.
func (s DuelStatus) Awaited() bool { return s.asked && !s.hasOrders() }

// Reader returns the reader that queues what players must be told.
func Reader() club.Reader { return club.Reader{Name: "mail", Read: notify} }

func notify(txn *club.Txn, e club.Event) error {
	if err := tellNews(txn, e); err != nil || e.Challenge != 0 {
		return err
	}
	before, after, err := txn.Around(e)
	if err != nil || !after.Game.Info().ByMail {
		return err
	}
	if err := retractTables(txn, e, before, after); err != nil {
		return err
	}
	switch {
	case e.Match != 0:
		return notifySides(txn, e, before, after)
	case e.Type == club.TournamentFinished && !after.Traits().Friendly:
		for _, row := range after.Standings() {
			if after.House(row.Entrant) {
				continue
			}
			if err := queueResult(txn, store.Notice{Kind: store.NoticeTable, JournalID: e.JournalID, Number: row.Entrant}); err != nil {
				return err
			}
		}
	}
	return nil
}

func notifySides(txn *club.Txn, e club.Event, before, after *tournament.Tournament) error {
	m := after.Match(e.Match)
	if m == nil { // its draw was undone
		m = before.Match(e.Match)
	}
	for _, entrant := range m.Sides {
		if after.Entrant(entrant) == nil || after.House(entrant) {
			continue
		}
		n := store.Notice{JournalID: e.JournalID, Number: entrant, Match: e.Match}
		if err := notifyEntrant(txn, n, DuelStatusIn(before, e.Match, entrant), DuelStatusIn(after, e.Match, entrant)); err != nil {
			return err
		}
	}
	return nil
}

func notifyEntrant(txn *club.Txn, n store.Notice, was, is DuelStatus) error {
	if err := retractResult(txn, n, was, is); err != nil {
		return err
	}
	n.Attempt = is.Attempt
	same := was.Attempt == is.Attempt
	if was.asked && (!is.asked || !same || is.hasOrders() && !was.hasOrders()) {
		if err := txn.Store.DropNotices(n, store.NoticeCall, store.NoticeReminder, store.NoticeDeadline); err != nil {
			return err
		}
	}
	if same && was.hasOrders() && is.Awaited() { // undone: a receipt that has not left would say that they stand
		if err := txn.Store.DropNotices(n, store.NoticeReceipt); err != nil {
			return err
		}
	}
	if was.Attempt > 0 && is.Attempt > was.Attempt {
		replay := n
		replay.Kind, replay.Attempt = store.NoticeReplay, was.Attempt
		if err := Queue(txn, replay); err != nil {
			return err
		}
	}
	switch {
	case is.outcome != was.outcome && is.outcome != (facts.Outcome{}), is.struck && !was.struck:
		n.Kind = store.NoticeResult
		return queueResult(txn, n)
	case !is.asked:
		return nil
	case is.Awaited() && (!was.Awaited() || !same):
		n.Kind = store.NoticeCall
	case is.hasOrders() && is.sealed.Seal != was.sealed.Seal:
		return acknowledge(txn, n, is.sealed)
	case !is.deadline.Equal(was.deadline) && !is.sealed.Final:
		n.Kind = store.NoticeDeadline
	default:
		return nil
	}
	return Queue(txn, n)
}

// acknowledge repeats sealed orders to their hero, whichever door they came in by.
func acknowledge(txn *club.Txn, n store.Notice, sealed duels.Sealed) error {
	orders, err := sealedOrders(txn, n.JournalID, sealed)
	if err != nil {
		return err
	}
	// An older receipt must not arrive after this one.
	if err := txn.Store.DropNotices(n, store.NoticeReceipt); err != nil {
		return err
	}
	n.Kind, n.Detail, n.Held = store.NoticeReceipt, sealed.Seal.String(), store.Held{Orders: orders, Final: sealed.Final, Received: sealed.Received}
	return queueAnswer(txn, n)
}

func sealedOrders(txn *club.Txn, journalID int, sealed duels.Sealed) (duel.Orders, error) {
	hidden, err := txn.Store.Secret(journalID, sealed.Seal)
	if err != nil {
		return duel.Orders{}, err
	}
	return duel.ParseOrders(hidden.Text)
}

// Queue puts a notice in the outbox, under a new token. Nobody would pass one on to the example's players.
func Queue(txn *club.Txn, n store.Notice) error {
	if madeUp, err := txn.Store.MadeUp(n.JournalID, n.Number); madeUp || err != nil {
		return err
	}
	n.Token, n.Queued = club.NewToken()[:tokenLength], txn.Now
	return txn.Store.AddNotice(n)
}

// queueAnswer queues a notice unless its player has had their fill, which ends any
// exchange with a program that passes for a person.
func queueAnswer(txn *club.Txn, n store.Notice) error {
	sent, err := txn.Store.CountNotices(n.JournalID, n.Number, n.Kind, txn.Now.Add(-24*time.Hour))
	if err != nil || sent >= DailyAnswers {
		return err
	}
	return Queue(txn, n)
}
