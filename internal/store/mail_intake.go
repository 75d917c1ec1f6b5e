package store

import "time"

// An Intake is a mail that has been dealt with.
type Intake struct {
	ID       int
	Digest   string
	Notice   int // the one that it answers, or is taken to; 0 if none
	Received time.Time
	Outcome  string
	Sender   string // its address, if that was not one of the notice's player

	// Filled in when read, from the notice.
	Hero, Title                    string
	Player, Number, Match, Attempt int
	Words                          string // the player's own, if they were relayed
	Registered                     bool   // Sender has since become an address of the player
}

const selectIntakes = `SELECT i.id, i.notice_id, i.received_at, i.outcome, i.sender, p.name, COALESCE(j.title, ''), p.id, COALESCE(o.number, 0), o.match_id, o.attempt,
	CASE WHEN i.outcome IN ('relayed', 'read') THEN o.detail ELSE '' END,
	EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = p.id AND a.address = i.sender) FROM intake i JOIN outbox o ON o.id = i.notice_id` + noticeJoins

func intakeColumns(i *Intake) []any {
	return []any{&i.ID, &i.Notice, instant{&i.Received}, &i.Outcome, &i.Sender, &i.Hero, &i.Title, &i.Player, &i.Number, &i.Match, &i.Attempt, &i.Words, &i.Registered}
}

// TakenIn reports whether a mail has been dealt with.
func (t *Tx) TakenIn(digest string) (bool, error) {
	return one(t, itself[bool], `SELECT COUNT(*) > 0 FROM intake WHERE digest = $1`, digest)
}

// AddIntake records that a mail has been dealt with.
func (t *Tx) AddIntake(i Intake) error {
	return t.insert("intake", `INSERT INTO intake (id, digest, notice_id, received_at, outcome, sender)
		VALUES ($1, $2, NULLIF($3, 0), $4, $5, $6)`, i.Digest, i.Notice, instant{&i.Received}, i.Outcome, i.Sender)
}

// Intake returns the mail with that id, if it answered a notice.
func (t *Tx) Intake(id int) (Intake, error) {
	return one(t, intakeColumns, selectIntakes+`WHERE i.id = $1`, id)
}

// Intakes returns the mails that answered a notice, newest first.
func (t *Tx) Intakes(page Page) ([]Intake, error) {
	return all(t, intakeColumns, selectIntakes+`ORDER BY i.id DESC`+page.sql())
}

// IntakesWith returns the mails that had an outcome, oldest first.
func (t *Tx) IntakesWith(outcome string, page Page) ([]Intake, error) {
	return all(t, intakeColumns, selectIntakes+`WHERE i.outcome = $1 ORDER BY i.id`+page.sql(), outcome)
}

// ChangeOutcome gives a mail another outcome, if it has the one named.
func (t *Tx) ChangeOutcome(id int, from, to string) error {
	return t.exec(`UPDATE intake SET outcome = $3 WHERE id = $1 AND outcome = $2`, id, from, to)
}

// IntakesIn returns the mails about a tournament that had an outcome, newest first.
func (t *Tx) IntakesIn(journalID int, outcome string) ([]Intake, error) {
	return all(t, intakeColumns, selectIntakes+`WHERE o.journal_id = $1 AND o.number IS NOT NULL AND i.outcome = $2 ORDER BY i.id DESC`, journalID, outcome)
}

// IntakesFromElsewhere returns the mails that bore a player's token and another address, oldest first.
func (t *Tx) IntakesFromElsewhere(player int) ([]Intake, error) {
	return all(t, intakeColumns, selectIntakes+`WHERE p.id = $1 AND i.sender <> '' ORDER BY i.id`, player)
}
