package store

import "github.com/arbitre-club/arbitre/internal/journal"

// NoticesOf returns every notice queued for a player, oldest first.
func (t *Tx) NoticesOf(player int) ([]Notice, error) {
	return all(t, noticeColumns, selectNotices+`WHERE p.id = $1 ORDER BY o.id`, player)
}

// DeleteNote drops a text. The journal keeps its hash, and so its chain.
func (t *Tx) DeleteNote(journalID int, note journal.Note) error {
	return t.exec(`DELETE FROM notes WHERE journal_id = $1 AND note = $2`, journalID, note.String())
}

// DeletePersonalData drops all that hangs on a player, but for their results.
func (t *Tx) DeletePersonalData(player int) error {
	for _, table := range playerTables {
		if table == "events" { // it holds no text, and says who saw what
			continue
		}
		if err := t.exec(`DELETE FROM `+table+` WHERE player_id = $1`, player); err != nil {
			return err
		}
	}
	return nil
}

// Rostered returns the IDs of the tournaments in which a player has a number, even if they never took part.
func (t *Tx) Rostered(player int) ([]string, error) {
	return all(t, itself[string], `SELECT slug FROM journals WHERE kind = $2 AND id IN (SELECT journal_id FROM roster WHERE player_id = $1) ORDER BY id`,
		player, string(OfTournament))
}
