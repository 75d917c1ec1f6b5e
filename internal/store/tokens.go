package store

import "time"

// A Token is an API token.
type Token struct {
	ID        int
	Name      string
	Hash      string // empty once it is revoked
	Organiser int    // who made it; 0 for the command line
	Created   time.Time
}

// Tokens returns every token, revoked ones included, oldest first.
func (t *Tx) Tokens() ([]Token, error) {
	return all(t, func(k *Token) []any { return []any{&k.ID, &k.Name, &k.Hash, &k.Organiser, instant{&k.Created}} },
		`SELECT id, name, hash, organiser_id, created FROM api_tokens ORDER BY id`)
}

// TokenID returns the id of the token with that hash.
func (t *Tx) TokenID(hash string) (int, error) {
	return one(t, itself[int], `SELECT id FROM api_tokens WHERE hash = $1`, hash)
}

// AddToken stores a token under a new id.
func (t *Tx) AddToken(k Token) error {
	id, err := t.nextID("api_tokens")
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO api_tokens (id, name, hash, organiser_id, created) VALUES ($1, $2, $3, $4, $5)`,
		id, k.Name, k.Hash, k.Organiser, instant{&k.Created})
}

// RevokeToken revokes the token with that id.
func (t *Tx) RevokeToken(id int) error {
	return t.exec(`UPDATE api_tokens SET hash = '' WHERE id = $1`, id)
}

// RevokeTokensOf revokes the tokens that an organiser made.
func (t *Tx) RevokeTokensOf(organiser int) error {
	return t.exec(`UPDATE api_tokens SET hash = '' WHERE organiser_id = $1`, organiser)
}
