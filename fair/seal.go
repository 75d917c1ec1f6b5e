// Package fair lets players check what a referee did in secret: seals on
// orders, and dice and lots that follow from a seed fixed in advance.
//
// Everything is built from SHA-256 over lists of texts. A list is framed by
// writing each text as its length in bytes, in decimal, a colon, its UTF-8
// bytes and a comma: "a" and "bc" give "1:a,2:bc,".
package fair

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"strconv"
)

// A Secret is 32 random bytes: the salt of a seal, or the seed of dice. As
// text it is 64 hexadecimal digits.
type Secret [32]byte

// A Digest is a SHA-256 hash. As text it is 64 hexadecimal digits.
type Digest [sha256.Size]byte

// NewSecret reads a secret from random, normally [crypto/rand.Reader].
func NewSecret(random io.Reader) (Secret, error) {
	var s Secret
	if _, err := io.ReadFull(random, s[:]); err != nil {
		return Secret{}, fmt.Errorf("read a secret: %w", err)
	}
	return s, nil
}

// Seal commits to parts without showing them. Publish the digest now, and the
// secret and the parts later: anyone can then compute it again. With no parts
// it commits to the secret alone, which is how a seed is announced.
//
// The digest is SHA-256 of the framed list: "arbitre/seal/1", the secret in
// lower-case hexadecimal, then the parts.
func (s Secret) Seal(parts ...string) Digest {
	return sha256.Sum256(frame(frame(nil, "arbitre/seal/1", s.String()), parts...))
}

func frame(to []byte, parts ...string) []byte {
	for _, part := range parts {
		to = strconv.AppendInt(to, int64(len(part)), 10)
		to = append(to, ':')
		to = append(to, part...)
		to = append(to, ',')
	}
	return to
}

// String returns the secret in lower-case hexadecimal.
func (s Secret) String() string { return hex.EncodeToString(s[:]) }

// MarshalText implements [encoding.TextMarshaler].
func (s Secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Secret) UnmarshalText(text []byte) error { return decodeHex(s[:], text) }

// String returns the digest in lower-case hexadecimal.
func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// MarshalText implements [encoding.TextMarshaler].
func (d Digest) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, d[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Digest) UnmarshalText(text []byte) error { return decodeHex(d[:], text) }

func decodeHex(to, text []byte) error {
	if len(text) != 2*len(to) {
		return fmt.Errorf("%d characters, want %d hexadecimal digits", len(text), 2*len(to))
	}
	_, err := hex.Decode(to, text)
	return err
}
