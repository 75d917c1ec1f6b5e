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
	name := "test_" + strings.ToLower(rand.Text())
	execute(t, server, "CREATE SCHEMA "+name)
	t.Cleanup(func() { execute(t, server, "DROP SCHEMA "+name+" CASCADE") })
	if strings.Contains(server, "?") {
		return server + "&search_path=" + name
	}
	return server + "?search_path=" + name
}

func execute(t testing.TB, url, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // which has ended by the time of a clean-up
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
