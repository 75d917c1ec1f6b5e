package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/arbitre-club/arbitre/internal/store/drivers"
)

const (
	// groupSpan is how long a group takes in further writes, and so how long quick ones can delay its first.
	groupSpan = 50 * time.Millisecond
	// writeGrace is how long a statement may go on once its caller has given up. To
	// cut it short is to lose the whole group.
	writeGrace = 5 * time.Second
)

var errPanicked = errors.New("a write panicked")

// A group is the writes that were waiting together, which share one transaction
// and so one wait for the disk. Only whoever has the turn touches it, until done is closed.
type group struct {
	tx        *sql.Tx
	number    int64
	began     time.Time
	revision  int64     // after its last write
	stored    int64     // the revision that the club's row holds
	settings  *Settings // as its last write left them; nil if they are to be read
	committed []func()

	done chan struct{}
	err  error
}

// Write runs write in a transaction, after every earlier writer. What it wrote
// is on disk when Write returns nil, and is dropped whole otherwise, unless the
// error says that the answer was lost. If it wrote nothing, the revision stays
// as it was.
//
// Writes that wait together are committed together. One that fails takes no
// other with it, unless the database itself does.
func (s *Store) Write(ctx context.Context, write func(*Tx) error) error {
	if s.unwritable != nil {
		return s.unwritable
	}
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	g, first, err := s.takeTurn(ctx, write)
	if g == nil {
		return s.explain(err)
	}
	if first {
		s.turn <- struct{}{} // behind all who are waiting, and will join the group
		s.commit(g)
		<-s.turn
	}
	// Even a refusal waits: it may rest on what an earlier write of the group did.
	<-g.done
	return cmp.Or(g.err, s.explain(err))
}

// takeTurn runs a write and hands the turn on. It returns the write's group, if there is one to wait for.
func (s *Store) takeTurn(ctx context.Context, write func(*Tx) error) (g *group, first bool, err error) {
	defer func() { <-s.turn }()
	if s.group != nil && time.Since(s.group.began) > groupSpan {
		s.commit(s.group)
	}
	if g = s.group; g != nil {
		return g, false, s.joinGroup(ctx, g, write)
	}
	err = s.beginGroup(ctx, write)
	return s.group, true, err
}

// beginGroup runs the first write of a group, and leaves the group open if there is something to commit.
func (s *Store) beginGroup(ctx context.Context, write func(*Tx) error) error {
	sqlTx, err := drivers.Redial(s.writer, func() (*sql.Tx, error) { return s.writer.BeginTx(context.WithoutCancel(ctx), &s.writing) })
	if err != nil {
		return err
	}
	defer func() {
		if s.group == nil {
			_ = sqlTx.Rollback() // a connection that cannot is dropped
		}
	}()
	s.groups++
	g := &group{tx: sqlTx, number: s.groups, began: time.Now(), done: make(chan struct{})}
	if err := sqlTx.QueryRowContext(ctx, `UPDATE club SET revision = revision + 1 RETURNING revision`).Scan(&g.stored); err != nil {
		return err
	}
	g.revision = g.stored - 1
	statements, stop := s.patient(ctx)
	defer stop()
	tx := g.next(ctx, statements)
	if err := cmp.Or(write(tx), tx.fault); err != nil || !tx.wrote && !tx.wroteQuietly {
		return err
	}
	if err := g.keep(tx); err != nil {
		return err
	}
	s.group = g
	return nil
}

// joinGroup runs a further write of a group. If it fails, the group goes back to its savepoint.
func (s *Store) joinGroup(ctx context.Context, g *group, write func(*Tx) error) (err error) {
	statements, stop := s.patient(ctx)
	defer stop()
	err = errPanicked
	defer func() {
		if err == nil {
			return
		}
		// What is held back may fail, and take the next statement with it.
		_ = g.await(statements, `SELECT 1`)
		// SQLite drops the whole transaction when the disk fails it, and the savepoint with it.
		if lost := g.await(statements, `ROLLBACK TO w`); lost != nil {
			s.abandon(g, errors.Join(lost, faultOf(err)))
		}
	}()
	tx := g.next(ctx, statements)
	if err := cmp.Or(write(tx), tx.fault); err != nil {
		return err
	}
	if _, err := g.tx.ExecContext(statements, `RELEASE w`); err != nil {
		return err
	}
	return g.keep(tx)
}

// faultOf returns err if it tells why SQLite gave up a transaction. Any other is its own write's business.
func faultOf(err error) error {
	if !drivers.OfSQLite(err) {
		return nil
	}
	return err
}

// next returns the transaction of the group's next write.
func (g *group) next(ctx, statements context.Context) *Tx {
	return &Tx{ctx: ctx, statements: statements, tx: g.tx, revision: g.revision + 1, group: g.number, settings: g.settings}
}

// keep makes a write part of the group, and sets the savepoint behind it.
func (g *group) keep(tx *Tx) error {
	if err := g.await(tx.statements, `SAVEPOINT w`); err != nil {
		return err
	}
	if tx.wrote {
		g.revision = tx.revision
	}
	g.settings, g.committed = tx.settings, append(g.committed, tx.committed...)
	for _, then := range tx.kept {
		then()
	}
	return nil
}

// await runs a statement as a query, so that it has been run on return, with all that [drivers.Batching] held back.
func (g *group) await(ctx context.Context, statement string) error {
	rows, err := g.tx.QueryContext(ctx, statement)
	if err != nil {
		return err
	}
	defer rows.Close()
	return rows.Err()
}

// patient returns the context for the statements of a write.
func (s *Store) patient(ctx context.Context) (context.Context, func()) {
	if !s.remote() {
		return context.WithoutCancel(ctx), func() {}
	}
	statements, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(writeGrace, cancel) })
	return statements, func() { stop(); cancel() }
}

// commit ends a group, unless it has ended already. Nobody can give up on it: its outcome would be unknown.
func (s *Store) commit(g *group) {
	if s.group != g {
		return
	}
	if g.revision != g.stored {
		if _, err := g.tx.Exec(`UPDATE club SET revision = $1`, g.revision); err != nil {
			s.abandon(g, err)
			return
		}
	}
	switch err := g.tx.Commit(); {
	case err == nil:
		for _, then := range g.committed {
			then()
		}
	case s.lostServer(err):
		g.err = s.refuse("store.uncertain", err)
	default:
		g.err = s.explain(err)
	}
	s.group = nil
	close(g.done)
}

// abandon ends a group whose transaction is lost, with none of its writes saved.
func (s *Store) abandon(g *group, cause error) {
	_ = g.tx.Rollback() // a connection that cannot is dropped
	s.group, g.err = nil, s.unusable(cause)
	close(g.done)
}

// Group returns a number that the writes of one commit share, or 0 in a read.
func (t *Tx) Group() int64 { return t.group }

// OnCommit has a function called once the write is on disk, before any later
// write begins. It is not called for a write that changed nothing, alone.
func (t *Tx) OnCommit(then func()) { t.committed = append(t.committed, then) }

// OnKeep has a function called once the later writes of its group are sure to see
// the write, before any begins. It is not called for a write that changed nothing, alone.
func (t *Tx) OnKeep(then func()) { t.kept = append(t.kept, then) }
