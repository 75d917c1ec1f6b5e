package store

import (
	"cmp"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
)

// A NoticeKind is what a notice is for.
type NoticeKind string

// The kinds of notice.
const (
	NoticeCall     NoticeKind = "call"
	NoticeReminder NoticeKind = "reminder"
	NoticeDeadline NoticeKind = "deadline" // it has moved
	NoticeReceipt  NoticeKind = "receipt"
	NoticeRefusal  NoticeKind = "refusal"
	NoticeQuestion NoticeKind = "question" // are these your orders?
	NoticeRelayed  NoticeKind = "relayed"  // the referee will read their words, which are its Detail
	NoticeReplay   NoticeKind = "replay"
	NoticeResult   NoticeKind = "result"
	NoticeTable    NoticeKind = "table"
)

// A NoticeState is how far a notice has got.
type NoticeState string

// The states of a notice.
const (
	NoticeWaiting NoticeState = "waiting"
	NoticeSent    NoticeState = "sent"
	NoticeCopied  NoticeState = "copied"  // the referee dealt with it by hand
	NoticeFailed  NoticeState = "failed"  // the server refused it for good
	NoticeBounced NoticeState = "bounced" // it came back
	NoticeDropped NoticeState = "dropped" // events overtook it
	NoticeParked  NoticeState = "parked"  // it was old when an account was set up, so it waits for the referee's word
)

// A Notice is something to tell one entrant or, if it has no Number, one player.
type Notice struct {
	ID    int
	Token string // a mail that bears it answers this notice
	Kind  NoticeKind

	JournalID, Number int
	Match, Attempt    int    // 0 for the final table
	Detail            string // already in the player's language
	Held              Held
	Position          int    // of the player's address to write to
	Answers           string // the Message-ID of the mail that it answers

	Queued time.Time
	State  NoticeState
	Tries  int
	Due    time.Time // not to be tried before; whoever is sending it has pushed this forward
	Fault  locale.Kept

	Tournament string // filled in when read; "" if it is about none
	Player     int    // likewise, for an entrant
	Direct     bool   // likewise: it goes by direct message, and not by mail
}

// Held is the secret that a receipt or a question repeats.
type Held struct {
	Orders   duel.Orders `json:"orders,omitzero"`
	Final    bool        `json:"final,omitempty"`
	Received time.Time   `json:"received,omitzero"`
	From     string      `json:"from,omitempty"`   // the address that they came from, if not one of the player's
	Clear    bool        `json:"clear,omitempty"`  // nothing but that address is in doubt
	Pasted   bool        `json:"pasted,omitempty"` // the referee pasted the reply, so may see the answer
	Resent   bool        `json:"resent,omitempty"` // it failed or came back, and waits to go again
	Request  Request     `json:"request,omitzero"` // what a letter is about
}

const (
	noticeJoins   = ` JOIN players p ON p.id = o.player_id LEFT JOIN journals j ON j.id = o.journal_id `
	selectNotices = `SELECT o.id, o.token, o.kind, COALESCE(o.journal_id, 0), COALESCE(o.number, 0), o.match_id, o.attempt, o.detail, o.held, o.position,
		o.answers, o.queued_at, o.state, o.tries, o.due_at, o.fault, COALESCE(j.slug, ''), p.id, ` + goesDirect + ` FROM outbox o` + noticeJoins
	reachable = `EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = p.id AND a.awaits = '')`
	// A request to confirm an address has somewhere to go only while that address awaits it.
	hasAddress = `(NOT ` + goesDirect + ` AND CASE WHEN o.kind = 'confirm' THEN EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = p.id AND a.awaits = o.token)
		ELSE ` + reachable + ` END)`
)

func noticeColumns(n *Notice) []any {
	return []any{
		&n.ID, &n.Token, &n.Kind, &n.JournalID, &n.Number, &n.Match, &n.Attempt, &n.Detail, asJSON[Held]{&n.Held}, &n.Position,
		&n.Answers, instant{&n.Queued}, &n.State, &n.Tries, instant{&n.Due}, &n.Fault, &n.Tournament, &n.Player, &n.Direct,
	}
}

// AddNotice queues a notice.
func (t *Tx) AddNotice(n Notice) error {
	return cmp.Or(
		t.exec(reserveIDs("outbox"), 1),
		t.exec(`INSERT INTO outbox (id, token, kind, journal_id, number, match_id, attempt, detail, held, position, answers,
				queued_at, state, tries, due_at, fault, player_id)
			VALUES (`+lastReserved("outbox")+`, $1, $2, NULLIF($3, 0), NULLIF($4, 0), $5, $6, $7, $8, $9, $10, $11, 'waiting', 0, $11, '',
				COALESCE((SELECT player_id FROM roster WHERE journal_id = $3 AND number = $4), $12))`,
			n.Token, string(n.Kind), n.JournalID, n.Number, n.Match, n.Attempt, n.Detail, asJSON[Held]{&n.Held}, n.Position, n.Answers, instant{&n.Queued}, n.Player))
}

// SaveNotice stores where a notice goes and how far it has got.
func (t *Tx) SaveNotice(n Notice) error {
	return t.exec(`UPDATE outbox SET position = $2, answers = $3, state = $4, tries = $5, due_at = $6, fault = $7, queued_at = $8, held = $9 WHERE id = $1`,
		n.ID, n.Position, n.Answers, string(n.State), n.Tries, instant{&n.Due}, string(n.Fault), instant{&n.Queued}, asJSON[Held]{&n.Held})
}

