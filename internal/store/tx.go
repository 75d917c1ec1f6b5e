package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/store/drivers"
)

// A Tx is one transaction. Its methods are the club's queries.
type Tx struct {
	ctx        context.Context // the caller's, looked at before each statement and each row
	statements context.Context // what the driver is given
	tx         *sql.Tx
	pool       *sql.DB  // in place of tx, in a glance
	readSet    *ReadSet // may be nil

	// In a write:
	revision, group     int64
	wrote, wroteQuietly bool  // it changed the club; or only something that the revision leaves out
	fault               error // a statement failed, after which the transaction may be no more
	kept, committed     []func()
	settings            *Settings // nil if they are to be read
}

// privateTx wraps a transaction on a database that nobody else uses.
func privateTx(ctx context.Context, tx *sql.Tx) *Tx { return &Tx{ctx: ctx, statements: ctx, tx: tx} }

// Context returns the context of whoever asked for the transaction.
func (t *Tx) Context() context.Context { return t.ctx }

// Revision returns the revision that a write will have once committed, or 0 in a read.
func (t *Tx) Revision() int64 { return t.revision }

// A Page is a stretch of a list. A zero Limit is all of it.
type Page struct{ Offset, Limit int }

// PageOf returns a page of a list that was read whole.
func PageOf[T any](rows []T, p Page) []T {
	rows = rows[min(max(p.Offset, 0), len(rows)):]
	if p.Limit > 0 && p.Limit < len(rows) {
		return rows[:p.Limit]
	}
	return rows
}

func (p Page) sql() string {
	if p.Limit <= 0 {
		return ""
	}
	return fmt.Sprintf(" LIMIT %d OFFSET %d", p.Limit, max(p.Offset, 0))
}

// exec runs a statement that returns nothing. If it fails, that may be told only by a later one, or by [Store.Write].
// After a failure no statement runs, so several may be given to [cmp.Or].
func (t *Tx) exec(query string, args ...any) error {
	if err := cmp.Or(t.fault, t.ctx.Err()); err != nil {
		return err
	}
	t.wrote = true
	_, t.fault = t.tx.ExecContext(t.statements, query, args...)
	return t.fault
}

// each visits a query's rows. visit must not use the transaction.
func (t *Tx) each(query string, args []any, visit func(*sql.Rows) error) error {
	if err := cmp.Or(t.fault, t.ctx.Err()); err != nil {
		return err
	}
	rows, err := t.query(query, args)
	if err != nil {
		return t.failed(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := cmp.Or(t.ctx.Err(), visit(rows)); err != nil {
			return err
		}
	}
	return t.failed(rows.Err())
}

func (t *Tx) query(query string, args []any) (*sql.Rows, error) {
	if t.pool == nil {
		return t.tx.QueryContext(t.statements, query, args...)
	}
	return drivers.Redial(t.pool, func() (*sql.Rows, error) { return t.pool.QueryContext(t.statements, query, args...) })
}

// failed makes a query's error that of the whole write. A read can go on.
func (t *Tx) failed(err error) error {
	if t.group != 0 {
		t.fault = err
	}
	return cmp.Or(t.ctx.Err(), err)
}

// execQuietly is [Tx.exec] for what is no change to the club, and so leaves the revision as it is.
func (t *Tx) execQuietly(query string, args ...any) error {
	defer func(wrote bool) { t.wrote, t.wroteQuietly = wrote, true }(t.wrote)
	return t.exec(query, args...)
}

// all returns a query's rows. columns gives the fields of a T that a row's columns go to.
func all[T any](t *Tx, columns func(*T) []any, query string, args ...any) (found []T, err error) {
	scan := func(rows *sql.Rows) error {
		var row T
		found = append(found, row)
		return rows.Scan(columns(&found[len(found)-1])...)
	}
	if t.readSet == nil {
		err = t.each(query, args, scan)
	} else {
		d := newDigest()
		err = t.each(query, args, func(rows *sql.Rows) error { return cmp.Or(scan(rows), d.add(rows)) })
		t.readSet.add(answer{query: query, args: args, digest: d.Sum64()})
	}
	if err != nil {
		return nil, err
	}
	return found, nil
}

// one returns a query's first row, or [ErrNotFound].
func one[T any](t *Tx, columns func(*T) []any, query string, args ...any) (row T, err error) {
	rows, err := all(t, columns, query, args...)
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, ErrNotFound
	}
	return rows[0], nil
}

// oneOrZero is [one] for a row whose absence means the zero value.
func oneOrZero[T any](t *Tx, columns func(*T) []any, query string, args ...any) (T, error) {
	row, err := one(t, columns, query, args...)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return row, err
}

// byKey is [all] for rows that are each a key and its value.
func byKey[K comparable, V any](t *Tx, columns func(*K, *V) []any, query string, args ...any) (map[K]V, error) {
	type row struct {
		key   K
		value V
	}
	rows, err := all(t, func(r *row) []any { return columns(&r.key, &r.value) }, query, args...)
	values := make(map[K]V, len(rows))
	for _, r := range rows {
		values[r.key] = r.value
	}
	return values, err
}

// bind adds values to a statement's arguments, and returns a list that has item for each, with its placeholder for "?".
func bind[T any](args *[]any, item string, values ...T) string {
	items := make([]string, len(values))
	for i, value := range values {
		*args = append(*args, value)
		items[i] = strings.Replace(item, "?", "$"+strconv.Itoa(len(*args)), 1)
	}
	return strings.Join(items, ", ")
}

// itself is the columns of a row that is one value.
func itself[T any](value *T) []any { return []any{value} }

// inJSON is the columns of a row that is one value, kept as JSON.
func inJSON[T any](value *T) []any { return []any{asJSON[T]{value}} }

// instant is a time in a column: Unix seconds, 0 for the zero time.
type instant struct{ t *time.Time }

func (i instant) Value() (driver.Value, error) {
	if i.t.IsZero() {
		return int64(0), nil
	}
	return i.t.Unix(), nil
}

func (i instant) Scan(column any) error {
	seconds, ok := column.(int64)
	if !ok {
		return fmt.Errorf("instant is a %T", column)
	}
	if *i.t = (time.Time{}); seconds != 0 {
		*i.t = time.Unix(seconds, 0).UTC()
	}
	return nil
}

// asText scans a text column into a value such as a digest.
type asText struct{ into encoding.TextUnmarshaler }

func (a asText) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); err != nil {
		return err
	}
	return a.into.UnmarshalText([]byte(text.String))
}

// asJSON is a value kept in a text column as JSON.
type asJSON[T any] struct{ value *T }

func (a asJSON[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(a.value)
	return string(data), err
}

func (a asJSON[T]) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); err != nil {
		return err
	}
	return json.Unmarshal([]byte(text.String), a.value)
}
