package pgtest

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

// template names a database after the migrations that it has been through. It stays on the server.
var template = sync.OnceValue(func() string {
	_, here, _, _ := runtime.Caller(0)
	files, _ := filepath.Glob(filepath.Join(filepath.Dir(here), "../migrations/*.sql"))
	sum := sha256.New()
	for _, file := range files {
		text, _ := os.ReadFile(file)
		sum.Write(text)
	}
	return fmt.Sprintf("arbitre_empty_%.8x", sum.Sum(nil))
})

// Migrated returns the address of a new club's database on a server, dropped after the
// test. It is a copy of one that migrate has filled, which is quicker than migrating each.
func Migrated(t testing.TB, server string, migrate func(address string) error) string {
	t.Helper()
	name := newName()
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	address.Path = name
	conn := connect(t, server)
	defer conn.Close(t.Context())

	// Of all the tests that may be running, the first to hold the lock makes the template.
	var made bool
	execute(t, conn, "SELECT pg_advisory_lock(0)")
	if err := conn.QueryRow(t.Context(), "SELECT EXISTS (SELECT FROM pg_database WHERE datname = $1)", template()).Scan(&made); err != nil {
		t.Fatal(err)
	}
	if !made {
		execute(t, conn, "CREATE DATABASE "+name)
		if err := migrate(address.String()); err != nil {
			t.Fatal(err)
		}
		execute(t, conn, "ALTER DATABASE "+name+" RENAME TO "+template())
	}
	execute(t, conn, "SELECT pg_advisory_unlock(0)")

	execute(t, conn, "CREATE DATABASE "+name+" TEMPLATE "+template())
	t.Cleanup(func() { executeOn(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	return address.String()
}
