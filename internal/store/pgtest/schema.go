package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Variable names the setting that moves the tests' clubs to a PostgreSQL server.
const Variable = "ARBITRE_TEST_DATABASE_URL"

// Start gives a test a server of its own. Without PostgreSQL the test is
// skipped, unless CI=true.
func Start(t testing.TB) *Server {
	t.Helper()
	s, err := NewServer()
	if errors.Is(err, ErrNotInstalled) && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

// Schema returns the address of an empty schema on a server, dropped after the
// test. For no server it returns "", which is SQLite to a club.
func Schema(t testing.TB, server string) string {
	t.Helper()
	if server == "" {
		return ""
	}
	name := newName()
	executeOn(t, server, "CREATE SCHEMA "+name)
	t.Cleanup(func() { executeOn(t, server, "DROP SCHEMA "+name+" CASCADE") })
	if strings.Contains(server, "?") {
		return server + "&search_path=" + name
	}
	return server + "?search_path=" + name
}

func newName() string { return "test_" + strings.ToLower(rand.Text()) }

// These three use no test's context, which has ended by the time of a clean-up.

func connect(t testing.TB, server string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(context.Background(), server)
	if err != nil {
		t.Fatal(err)
	}
	return conn
}

func execute(t testing.TB, conn *pgx.Conn, statement string) {
	t.Helper()
	if _, err := conn.Exec(context.Background(), statement); err != nil {
		t.Fatal(err)
	}
}

func executeOn(t testing.TB, server, statement string) {
	t.Helper()
	conn := connect(t, server)
	defer conn.Close(context.Background())
	execute(t, conn, statement)
}
