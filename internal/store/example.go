package store

import "cmp"

// ExamplePlayer is the kind of a player's example mark. A journal's is its own kind.
const ExamplePlayer = "player"

// Empty reports whether the club has no player, tournament or season.
func (t *Tx) Empty() (bool, error) {
	return one(t, itself[bool], `SELECT NOT EXISTS (SELECT 1 FROM players) AND NOT EXISTS (SELECT 1 FROM journals WHERE length > 0)`)
}

// MarkExample notes that the player or the journal with that key belongs to the example club.
func (t *Tx) MarkExample(kind, key string) error {
	return t.exec(`INSERT INTO example_marks (kind, name_key) VALUES ($1, $2) ON CONFLICT (kind, name_key) DO NOTHING`, kind, key)
}

// HasExample reports whether anything is marked.
func (t *Tx) HasExample() (bool, error) {
	return one(t, itself[bool], `SELECT EXISTS (SELECT 1 FROM example_marks)`)
}

const (
	markedJournal = `(kind, slug_key) IN (SELECT kind, name_key FROM example_marks)`
	markedPlayers = `SELECT id FROM players WHERE name_key IN (SELECT name_key FROM example_marks WHERE kind = 'player')`
)

// MadeUp reports whether an entrant is one of the example's players, and has been given no address.
func (t *Tx) MadeUp(journalID, number int) (bool, error) {
	return one(t, itself[bool], `SELECT EXISTS (SELECT 1 FROM roster r JOIN players p ON p.id = r.player_id
		JOIN example_marks m ON m.kind = 'player' AND m.name_key = p.name_key
		WHERE r.journal_id = $1 AND r.number = $2 AND NOT EXISTS (SELECT 1 FROM addresses a WHERE a.player_id = p.id))`, journalID, number)
}

// ExampleTournaments returns those that are marked, and those in which only marked players were entered.
func (t *Tx) ExampleTournaments() ([]Journal, error) {
	return all(t, journalColumns, selectJournals+`WHERE kind = $1 AND (`+markedJournal+`
		OR id IN (SELECT journal_id FROM roster) AND id NOT IN (SELECT journal_id FROM roster WHERE player_id NOT IN (`+markedPlayers+`)))
		ORDER BY id`, string(OfTournament))
}

// SpentExampleSeasons returns the marked seasons that have no tournament, and no member but marked players.
func (t *Tx) SpentExampleSeasons() ([]Journal, error) {
	return all(t, journalColumns, selectJournals+`WHERE kind = $1 AND `+markedJournal+`
		AND id NOT IN (SELECT season_id FROM tournaments WHERE season_id IS NOT NULL)
		AND id NOT IN (SELECT journal_id FROM roster WHERE player_id NOT IN (`+markedPlayers+`))`, string(OfSeason))
}

// DeleteExamplePlayers deletes the marked players who are on no roster, then every mark.
func (t *Tx) DeleteExamplePlayers() error {
	const spent = markedPlayers + ` AND id NOT IN (SELECT player_id FROM roster)`
	for _, table := range playerTables {
		if err := t.exec(`DELETE FROM ` + table + ` WHERE player_id IN (` + spent + `)`); err != nil {
			return err
		}
	}
	return cmp.Or(t.exec(`DELETE FROM players WHERE id IN (`+spent+`)`), t.exec(`DELETE FROM example_marks`))
}
