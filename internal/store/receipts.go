package store

import (
	"cmp"
	"time"
)

// A Receipt says that a request was applied.
type Receipt struct {
	Claim, Request string
	JournalID      int    // the journal that it touched, or 0
	Slug           string // that journal's, when read
	Challenge      int    // that it touched, or 0
	Answer         string // as its door wrote it, or ""
	Expires        time.Time
}

// Receipt returns the receipt for a claim, unless it has expired.
func (t *Tx) Receipt(claim string, now time.Time) (Receipt, error) {
	return one(t, func(r *Receipt) []any {
		return []any{&r.Claim, &r.Request, &r.JournalID, &r.Slug, &r.Challenge, &r.Answer, instant{&r.Expires}}
	},
		`SELECT r.claim, r.request, r.journal_id, COALESCE(j.slug, ''), r.challenge_id, r.answer, r.expires
		FROM receipts r LEFT JOIN journals j ON j.id = r.journal_id AND j.kind <> '' WHERE r.claim = $1 AND r.expires > $2`, claim, instant{&now})
}

// AddReceipt stores a receipt, and drops those that have expired.
func (t *Tx) AddReceipt(r Receipt, now time.Time) error {
	return cmp.Or(
		t.exec(`DELETE FROM receipts WHERE expires <= $1`, instant{&now}),
		t.exec(`INSERT INTO receipts (claim, request, journal_id, challenge_id, expires) VALUES ($1, $2, $3, $4, $5)`,
			r.Claim, r.Request, r.JournalID, r.Challenge, instant{&r.Expires}))
}

// SaveAnswer adds its answer to a receipt.
func (t *Tx) SaveAnswer(claim, answer string) error {
	return t.execQuietly(`UPDATE receipts SET answer = $2 WHERE claim = $1`, claim, answer)
}
