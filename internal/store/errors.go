package store

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// ErrDamaged marks stored data that cannot be right. A transaction that
// returns it is refused as a damaged database.
var ErrDamaged = errors.New("damaged")

type newerError struct{ found, known int64 }

func (e *newerError) Error() string {
	return fmt.Sprintf("format version %d, where this program knows up to %d", e.found, e.known)
}

func (e *newerError) Unwrap() error { return journal.ErrNewer }

// explain turns a fault of the database into a refusal that says what to do.
// Any other error passes through.
func (s *Store) explain(err error) error {
	if err == nil || refusal.Is(err, refusal.KindUnavailable) {
		return err
	}
	code := 0
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		code = e.Code() & 0xff // the primary code
	}
	switch {
	case errors.Is(err, journal.ErrNewer):
		return s.refuse("store.newer", err)
	case code == sqlite3.SQLITE_FULL:
		return s.refuse("store.full", err)
	case code == sqlite3.SQLITE_BUSY:
		return s.refuse("store.busy", err)
	case code == sqlite3.SQLITE_IOERR, code == sqlite3.SQLITE_READONLY, code == sqlite3.SQLITE_CANTOPEN:
		return s.refuse("store.unusable", err)
	case errors.Is(err, ErrDamaged), code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB:
		return s.refuse("store.damaged", err)
	default:
		return err
	}
}

// unopened explains why the database did not open, whatever the cause.
func (s *Store) unopened(err error) error {
	if explained := s.explain(err); refusal.Is(explained, refusal.KindUnavailable) {
		return explained
	}
	return s.refuse("store.unusable", err)
}

func (s *Store) refuse(key string, cause error) error {
	return refusal.Unavailable(key, locale.Text("where", s.where), locale.Text("cause", cause.Error())).Because(cause)
}