// Notice returns the notice with that id.
func (t *Tx) Notice(id int) (Notice, error) {
	return one(t, noticeColumns, selectNotices+`WHERE o.id = $1`, id)
}

// NoticeByToken returns the notice with that token.
func (t *Tx) NoticeByToken(token string) (Notice, error) {
	return one(t, noticeColumns, selectNotices+`WHERE o.token = $1`, token)
}

// NoticesAbout returns an entrant's notices about an attempt at a match, newest first.
func (t *Tx) NoticesAbout(journalID, number, match, attempt int) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE o.journal_id = $1 AND o.number = $2 AND o.match_id = $3 AND o.attempt = $4 ORDER BY o.id DESC`,
		journalID, number, match, attempt)
}

// DropNotices gives up the waiting notices of some kinds that are to the same entrant as n, about the same match.
func (t *Tx) DropNotices(n Notice, kinds ...NoticeKind) error {
	args := []any{n.JournalID, n.Number, n.Match}
	list := bind(&args, "?", kinds...)
	return t.exec(`UPDATE outbox SET state = 'dropped' WHERE journal_id = $1 AND number = $2 AND match_id = $3 AND state = 'waiting' AND kind IN (`+list+`)`, args...)
}

// DropTables gives up a tournament's waiting notices of its final table.
func (t *Tx) DropTables(journalID int) error {
	return t.exec(`UPDATE outbox SET state = 'dropped' WHERE journal_id = $1 AND state IN ('waiting', 'parked') AND kind = $2`, journalID, string(NoticeTable))
}

// NoticesWaitingSince returns the notices, calls and requests to confirm an address aside, that have waited since before a time.
func (t *Tx) NoticesWaitingSince(before time.Time) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE o.state IN ('waiting', 'parked') AND o.kind NOT IN ('call', 'confirm') AND o.queued_at < $1`, instant{&before})
}

// NextNotice returns a notice that is due, and whose player has an address: the oldest
// of the least tried, so that one that the server will not take holds no other up.
func (t *Tx) NextNotice(now time.Time) (Notice, error) {
	return one(t, noticeColumns, selectNotices+`WHERE o.state = 'waiting' AND o.due_at <= $1 AND `+hasAddress+` ORDER BY o.tries, o.id LIMIT 1`, instant{&now})
}

// TriesOfWaiting returns how often the notices that still wait have been tried, in all.
func (t *Tx) TriesOfWaiting() (int, error) {
	return one(t, itself[int], `SELECT CAST(COALESCE(SUM(tries), 0) AS BIGINT) FROM outbox WHERE state = 'waiting'`)
}

// PutOffNotices keeps the notices that wait for a player with an address from being tried before a time.
func (t *Tx) PutOffNotices(until time.Time, fault locale.Kept) error {
	return t.exec(`UPDATE outbox SET due_at = $1, fault = $2 WHERE id IN (SELECT o.id FROM outbox o`+noticeJoins+`
		WHERE o.state = 'waiting' AND o.due_at < $1 AND `+hasAddress+`)`, instant{&until}, string(fault))
}

// LastSentTo returns the last notice sent to the players at an address, of those queued by some time.
func (t *Tx) LastSentTo(address string, by time.Time) (Notice, error) {
	return one(t, noticeColumns, selectNotices+`WHERE o.state = 'sent' AND p.id IN (SELECT player_id FROM addresses WHERE address = $1)
		AND o.queued_at <= $2 ORDER BY o.id DESC LIMIT 1`, address, instant{&by})
}

// UndeliveredIn returns a tournament's notices that mail has not carried, oldest first,
// less those that wait for a player with no address at all, not even one to confirm.
func (t *Tx) UndeliveredIn(journalID int) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE o.journal_id = $1 AND o.number IS NOT NULL
		AND (o.state IN ('failed', 'bounced', 'copied') OR o.state = 'waiting' AND (`+goesDirect+` OR EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = p.id)))
		ORDER BY o.id`, journalID)
}

// QuestionsIn returns a tournament's requests to confirm orders, newest first.
func (t *Tx) QuestionsIn(journalID int) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE o.journal_id = $1 AND o.kind = 'question' ORDER BY o.id DESC`, journalID)
}

// CountNotices returns how many notices of a kind were queued for an entrant's player since a time.
func (t *Tx) CountNotices(journalID, number int, kind NoticeKind, since time.Time) (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM outbox o WHERE o.player_id = (SELECT player_id FROM roster WHERE journal_id = $1 AND number = $2)
		AND o.kind = $3 AND o.queued_at > $4`, journalID, number, string(kind), instant{&since})
}

// Notices returns the notices that are not done with, failures first, or else the others, newest first.
func (t *Tx) Notices(pending bool, page Page) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE (o.state IN ('waiting', 'failed', 'bounced', 'parked')) = $1
		ORDER BY o.state = 'parked', o.state = 'waiting', o.id DESC`+page.sql(), pending)
}

// CountUnsent returns how many notices wait for a player who has an address.
func (t *Tx) CountUnsent() (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM outbox o`+noticeJoins+`WHERE o.state = 'waiting' AND `+hasAddress)
}

// CountTroubles returns how many notices have failed, bounced, or wait after a failed try.
func (t *Tx) CountTroubles() (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM outbox WHERE state IN ('waiting', 'failed', 'bounced') AND fault <> ''`)
}

// CountParked returns how many notices were set aside as old.
func (t *Tx) CountParked() (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM outbox WHERE state = 'parked'`)
}
