package notices

import (
	"context"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// An Arrival is a mail that concerned the club.
type Arrival struct {
	ID          int
	Received    time.Time
	Hero, Title string // whose duel it was about, in which tournament
	Outcome     Intake
	Words       string // the hero's own, if they are for the referee
	Stranger    string // the address that it came from, while that is not one of the hero's
}

// Arrivals lists the mails that concerned the club, newest first.
func Arrivals(ctx context.Context, c *club.Club, by club.Actor, page club.Page) ([]Arrival, error) {
	return club.RefereeQuery(ctx, c, by, func(txn *club.Txn) ([]Arrival, error) { return arrivalsOf(txn.Store.Intakes(page)) })
}

func arrivalsOf(rows []store.Intake, err error) (arrivals []Arrival, _ error) {
	for _, row := range rows {
		a := Arrival{ID: row.ID, Received: row.Received, Hero: row.Hero, Title: row.Title, Outcome: Intake(row.Outcome), Words: row.Words}
		if !row.Registered {
			a.Stranger = row.Sender
		}
		arrivals = append(arrivals, a)
	}
	return arrivals, err
}

// AddAddress makes the address that a mail came from one of its hero's. Orders that
// lacked nothing else are sealed as of when they arrived; failing any, the hero is left time to send some.
func AddAddress(ctx context.Context, c *club.Club, by club.Actor, arrival int) (done locale.Message, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		mail, err := txn.Store.Intake(arrival)
		if missing := refusal.NotFound("mailbox.no_stranger", locale.Int("id", arrival)); err != nil {
			return club.OrElse(err, missing)
		} else if mail.Sender == "" {
			return missing
		}
		done = locale.M("mailbox.address_added", locale.Text("name", mail.Hero), locale.Text("address", mail.Sender))
		if mail.Registered {
			return nil
		}
		if err := register(txn, mail.Player, mail.Sender); err != nil {
			return err
		}
		calls, err := openCalls(txn, []store.Player{{ID: mail.Player}})
		for i := 0; err == nil && i < len(calls); i++ {
			err = sealSentFrom(txn, calls[i], mail)
		}
		return err
	})
	return done, err
}

func register(txn *club.Txn, player int, typed string) error {
	address, err := input.Address(typed)
	if err != nil {
		return err
	}
	addresses, err := txn.Store.Addresses(player)
	if err != nil {
		return err
	}
	if len(addresses) >= input.MaxAddresses {
		return refusal.Invalid("club.many_addresses", locale.Int("max", input.MaxAddresses))
	}
	if err := txn.Store.SaveAddresses(player, append(addresses, address)); err != nil {
		return err
	}
	return txn.Log("player", player)
}

// sealSentFrom seals the last orders that answered a call from a mail's address.
func sealSentFrom(txn *club.Txn, call store.Notice, mail store.Intake) error {
	sent, err := txn.Store.NoticesAbout(call.JournalID, call.Number, call.Match, call.Attempt)
	if err != nil {
		return err
	}
	sent = slices.DeleteFunc(sent, func(n store.Notice) bool { return n.Held.From != mail.Sender || !n.Held.Clear })
	if len(sent) > 0 {
		held := slices.MaxFunc(sent, func(a, b store.Notice) int { return a.Held.Received.Compare(b.Held.Received) }).Held
		err := play(txn, call, duels.Seal{Orders: held.Orders, Final: held.Final, Received: held.Received})
		if !refusal.Is(err, refusal.KindConflict) { // as when later orders stand
			return err
		}
	}
	if about, err := txn.Store.Notice(mail.Notice); err != nil || about.JournalID != call.JournalID || about.Match != call.Match {
		return err
	}
	return giveTime(txn, call, leastNotice)
}
