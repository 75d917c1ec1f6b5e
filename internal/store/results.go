package store

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// A Result is what an entrant has from a tournament so far.
type Result struct {
	Number int
	Rank   int // 0 until it is known
	// Pair is the number of the pair that plays as one, on its own row and on its
	// members'. The members alone earn its award.
	Pair int
	terms.Award
}

// SaveResult stores an entrant's result.
func (t *Tx) SaveResult(journalID int, r Result) error {
	return t.exec(`INSERT INTO results (journal_id, number, rank, points, attack, defence, pair) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (journal_id, number) DO UPDATE SET rank = excluded.rank, points = excluded.points, attack = excluded.attack, defence = excluded.defence,
			pair = excluded.pair`,
		journalID, r.Number, r.Rank, r.Points, r.Attack, r.Defence, r.Pair)
}

// DeleteResult drops the result of someone who no longer takes part.
func (t *Tx) DeleteResult(journalID, number int) error {
	return t.exec(`DELETE FROM results WHERE journal_id = $1 AND number = $2`, journalID, number)
}

// An Earning is a result that counts in a season.
type Earning struct {
	SeasonID, JournalID int
	Tournament          string // its ID
	Entrants            int
	SettledRevision     int64
	Player              int
	Name                string
	Result
}

// entrantNumber is the number under which a result's player plays.
const entrantNumber = `CASE WHEN x.pair = 0 THEN x.number ELSE x.pair END`

const selectEarnings = `SELECT t.season_id, t.journal_id, j.slug, t.entrants, t.settled_revision, p.id, p.name, ` + entrantNumber + `, x.rank, x.points, x.attack, x.defence
	FROM results x JOIN tournaments t ON t.journal_id = x.journal_id JOIN journals j ON j.id = x.journal_id
	JOIN roster r ON r.journal_id = x.journal_id AND r.number = x.number JOIN players p ON p.id = r.player_id `

func earningColumns(e *Earning) []any {
	return []any{&e.SeasonID, &e.JournalID, &e.Tournament, &e.Entrants, &e.SettledRevision, &e.Player, &e.Name, &e.Number, &e.Rank, &e.Points, &e.Attack, &e.Defence}
}

// Earnings returns every result of a season's tournaments.
func (t *Tx) Earnings(seasonID int) ([]Earning, error) {
	return all(t, earningColumns, selectEarnings+`WHERE t.season_id = $1 AND x.pair <> x.number`, seasonID)
}

// EarningsIn returns every result of one tournament that is in a season.
func (t *Tx) EarningsIn(journalID int) ([]Earning, error) {
	return all(t, earningColumns, selectEarnings+`WHERE x.journal_id = $1`, journalID)
}

// Gains returns the results that gave budget, in the seasons up to one.
func (t *Tx) Gains(lastSeasonID int) ([]Earning, error) {
	return all(t, earningColumns, selectEarnings+`WHERE x.attack + x.defence > 0 AND t.season_id + 0 <= $1`, lastSeasonID)
}

// GainsCarriedInto returns the results of earlier seasons that gave budget to a season's players.
func (t *Tx) GainsCarriedInto(seasonID int) ([]Earning, error) {
	return all(t, earningColumns, selectEarnings+`WHERE x.attack + x.defence + 0 > 0 AND t.season_id + 0 < $1 AND r.player_id IN (
		SELECT player_id FROM roster WHERE journal_id = $1
		UNION SELECT player_id FROM roster WHERE journal_id IN (SELECT journal_id FROM tournaments WHERE season_id = $1))`, seasonID)
}

// GainsOf returns the results that gave a player budget in a season.
func (t *Tx) GainsOf(player int) ([]Earning, error) {
	return all(t, earningColumns, selectEarnings+`WHERE r.player_id = $1 AND x.attack + x.defence > 0 AND t.season_id IS NOT NULL`, player)
}

// An Appearance is a player's part in one tournament.
type Appearance struct {
	Heading
	Result
	Worth exact.Number // in its season; for the club to fill in
}

// Appearances returns a player's tournaments and friendlies, newest first. With
// live, only those that are not over.
func (t *Tx) Appearances(player int, live bool, page Page) ([]Appearance, error) {
	columns := func(a *Appearance) []any {
		return append(headingColumns(&a.Heading), &a.Number, &a.Rank, &a.Points, &a.Attack, &a.Defence)
	}
	// Left to itself, PostgreSQL may go through a tournament's every result before it has statistics.
	return all(t, columns, `WITH x AS MATERIALIZED (SELECT x.* FROM roster r JOIN results x ON x.journal_id = r.journal_id AND x.number = r.number
			WHERE r.player_id = $1)
		SELECT `+headingFields+`, `+entrantNumber+`, x.rank, x.points, x.attack, x.defence
		FROM x JOIN tournaments t ON t.journal_id = x.journal_id`+summaryJoins+`
		WHERE NOT $2 OR t.state IN ($3, $4) ORDER BY x.journal_id DESC`+page.sql(),
		player, live, string(tournament.Planned), string(tournament.Running))
}

// A Pair is the player who stands for a pair in one tournament.
type Pair struct {
	JournalID, Player int
	Tournament        string // its ID
}

// PairsOf returns the pairs of which a player is a member, oldest first.
func (t *Tx) PairsOf(player int) ([]Pair, error) {
	return all(t, func(p *Pair) []any { return []any{&p.JournalID, &p.Player, &p.Tournament} },
		`SELECT j.id, pair.player_id, j.slug FROM roster r JOIN results x ON x.journal_id = r.journal_id AND x.number = r.number
		JOIN roster pair ON pair.journal_id = x.journal_id AND pair.number = x.pair JOIN journals j ON j.id = r.journal_id
		WHERE r.player_id = $1 AND x.pair <> x.number ORDER BY j.id`, player)
}

// Results returns a tournament's results.
func (t *Tx) Results(journalID int) ([]Result, error) {
	return all(t, func(r *Result) []any { return []any{&r.Number, &r.Rank, &r.Points, &r.Attack, &r.Defence, &r.Pair} },
		`SELECT number, rank, points, attack, defence, pair FROM results WHERE journal_id = $1 ORDER BY number`, journalID)
}

// DeleteDerived drops a tournament's results and traces, for them to be derived again.
func (t *Tx) DeleteDerived(journalID int) error {
	return cmp.Or(
		t.exec(`DELETE FROM traces WHERE journal_id = $1`, journalID),
		t.exec(`DELETE FROM results WHERE journal_id = $1`, journalID))
}
