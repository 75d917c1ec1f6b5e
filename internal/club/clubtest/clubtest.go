// Package clubtest opens real clubs for tests, on a clock that the test moves and with seeded luck.
package clubtest

import (
	"os"
	"sync"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/notices"
	"github.com/arbitre-club/arbitre/internal/club/ratings"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/store/pgtest"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// A Club is a club in a folder of its own.
type Club struct {
	*club.Club
	Config club.Config

	t   testing.TB
	mu  sync.Mutex
	now time.Time
}

// New opens an empty club at noon in Paris on Monday 2 March 2026. It is
// on PostgreSQL if ARBITRE_TEST_DATABASE_URL names a server.
func New(t testing.TB, configure ...func(*club.Config)) *Club {
	t.Helper()
	c := placed(t)
	if server := os.Getenv(pgtest.Variable); server != "" {
		c.Config.DatabaseURL = pgtest.Migrated(t, server, func(address string) error { return migrate(c.Config.Dir, address) })
	}
	for _, change := range configure {
		change(&c.Config)
	}
	if !club.Exists(c.Config) {
		if err := copyEmptyDatabase(c.Config.Dir); err != nil {
			t.Fatal(err)
		}
	}
	c.Club = c.Another()
	return c
}

// Unopened returns the place and the clock of a club that has yet to be made.
func Unopened(t testing.TB) *Club {
	t.Helper()
	c := placed(t)
	c.Config.DatabaseURL = pgtest.Schema(t, os.Getenv(pgtest.Variable))
	return c
}

func placed(t testing.TB) *Club {
	t.Helper()
	c := &Club{t: t, now: time.Date(2026, time.March, 2, 11, 0, 0, 0, time.UTC)}
	c.Config = club.Config{Dir: t.TempDir(), Games: games.All(nil), Readers: []club.Reader{ladders.Reader(), ratings.Reader(), notices.Reader()}, Random: luckOf(t), Now: func() time.Time {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.now
	}}
	return c
}

// Another opens the same club again, as a second process or a restart would.
func (c *Club) Another() *club.Club {
	c.t.Helper()
	other, err := club.Open(c.t.Context(), c.Config)
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { other.Close() })
	return other
}

// SetTime moves the clock.
func (c *Club) SetTime(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = now
}

// Plan returns a tournament on the default settings, seeded as its entrants are listed.
func (c *Club) Plan(id, gameID string, format terms.Format, entrants ...string) club.NewTournament {
	n := club.NewTournament{ID: id, Game: gameID, Settings: terms.SettingsChange{
		Format: &format, Seeding: new(terms.AsListed), Options: game.Values{},
	}}
	for _, name := range entrants {
		n.Entries = append(n.Entries, club.Entry{Name: name})
	}
	return n
}

// Create creates a tournament.
func (c *Club) Create(n club.NewTournament) club.Tournament {
	c.t.Helper()
	return c.Must(c.CreateTournament(c.t.Context(), club.Terminal(), n))
}

// Must returns the tournament after an action, which must not have been refused.
func (c *Club) Must(change club.Change, err error) club.Tournament {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
	return change.Tournament
}
