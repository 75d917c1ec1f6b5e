package store

import (
	"cmp"
	"encoding/base64"
)

// Logo returns the club's logo if it has that name, and otherwise nothing.
func (t *Tx) Logo(name string) ([]byte, error) {
	return t.file(`SELECT body FROM logos WHERE name = $1`, name)
}

// SaveLogo replaces the club's logo. With no name, it removes it.
func (t *Tx) SaveLogo(name string, image []byte) error {
	t.settings = nil
	if err := cmp.Or(t.exec(`DELETE FROM logos`), t.exec(`UPDATE club SET logo = $1`, name)); err != nil || name == "" {
		return err
	}
	return t.exec(`INSERT INTO logos (name, body) VALUES ($1, $2)`, name, base64.StdEncoding.EncodeToString(image))
}
