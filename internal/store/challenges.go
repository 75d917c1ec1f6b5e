package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A ChallengeState is what has become of a challenge.
type ChallengeState string

// The states of a challenge.
const (
	ChallengeOpen      ChallengeState = "open"
	ChallengeAccepted  ChallengeState = "accepted"
	ChallengeDeclined  ChallengeState = "declined"
	ChallengeWithdrawn ChallengeState = "withdrawn"
	ChallengeLapsed    ChallengeState = "lapsed"
	ChallengeVoided    ChallengeState = "voided"
)

// A VoidReason is why a challenge was voided, if the referee did not do it.
type VoidReason string

// The reasons. Each is worded by the catalogue entry challenge.void_REASON.
const (
	VoidOff     VoidReason = "off"     // the club had turned challenges off
	VoidUntold  VoidReason = "untold"  // its notice did not reach the player challenged
	VoidUnasked VoidReason = "unasked" // nor did the request to confirm their acceptance
	VoidErased  VoidReason = "erased"  // one of its players was erased
)

// A Party is one of the two players of a challenge.
type Party struct {
	ID   int
	Name string
}

// A Challenge is one player's offer of a friendly to another.
type Challenge struct {
	ID                   int
	Game, Variant        string
	Challenger, Opponent Party
	Ladder               bool // it is for the opponent's place on the game's ladder
	State                ChallengeState
	VoidReason           VoidReason
	VoidNote             string // the referee's reason, if it has no friendly to record it
	Issued, Expires      time.Time

	// The friendly that it is played in, once accepted:
	JournalID  int
	Tournament string
	Friendly   tournament.State
}

// GameName returns the name of the challenge's game.
func (c Challenge) GameName() locale.Message { return game.VariantName(c.Game, c.Variant) }

// Live reports whether the challenge awaits an answer or a result.
func (c Challenge) Live() bool { return c.State == ChallengeOpen || c.Friendly == tournament.Running }

// Other returns the party who is not that player.
func (c Challenge) Other(player int) Party {
	if c.Challenger.ID == player {
		return c.Opponent
	}
	return c.Challenger
}

// A challenge is voided for as long as its friendly is called off, which can be undone.
const selectChallenges = `SELECT c.id, c.game, a.id, a.name, b.id, b.name, c.ladder,
		CASE WHEN t.state = '` + string(tournament.CalledOff) + `' THEN '` + string(ChallengeVoided) + `' ELSE c.state END,
		c.issued_at, c.expires_at, COALESCE(c.journal_id, 0), COALESCE(j.slug, ''), COALESCE(t.state, ''), c.void_reason, c.void_note,
		COALESCE(t.variant, (SELECT MAX(r.variant) FROM rulebooks r WHERE r.game = c.game AND r.adopted = 1), '')
	FROM challenges c JOIN players a ON a.id = c.challenger_id JOIN players b ON b.id = c.opponent_id
	LEFT JOIN journals j ON j.id = c.journal_id LEFT JOIN tournaments t ON t.journal_id = c.journal_id `

func challengeColumns(c *Challenge) []any {
	return []any{
		&c.ID, &c.Game, &c.Challenger.ID, &c.Challenger.Name, &c.Opponent.ID, &c.Opponent.Name, &c.Ladder, &c.State,
		instant{&c.Issued}, instant{&c.Expires}, &c.JournalID, &c.Tournament, &c.Friendly, &c.VoidReason, &c.VoidNote, &c.Variant,
	}
}

// Challenge returns the challenge with that id.
func (t *Tx) Challenge(id int) (Challenge, error) {
	return one(t, challengeColumns, selectChallenges+`WHERE c.id = $1`, id)
}

// ChallengeIn returns the challenge that is played in a friendly.
func (t *Tx) ChallengeIn(journalID int) (Challenge, error) {
	return one(t, challengeColumns, selectChallenges+`WHERE c.journal_id = $1`, journalID)
}

// Challenges returns the club's challenges, newest first.
func (t *Tx) Challenges(page Page) ([]Challenge, error) {
	return all(t, challengeColumns, selectChallenges+`ORDER BY c.id DESC`+page.sql())
}

// ChallengesOf returns the challenges that a player made or received, newest first.
func (t *Tx) ChallengesOf(player int, page Page) ([]Challenge, error) {
	return all(t, challengeColumns, selectChallenges+`WHERE c.challenger_id = $1 OR c.opponent_id = $1 ORDER BY c.id DESC`+page.sql(), player)
}

// LiveChallengesOf returns a player's challenges that await an answer or a result, oldest first.
func (t *Tx) LiveChallengesOf(player int) ([]Challenge, error) {
	return all(t, challengeColumns, selectChallenges+`WHERE (c.challenger_id = $1 OR c.opponent_id = $1) AND (c.state = $2 OR t.state = $3) ORDER BY c.id`,
		player, string(ChallengeOpen), string(tournament.Running))
}

// UnplayedChallengesTo returns the challenges that a player received since a time, and has not accepted.
func (t *Tx) UnplayedChallengesTo(player int, since time.Time) ([]Challenge, error) {
	return all(t, challengeColumns, selectChallenges+`WHERE c.opponent_id = $1 AND c.issued_at > $2 AND c.journal_id IS NULL ORDER BY c.id`, player, instant{&since})
}

// ExpiredChallenges returns the open challenges whose time had run out by then, oldest first.
func (t *Tx) ExpiredChallenges(by time.Time) ([]Challenge, error) {
	return all(t, challengeColumns, selectChallenges+`WHERE c.state = $1 AND c.expires_at <= $2 ORDER BY c.expires_at, c.id`, string(ChallengeOpen), instant{&by})
}

// AddChallenge stores an open challenge and gives it an id.
func (t *Tx) AddChallenge(c *Challenge) (err error) {
	if c.ID, err = t.nextID("challenges"); err != nil {
		return err
	}
	return t.exec(`INSERT INTO challenges (id, game, challenger_id, opponent_id, ladder, state, issued_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		c.ID, c.Game, c.Challenger.ID, c.Opponent.ID, c.Ladder, string(ChallengeOpen), instant{&c.Issued}, instant{&c.Expires})
}

// SettleChallenge stores a challenge's state and its friendly.
func (t *Tx) SettleChallenge(c Challenge) error {
	return t.exec(`UPDATE challenges SET state = $2, journal_id = NULLIF(CAST($3 AS BIGINT), 0), void_reason = $4, void_note = $5 WHERE id = $1`,
		c.ID, string(c.State), c.JournalID, string(c.VoidReason), c.VoidNote)
}
