package store

import "cmp"

// An Address is one of a player's.
type Address struct {
	Text   string
	Awaits string // the token of the letter that must be answered before anything else is sent there
}

// Addresses returns a player's addresses, the main one first.
func (t *Tx) Addresses(player int) ([]string, error) {
	return all(t, itself[string], `SELECT address FROM addresses WHERE player_id = $1 ORDER BY position`, player)
}

// AddressStates returns a player's addresses, the main one first.
func (t *Tx) AddressStates(player int) ([]Address, error) {
	return all(t, func(a *Address) []any { return []any{&a.Text, &a.Awaits} },
		`SELECT address, awaits FROM addresses WHERE player_id = $1 ORDER BY position`, player)
}

// SaveAddresses replaces a player's addresses. One that awaited confirmation still does.
func (t *Tx) SaveAddresses(player int, addresses []string) error {
	old, err := t.AddressStates(player)
	if err != nil {
		return err
	}
	awaits := map[string]string{}
	for _, a := range old {
		if a.Awaits != "" {
			awaits[a.Text] = a.Awaits
		}
	}
	if err := t.exec(`DELETE FROM addresses WHERE player_id = $1`, player); err != nil {
		return err
	}
	for i, address := range addresses {
		if err := t.exec(`INSERT INTO addresses (player_id, address, position, awaits) VALUES ($1, $2, $3, $4)`, player, address, i, awaits[address]); err != nil {
			return err
		}
	}
	if len(awaits) == 0 {
		return nil
	}
	return t.dropSpentConfirmations(player)
}

// SaveAddressState records what one of a player's addresses awaits.
func (t *Tx) SaveAddressState(player int, a Address) error {
	return cmp.Or(
		t.exec(`UPDATE addresses SET awaits = $3 WHERE player_id = $1 AND address = $2`, player, a.Text, a.Awaits),
		t.dropSpentConfirmations(player))
}

func (t *Tx) dropSpentConfirmations(player int) error {
	return t.exec(`UPDATE outbox SET state = 'dropped' WHERE player_id = $1 AND kind = 'confirm' AND state IN ('waiting', 'failed', 'bounced')
		AND token NOT IN (SELECT awaits FROM addresses WHERE player_id = $1)`, player)
}
