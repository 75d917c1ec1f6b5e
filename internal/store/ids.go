package store

// FriendlyIDs returns the kind of the numbers of a game's friendlies, for [Tx.LastID] and [Tx.UseID].
func FriendlyIDs(gameID string) string { return "friendly " + gameID }

// nextID returns an id that no row of a table has ever had. It is safe because writers take turns.
func (t *Tx) nextID(table string) (int, error) {
	t.wrote = true
	return one(t, itself[int], reserveIDs(table)+` RETURNING id`, 1)
}

// insert runs a statement whose $1 is a table's next id.
func (t *Tx) insert(table, query string, args ...any) error {
	id, err := t.nextID(table)
	if err != nil {
		return err
	}
	return t.exec(query, append([]any{id}, args...)...)
}

// reserveIDs is the statement that reserves $1 ids of a table.
func reserveIDs(table string) string {
	return `INSERT INTO last_ids (kind, id) VALUES ('` + table + `', (SELECT COALESCE(MAX(id), 0) FROM ` + table + `) + $1)
		ON CONFLICT (kind) DO UPDATE SET id = last_ids.id + $1`
}

// lastReserved stands for the last id that was reserved, so that a write that has no use for it need not ask.
func lastReserved(table string) string {
	return `(SELECT id FROM last_ids WHERE kind = '` + table + `')`
}

// LastID returns the highest id of a kind ever used, or 0.
func (t *Tx) LastID(kind string) (int, error) {
	return one(t, itself[int], `SELECT COALESCE(MAX(id), 0) FROM last_ids WHERE kind = $1`, kind)
}

// UseID records an id above [Tx.LastID] as used.
func (t *Tx) UseID(kind string, id int) error {
	return t.exec(`INSERT INTO last_ids (kind, id) VALUES ($1, $2) ON CONFLICT (kind) DO UPDATE SET id = excluded.id`, kind, id)
}
