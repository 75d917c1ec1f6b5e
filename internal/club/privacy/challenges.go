package privacy

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
)

func personalChallenges(txn *club.Txn, player int) (lines []personalLine, err error) {
	all, err := txn.Store.ChallengesOf(player, club.Page{})
	for _, ch := range slices.Backward(all) {
		lines = append(lines, personalLine{
			At: ch.Issued, Kind: ch.Game, Tournament: ch.Tournament, State: string(ch.State), Detail: parties(ch), Reason: ch.VoidNote,
		})
	}
	return lines, err
}

func parties(ch challenges.Challenge) string { return ch.Challenger.Name + " → " + ch.Opponent.Name }

// voidNotesAbout finds a player in the referee's reasons for voiding challenges.
func voidNotesAbout(txn *club.Txn, tells func(string) bool) (found []mention, err error) {
	all, err := txn.Store.Challenges(club.Page{})
	for _, ch := range all {
		if tells(ch.VoidNote) {
			found = append(found, mention{In: parties(ch), Text: ch.VoidNote, reword: func(note string) error {
				ch.VoidNote = note
				return txn.Store.SettleChallenge(ch)
			}})
		}
	}
	return found, err
}

// remarksBy returns the notes of the texts that a player added to their matches.
func remarksBy(txn *club.Txn, player int) (map[journal.Note]bool, error) {
	all, err := txn.Store.ChallengesOf(player, club.Page{})
	written := map[journal.Note]bool{}
	for _, ch := range all {
		if ch.Tournament == "" {
			continue
		}
		t, err := txn.Tournament(ch.Tournament)
		if err != nil {
			return nil, err
		}
		for _, remark := range challenges.Remarks(t) {
			written[remark.Note] = remark.Player == player
		}
	}
	return written, err
}

func personalProposal(txn *club.Txn, player int) (game.Values, error) {
	own, err := txn.Store.Proposals(player)
	if len(own) == 0 {
		return nil, err
	}
	return own[0].Changes, err
}
