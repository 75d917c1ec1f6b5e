package store

// A Ladder is the terms of a game's ladder.
type Ladder struct {
	Game  string
	Reach int  // how many places above their own a member may challenge
	Open  bool // it takes members and challenges
}

// Ladders returns every ladder, open or not.
func (t *Tx) Ladders() ([]Ladder, error) {
	return all(t, func(l *Ladder) []any { return []any{&l.Game, &l.Reach, &l.Open} }, `SELECT game, reach, open FROM ladders ORDER BY game`)
}

// SaveLadder stores a ladder's terms.
func (t *Tx) SaveLadder(l Ladder) error {
	return t.exec(`INSERT INTO ladders (game, reach, open) VALUES ($1, $2, $3) ON CONFLICT (game) DO UPDATE SET reach = excluded.reach, open = excluded.open`,
		l.Game, l.Reach, l.Open)
}

// A LadderStepKind is what a member did on a ladder.
type LadderStepKind string

// The kinds of step. The last four say how a member's challenge stands.
const (
	LadderJoined LadderStepKind = "joined"
	LadderLeft   LadderStepKind = "left"
	LadderMerged LadderStepKind = "merged"
	LadderWon    LadderStepKind = "won"
	LadderLost   LadderStepKind = "lost"
	LadderDrawn  LadderStepKind = "drawn"
	LadderVoid   LadderStepKind = "void"
)

// A LadderStep is one thing that happened on a ladder. Its players have the ids that they had then.
type LadderStep struct {
	Kind      LadderStepKind
	Member    Party
	Challenge int // 0 for joining and leaving
	Opponent  int // of the challenge, or the player who was merged into the member
}

// LadderSteps returns a ladder's steps, oldest first.
func (t *Tx) LadderSteps(gameID string) ([]LadderStep, error) {
	return all(t, func(s *LadderStep) []any {
		return []any{&s.Kind, &s.Member.ID, &s.Member.Name, &s.Challenge, &s.Opponent}
	},
		`SELECT s.kind, s.own_was, p.name, COALESCE(s.challenge_id, 0), s.other_was
		FROM ladder_steps s JOIN players p ON p.id = s.member_id
		WHERE s.game = $1 ORDER BY s.id`, gameID)
}

// SaveLadderStep adds a step. A challenge that has one already keeps its place among them.
func (t *Tx) SaveLadderStep(gameID string, s LadderStep) error {
	return t.insert("ladder_steps", `INSERT INTO ladder_steps (id, game, kind, member_id, own_was, other_was, challenge_id)
		VALUES ($1, $2, $3, $4, $4, $5, NULLIF(CAST($6 AS BIGINT), 0))
		ON CONFLICT (challenge_id) DO UPDATE SET kind = excluded.kind`, gameID, string(s.Kind), s.Member.ID, s.Opponent, s.Challenge)
}

// StepOnLaddersOf adds a step to each ladder that a player has been on.
func (t *Tx) StepOnLaddersOf(player int, s LadderStep) error {
	games, err := all(t, itself[string], `SELECT DISTINCT game FROM ladder_steps WHERE member_id = $1 ORDER BY game`, player)
	for i := 0; err == nil && i < len(games); i++ {
		err = t.SaveLadderStep(games[i], s)
	}
	return err
}

// VoidLadderStep makes a challenge's step count for nothing, if it has one.
func (t *Tx) VoidLadderStep(challenge int) error {
	return t.exec(`UPDATE ladder_steps SET kind = $2 WHERE challenge_id = $1`, challenge, string(LadderVoid))
}
