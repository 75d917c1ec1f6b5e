package store

import "time"

// A Token is an API token.
type Token struct {
	ID        int
	Name      string
	Scope     string
	Hash      string // empty once it is revoked
	Organiser int    // who made it; 0 for the command line
	Created   time.Time
}

const selectTokens = `SELECT id, name, scope, hash, organiser_id, created FROM api_tokens `

func tokenColumns(k *Token) []any {
	return []any{&k.ID, &k.Name, &k.Scope, &k.Hash, &k.Organiser, instant{&k.Created}}
}

// Tokens returns every token, revoked ones included, oldest first.
func (t *Tx) Tokens() ([]Token, error) {
	return all(t, tokenColumns, selectTokens+`ORDER BY id`)
}

// TokenByHash returns the token with that hash.
func (t *Tx) TokenByHash(hash string) (Token, error) {
	return one(t, tokenColumns, selectTokens+`WHERE hash = $1`, hash)
}

// AddToken stores a token under a new id.
func (t *Tx) AddToken(k Token) error {
	return t.insert("api_tokens", `INSERT INTO api_tokens (id, name, hash, organiser_id, created, scope) VALUES ($1, $2, $3, $4, $5, $6)`,
		k.Name, k.Hash, k.Organiser, instant{&k.Created}, k.Scope)
}

// RevokeToken revokes the token with that id.
func (t *Tx) RevokeToken(id int) error {
	return t.exec(`UPDATE api_tokens SET hash = '' WHERE id = $1`, id)
}

// RevokeTokensOf revokes the tokens that an organiser made.
func (t *Tx) RevokeTokensOf(organiser int) error {
	return t.exec(`UPDATE api_tokens SET hash = '' WHERE organiser_id = $1`, organiser)
}
