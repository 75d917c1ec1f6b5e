package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// A table is one of the club's tables, as the migrations make it. Backups work
// from these, so a new table needs no line anywhere.
type table struct {
	name    string
	columns []tableColumn
	seeded  int // the rows that it has in a new club
}

type tableColumn struct{ name, kind string }

// tablesAt returns the tables of a format version, each after those it refers to.
func tablesAt(ctx context.Context, version int64) ([]table, error) {
	db, err := memorySQLite(ctx, version)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	sqlTx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer sqlTx.Rollback() //nolint:errcheck // nothing was written
	t := privateTx(ctx, sqlTx)
	// PostgreSQL makes no table before those it refers to, so the order of creation will do.
	tables, err := all(t, func(t *table) []any { return []any{&t.name} },
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> $1 ORDER BY rowid`, goose.DefaultTablename)
	for i := 0; i < len(tables) && err == nil; i++ {
		tables[i].columns, err = all(t, func(c *tableColumn) []any { return []any{&c.name, &c.kind} },
			`SELECT name, type FROM pragma_table_info($1) ORDER BY cid`, tables[i].name)
		if err == nil {
			tables[i].seeded, err = t.count(tables[i])
		}
	}
	return tables, err
}

func (t *Tx) count(of table) (int, error) {
	return one(t, itself[int], `SELECT COUNT(*) FROM `+of.name)
}

// replace makes tables hold what they hold in another database.
func (t *Tx) replace(tables []table, from *Tx) error {
	for _, table := range slices.Backward(tables) {
		if err := t.exec(`DELETE FROM ` + table.name); err != nil {
			return err
		}
	}
	for _, table := range tables {
		if err := t.copyRows(table, from); err != nil {
			return fmt.Errorf("table %s: %w", table.name, err)
		}
	}
	return nil
}

func (t *Tx) copyRows(of table, from *Tx) error {
	var names, places []string
	var row []any
	for _, c := range of.columns {
		names, places = append(names, `"`+c.name+`"`), append(places, bind(&row, "?", c.cell()))
	}
	list := strings.Join(names, ", ")
	insert := `INSERT INTO ` + of.name + ` (` + list + `) VALUES (` + strings.Join(places, ", ") + `)`
	return from.each(`SELECT `+list+` FROM `+of.name, nil, func(rows *sql.Rows) error {
		if err := rows.Scan(row...); err != nil {
			return err
		}
		return t.exec(insert, row...)
	})
}

// cell returns a holder for the column's values that both databases read and write alike.
func (c tableColumn) cell() sql.Scanner {
	switch c.kind {
	case "BOOLEAN":
		return new(sql.NullBool)
	case "INTEGER", "BIGINT":
		return new(sql.NullInt64)
	default:
		return new(sql.NullString)
	}
}
