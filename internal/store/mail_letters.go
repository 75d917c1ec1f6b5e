package store

import "time"

// The kinds of letter: a notice to a player, where the others are to a duellist.
const (
	LetterTurn       NoticeKind = "turn" // a match awaits them
	LetterNudge      NoticeKind = "nudge"
	LetterMoved      NoticeKind = "moved" // its deadline has
	LetterOutcome    NoticeKind = "outcome"
	LetterCancelled  NoticeKind = "cancelled"
	LetterEntered    NoticeKind = "entered" // from the waiting list
	LetterChallenge  NoticeKind = "challenge"
	LetterCircular   NoticeKind = "circular"   // the referee's own words
	LetterInvitation NoticeKind = "invitation" // a call for entries
	LetterConfirm    NoticeKind = "confirm"    // is this address yours?
	LetterLink       NoticeKind = "link"
	LetterCheck      NoticeKind = "check" // did you ask for this?
	LetterAnswer     NoticeKind = "answer"
)

// NoticeTokenLength gives 60 bits: short enough for a subject, too long to guess by mail.
const NoticeTokenLength = 12

// IsLetter reports whether the notice is to a player, and not to an entrant.
func (n Notice) IsLetter() bool { return n.Number == 0 }

// A Request is what a player asked for by mail.
type Request struct {
	Verb       string `json:"verb,omitempty"`
	Tournament string `json:"tournament,omitempty"`
	Challenge  int    `json:"challenge,omitempty"`
	Opponent   int    `json:"opponent,omitempty"`
	Game       string `json:"game,omitempty"`
	Ladder     bool   `json:"ladder,omitempty"`
}

// A Listener is a player as one who may be written to.
type Listener struct {
	Player  int
	Reached bool // now, or once they have confirmed their address
	Quiet   bool // they want nothing but the calls for their own matches
}

const selectListeners = `SELECT p.id, ` + prefersDirect + ` OR EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = p.id), p.quiet FROM players p `

func listenerColumns(l *Listener) []any { return []any{&l.Player, &l.Reached, &l.Quiet} }

// Listener returns how a player may be written to.
func (t *Tx) Listener(player int) (Listener, error) {
	return one(t, listenerColumns, selectListeners+`WHERE p.id = $1`, player)
}

// ListenerAt is [Tx.Listener] for an entrant's player.
func (t *Tx) ListenerAt(journalID, number int) (Listener, error) {
	return one(t, listenerColumns, selectListeners+`JOIN roster r ON r.player_id = p.id WHERE r.journal_id = $1 AND r.number = $2`, journalID, number)
}

// SaveQuiet records whether a player wants only the calls for their own matches.
func (t *Tx) SaveQuiet(player int, quiet bool) error {
	return t.exec(`UPDATE players SET quiet = $2 WHERE id = $1`, player, quiet)
}

// CountLetters returns how many notices of a kind were queued for a player since a time.
func (t *Tx) CountLetters(player int, kind NoticeKind, since time.Time) (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM outbox WHERE player_id = $1 AND kind = $2 AND queued_at > $3`, player, string(kind), instant{&since})
}

// CalledSince reports whether a player has been called to a match since a time.
func (t *Tx) CalledSince(n Notice, since time.Time) (bool, error) {
	return one(t, itself[bool], `SELECT COUNT(*) > 0 FROM outbox WHERE player_id = $1 AND kind = 'turn' AND queued_at > $4 AND journal_id = $2 AND match_id = $3`,
		n.Player, n.JournalID, n.Match, instant{&since})
}

// DropLetters gives up the letters about a match that still wait to go to a player.
func (t *Tx) DropLetters(n Notice) error {
	return t.exec(`UPDATE outbox SET state = 'dropped' WHERE player_id = $1 AND journal_id = $2 AND number IS NULL AND match_id = $3 AND state = 'waiting'`,
		n.Player, n.JournalID, n.Match)
}

// LettersTo returns the letters queued for a player since a time.
func (t *Tx) LettersTo(player int, since time.Time) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE o.player_id = $1 AND o.number IS NULL AND o.queued_at >= $2`, player, instant{&since})
}

// WordedLetters returns the notices that hold a text: the referee's, a player's, or an answer.
func (t *Tx) WordedLetters() ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE (o.number IS NULL OR o.kind = 'relayed') AND o.detail <> ''`)
}

// SaveLetterText replaces the text that a letter holds.
func (t *Tx) SaveLetterText(id int, text string) error {
	return t.exec(`UPDATE outbox SET detail = $2 WHERE id = $1`, id, text)
}

// CountToPassOn returns how many notices about duels wait for a player who has an address.
func (t *Tx) CountToPassOn() (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM outbox o`+noticeJoins+`WHERE o.state = 'waiting' AND o.number IS NOT NULL AND NOT `+goesDirect+`
		AND EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = o.player_id)`)
}
