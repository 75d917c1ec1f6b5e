// Package store is the club's database: SQL and migrations, and no rule. One
// set of SQL serves SQLite and PostgreSQL.
//
// Every write begins by bumping the club's revision. That row's lock puts
// writers in order across processes, and the number keys every cache.
package store

import (
	"context"
	"database/sql"
	"errors"
)

// ErrNotFound is returned for a row that is not there.
var ErrNotFound = errors.New("no such row")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	writer, readers *sql.DB
	snapshot        sql.TxOptions // how a reader gets one consistent view
	where           string        // for messages; never holds a password
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// Read runs read on one consistent view of the database.
func (s *Store) Read(ctx context.Context, read func(*Tx) error) error {
	tx, err := s.readers.BeginTx(ctx, &s.snapshot)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // nothing was written
	return s.explain(read(&Tx{ctx: ctx, tx: tx}))
}

// Write runs write in a transaction, after every earlier writer. What it wrote
// is on disk when Write returns nil, and is dropped whole otherwise. If it
// wrote nothing, the revision stays as it was.
func (s *Store) Write(ctx context.Context, write func(*Tx) error) error {
	sqlTx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	defer sqlTx.Rollback() //nolint:errcheck // does nothing after a commit
	tx := &Tx{ctx: ctx, tx: sqlTx}
	if err := sqlTx.QueryRowContext(ctx, `UPDATE club SET revision = revision + 1 RETURNING revision`).Scan(&tx.revision); err != nil {
		return s.explain(err)
	}
	if err := write(tx); err != nil || !tx.wrote {
		return s.explain(err)
	}
	return s.explain(sqlTx.Commit())
}

// Revision returns the number that changes with every write to the club.
func (s *Store) Revision(ctx context.Context) (revision int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT revision FROM club`).Scan(&revision)
	return revision, s.explain(err)
}
