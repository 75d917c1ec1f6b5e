package challenges

import (
	"context"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// Void makes a challenge count for nothing, whatever has become of it. The reason is public. If it was
// accepted, one is needed: its friendly is called off, and stays on the record with it.
// The warnings name what is lost with it, and the bouts that counted its wounds.
func Void(ctx context.Context, c *club.Club, by club.Actor, id int, reason string) (voided Challenge, warnings []locale.Message, err error) {
	if err := by.MustReferee(); err != nil {
		return Challenge{}, nil, err
	}
	voided, err = write(ctx, c, by, func(txn *club.Txn) (Challenge, error) {
		ch, err := find(txn, id)
		switch {
		case err != nil || ch.State == Voided:
			return ch, err
		case ch.Tournament == "":
			field := game.ReasonField()
			field.Required = false
			if ch.VoidNote, err = field.Read(reason); err != nil {
				return ch, err
			}
			if err := txn.Log("challenge_voided", ch.Challenger.ID); err != nil {
				return ch, err
			}
			return settle(txn, ch, Voided, club.ChallengeVoided)
		}
		ch, change, err := callOff(txn, ch, reason)
		if err == nil {
			warnings, err = fighters.FriendlyNotices(txn, change)
		}
		return ch, err
	})
	return voided, warnings, err
}

func callOff(txn *club.Txn, ch Challenge, reason string) (Challenge, club.Change, error) {
	change, err := txn.RunAction(ch.Tournament, func(act *club.Action) error { return act.Edit.Cancel(reason) })
	if err == nil {
		ch, err = settle(txn, ch, Accepted, club.ChallengeVoided) // it reads as voided until that is undone
	}
	return ch, change, err
}

// CallOffFor voids the challenges, open or under way, of a player who is being erased: the clock would otherwise play them out.
func CallOffFor(txn *club.Txn, player int) error {
	live, err := txn.Store.LiveChallengesOf(player)
	for i := 0; err == nil && i < len(live); i++ {
		ch := live[i]
		if ch.VoidReason = store.VoidErased; ch.Tournament == "" {
			_, err = settle(txn, ch, Voided, club.ChallengeVoided)
		} else {
			_, _, err = callOff(txn, ch, txn.Printer().T("challenge.void_erased"))
		}
	}
	return err
}

// A Remark is a text that a player added to a challenge's match.
type Remark struct {
	Number int // from 1; a removed text keeps its own
	Player int
	Name   string
	Text   string
	Note   journal.Note
}

// Remarks returns the texts that players added to a friendly, less those removed.
func Remarks(t club.Tournament) (remarks []Remark) {
	m := t.Match(1)
	if m == nil {
		return nil
	}
	play, ok := m.Play().(game.Narrated)
	if !ok {
		return nil
	}
	for i, remark := range play.Remarks() {
		if entrant, text := m.Entrant(remark.Side), t.Labels.Text(remark.Text); text != "" {
			remarks = append(remarks, Remark{Number: i + 1, Player: t.PlayerOf(entrant), Name: t.Name(entrant), Text: text, Note: remark.Text})
		}
	}
	return remarks
}

// RemoveRemark deletes one of a challenge's [Remarks] for good. The match and its
// record stand. Unless confirmed, it refuses and quotes the text.
func RemoveRemark(ctx context.Context, c *club.Club, by club.Actor, id, number int, confirmed bool) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		ch, err := find(txn, id)
		if err != nil {
			return err
		}
		missing := refusal.NotFound("challenge.no_remark", locale.Int("number", number))
		if ch.Tournament == "" {
			return missing
		}
		t, err := txn.Tournament(ch.Tournament)
		if err != nil {
			return err
		}
		for _, remark := range Remarks(t) {
			switch {
			case remark.Number != number:
			case !confirmed:
				return refusal.Unconfirmed("challenge.remove_remark", locale.Text("name", remark.Name)).With(locale.Verbatim(remark.Text))
			default:
				return removeRemark(txn, ch, remark)
			}
		}
		return missing
	})
}

func removeRemark(txn *club.Txn, ch Challenge, remark Remark) error {
	if err := txn.Store.DeleteNote(ch.JournalID, remark.Note); err != nil {
		return err
	}
	if err := txn.Store.TouchLabelsOf(remark.Player); err != nil {
		return err
	}
	return txn.Log("remark_removed", remark.Player)
}
