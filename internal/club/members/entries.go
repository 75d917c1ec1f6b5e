// Package members is what a player does for themselves between matches: entering
// and leaving tournaments, and looking after their own details.
//
// A use case whose name ends in In is for a door that is already in a write, as a player.
package members

import (
	"context"
	"errors"
	"maps"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// self returns the player who is asking.
func self(txn *club.Txn) (store.Player, error) {
	if txn.By.Player() == 0 {
		return store.Player{}, refusal.Forbidden("member.players_only")
	}
	return txn.Player(txn.By.Player())
}

// selfAt returns the player who is asking, and the tournament that they ask about.
func selfAt(txn *club.Txn, id string) (p store.Player, t club.Tournament, err error) {
	if p, err = self(txn); err == nil {
		t, err = txn.Tournament(id)
	}
	return p, t, err
}

// An Opening is a tournament that a player may enter: its sign-ups are open.
type Opening struct {
	signups.Call
	Waiting bool // they have asked, and it is full
}

// Openings lists the tournaments that take sign-ups and that the player is not in, newest first.
func Openings(ctx context.Context, c *club.Club, player int) ([]Opening, error) {
	return club.Glance(ctx, c, func(txn *club.Txn) ([]Opening, error) { return OpeningsIn(txn, player) })
}

// OpeningsIn is [Openings] within a transaction.
func OpeningsIn(txn *club.Txn, player int) (openings []Opening, err error) {
	planned, err := txn.Store.Summaries(store.Filter{States: []tournament.State{tournament.Planned}}, club.Page{})
	if len(planned) == 0 {
		return nil, err
	}
	p, err := txn.Player(player)
	if err != nil {
		return nil, err
	}
	for _, summary := range planned {
		opening, err := openingOf(txn, summary.JournalID, p)
		if refusal.Is(err, refusal.KindConflict) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if !holds(opening.Tournament, player) {
			openings = append(openings, opening)
		}
	}
	return openings, err
}

func openingOf(txn *club.Txn, journalID int, p store.Player) (Opening, error) {
	closed := refusal.Conflict("member.sign_ups_closed")
	link, err := txn.Store.SignUpLinkOf(journalID)
	if errors.Is(err, store.ErrNotFound) {
		return Opening{}, closed
	}
	if err != nil {
		return Opening{}, err
	}
	call, err := signups.CallIn(txn, link.Token)
	if refusal.Is(err, refusal.KindNotFound) {
		return Opening{}, closed
	}
	if err != nil {
		return Opening{}, err
	}
	if g := call.Game.Info(); g.KeepsSheet { // the game master keeps it
		call.Fields = nil
	}
	waiting, err := signups.WaitsForAPlace(txn, call.Tournament, p)
	return Opening{Call: call, Waiting: waiting}, err
}

// WaitingLists lists the tournaments, not yet over, in which the player waits for a place, whether or not they still take sign-ups.
func WaitingLists(ctx context.Context, c *club.Club, id int) ([]club.Summary, error) {
	return club.Glance(ctx, c, func(txn *club.Txn) (lists []club.Summary, err error) {
		asked, err := signups.WaitingIn(txn, id)
		if len(asked) == 0 {
			return nil, err
		}
		player, err := txn.Player(id)
		if err != nil {
			return nil, err
		}
		for _, summary := range asked {
			t, err := txn.Tournament(summary.ID)
			if err != nil {
				return nil, err
			}
			if waits, err := signups.WaitsForAPlace(txn, t, player); err != nil {
				return nil, err
			} else if waits && !holds(t, player.ID) {
				lists = append(lists, summary)
			}
		}
		return lists, err
	})
}

func holds(t club.Tournament, player int) bool {
	e := t.Entrant(t.EntrantOf(player))
	return e != nil && !e.Withdrawn
}

// Enter enters the player in a tournament whose sign-ups are open, or puts them
// on its waiting list, and says which. sheet holds the [Opening]'s fields, and the columns
// that it asks under the names of their inputs. It may be nil.
func Enter(ctx context.Context, c *club.Club, by club.Actor, id string, sheet game.Values) (told locale.Message, err error) {
	err = club.Write(ctx, c, by, func(txn *club.Txn) error {
		told, err = EnterIn(txn, id, sheet)
		return err
	})
	return told, err
}

// EnterIn is [Enter] within a write.
func EnterIn(txn *club.Txn, id string, sheet game.Values) (told locale.Message, err error) {
	p, t, err := selfAt(txn, id)
	if err != nil {
		return told, err
	}
	title := locale.Text("title", t.Title)
	if holds(t, p.ID) {
		return locale.M("member.entered", title), nil
	}
	opening, err := openingOf(txn, t.JournalID(), p)
	if err != nil {
		return told, err
	}
	sheet, cells := maps.Clone(sheet), column.Cells{}
	for _, c := range opening.Asked {
		if cells[c.Name], err = c.Read(sheet[c.Input()]); err != nil {
			return told, err
		}
		delete(sheet, c.Input())
	}
	if sheet, err = game.ReadValues(opening.Fields, sheet); err != nil {
		return told, err
	}
	entered, err := signups.SignUpMember(txn, opening.Call, p, sheet, cells)
	if !entered {
		return locale.M("member.waits", title), err
	}
	return locale.M("member.entered", title), err
}

// Withdraw takes the player out of a tournament, or off its waiting list. Once it is drawn that forfeits
// their matches, and only the referee can bring them back, so it must be confirmed.
func Withdraw(ctx context.Context, c *club.Club, by club.Actor, id string, confirmed bool) (told locale.Message, err error) {
	err = club.Write(ctx, c, by, func(txn *club.Txn) error {
		told, err = WithdrawIn(txn, id, confirmed)
		return err
	})
	return told, err
}

// WithdrawIn is [Withdraw] within a write.
func WithdrawIn(txn *club.Txn, id string, confirmed bool) (told locale.Message, err error) {
	p, t, err := selfAt(txn, id)
	if err != nil {
		return told, err
	}
	title := locale.Text("title", t.Title)
	if left, err := signups.LeaveWaitingList(txn, t, p); err != nil || left && !holds(t, p.ID) {
		return locale.M("member.waits_no_more", title), err
	}
	err = asEntrant(txn, id, func(act *club.Action, entrant int) error {
		if told = locale.M("member.withdrew", title); act.Edit.Entrant(entrant).Withdrawn {
			return nil
		}
		if act.Edit.Started() && !act.Edit.Finished() {
			act.Ask(refusal.Unconfirmed("member.withdraw_forfeits", title), confirmed)
		}
		return act.Edit.Withdraw(entrant)
	})
	return told, err
}

// CheckIn records that the player is in the hall, or answers a roll call. Nobody is
// in the hall before the first day, and saying so would stop the waiting list.
func CheckIn(ctx context.Context, c *club.Club, by club.Actor, id string) error {
	return whilePlaying(ctx, c, by, id, func(act *club.Action, entrant int) error {
		kept, err := act.Txn.Store.Programme(act.JournalID())
		if err != nil {
			return err
		}
		if p := (registration.Programme{Programme: kept}); act.Edit.Game.Info().Tables && p.Ahead(act.Txn.Now, act.Txn.Settings.Zone) {
			return refusal.Conflict("member.too_early")
		}
		return act.Edit.CheckIn(entrant, true)
	})
}

// SitOut leaves the player out of a round not yet drawn, or puts them back in.
func SitOut(ctx context.Context, c *club.Club, by club.Actor, id string, round int, out bool) error {
	return whilePlaying(ctx, c, by, id, func(act *club.Action, entrant int) error { return act.Edit.SitOut(entrant, round, out) })
}

func whilePlaying(ctx context.Context, c *club.Club, by club.Actor, id string, action func(*club.Action, int) error) error {
	return club.Write(ctx, c, by, func(txn *club.Txn) error {
		return asEntrant(txn, id, func(act *club.Action, entrant int) error {
			switch {
			case act.Edit.Entrant(entrant).Withdrawn:
				return refusal.Conflict("private.withdrawn")
			case act.Edit.Finished():
				return refusal.Conflict("tournament.is_finished")
			default:
				return action(act, entrant)
			}
		})
	})
}

// asEntrant runs an action of a player on their own place in a tournament.
func asEntrant(txn *club.Txn, id string, action func(act *club.Action, entrant int) error) error {
	p, err := self(txn)
	if err != nil {
		return err
	}
	_, err = txn.RunAction(id, func(act *club.Action) error { return action(act, act.Tournament().EntrantOf(p.ID)) })
	return err
}
