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
	"os"

	"github.com/pressly/goose/v3"
)

// ErrNotFound is returned for a row that is not there.
var ErrNotFound = errors.New("no such row")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	writer, readers  *sql.DB
	dialect          goose.Dialect
	reading, writing sql.TxOptions
	// turn queues this process's writers in order of arrival. A pool would pick
	// among them at random, and some would wait far longer than the rest.
	turn    chan struct{}
	where   string // for messages; never holds a password
	backups string // the folder for the backup taken before a migration; "" for none
	scratch string // a folder that goes when the store closes; "" for none
}

// Open opens the club in a folder, or in a PostgreSQL database if a URL is
// given, and makes it on first use. One that is damaged, or from a newer
// version, is refused untouched.
func Open(ctx context.Context, dir, databaseURL string) (*Store, error) {
	if databaseURL != "" {
		return openPostgres(ctx, databaseURL, dir)
	}
	return openFolder(ctx, dir)
}

func newStore(dialect goose.Dialect, where, backups string) *Store {
	return &Store{dialect: dialect, where: where, backups: backups, reading: sql.TxOptions{ReadOnly: true}, turn: make(chan struct{}, 1)}
}

// Where names the database, without its password.
func (s *Store) Where() string { return s.where }

// Close closes the database.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.Close(), os.RemoveAll(s.scratch))
}

// Read runs read on one consistent view of the database.
func (s *Store) Read(ctx context.Context, read func(*Tx) error) error {
	tx, err := redial(s.readers, func() (*sql.Tx, error) { return s.readers.BeginTx(ctx, &s.reading) })
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // nothing was written
	return s.explain(read(&Tx{ctx: ctx, tx: tx}))
}

// Write runs write in a transaction, after every earlier writer. What it wrote
// is on disk when Write returns nil, and is dropped whole otherwise, unless the
// error says that the answer was lost. If it wrote nothing, the revision stays
// as it was.
func (s *Store) Write(ctx context.Context, write func(*Tx) error) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// The caller may give up during a statement but not during the commit, whose outcome would be unknown.
	sqlTx, err := redial(s.writer, func() (*sql.Tx, error) { return s.writer.BeginTx(context.WithoutCancel(ctx), &s.writing) })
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
	if err = sqlTx.Commit(); s.lostServer(err) {
		return s.refuse("store.uncertain", err)
	}
	return s.explain(err)
}

// Revision returns the number that changes with every write to the club.
func (s *Store) Revision(ctx context.Context) (int64, error) {
	revision, err := redial(s.readers, func() (revision int64, err error) {
		err = s.readers.QueryRowContext(ctx, `SELECT revision FROM club`).Scan(&revision)
		return revision, err
	})
	return revision, s.explain(err)
}
