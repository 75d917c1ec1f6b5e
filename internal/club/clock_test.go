package club_test

import (
	"log/slog"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/schedule"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules/duel"
)

const day = 24 * time.Hour

// A timed club has a duel that closes by itself in three days, and a machine that has been up for a known time.
type timed struct {
	*clubtest.Club
	t      *testing.T
	uptime atomic.Int64
}

func newTimed(t *testing.T) *timed {
	c := &timed{t: t}
	c.Club = clubtest.New(t, func(config *club.Config) {
		config.Uptime = func() time.Duration { return time.Duration(c.uptime.Load()) }
	})
	plan := c.Plan("cup", duels.ID, terms.Knockout, "Anne", "Basile")
	plan.Settings.Auto = new(true)
	c.Create(plan)
	c.Must(refereeing.Draw(t.Context(), c.Club.Club, atTerminal, "cup", c.Now().Add(3*day)))
	return c
}

func (c *timed) jump(d time.Duration) { c.SetTime(c.Now().Add(d)) }
func (c *timed) pass(d time.Duration) { c.jump(d); c.uptime.Add(int64(d)) }
func (c *timed) restart()             { c.Club.Club = c.Another() }

func (c *timed) wantTick(doubted bool, closed int) {
	c.t.Helper()
	done, err := (&schedule.Keeper{Club: c.Club.Club, Post: noPost{}, Log: slog.New(slog.DiscardHandler)}).Tick(c.t.Context())
	if err != nil || done.DateDoubted != doubted || done.Closed != closed {
		c.t.Fatalf("doubted %t, closed %d, want %t and %d (%v)", done.DateDoubted, done.Closed, doubted, closed, err)
	}
}

func (c *timed) seal(received time.Time) error {
	orders, _ := duel.ParseOrders("5 6 3 4 3 / 3 4 5 1 5")
	_, err := heroes.SealOrders(c.t.Context(), c.Club.Club, atTerminal, "cup", "Anne", duels.Seal{Orders: orders, Received: received})
	return err
}

func TestTimeThatPassesClosesADeadline(t *testing.T) {
	t.Parallel()
	c := newTimed(t)
	c.pass(4 * day) // the laptop slept
	refusedWith(t, c.seal(time.Time{}), "sealing.late")
	c.wantTick(false, 1)
}

func TestWhoeverSetsADeadlineIsToldThatItWaitsForTheDate(t *testing.T) {
	t.Parallel()
	c := newTimed(t)
	c.pass(32 * day)
	c.restart()
	for _, doubted := range []bool{true, false} {
		change, err := refereeing.Reschedule(t.Context(), c.Club.Club, atTerminal, "cup", c.Now().Add(day))
		mustDo(t, err)
		shown, err := c.DeadlinesHeld(t.Context(), change.Tournament)
		if told := worded(change.Notices); err != nil || told != worded(shown) || strings.Contains(told, "no deadline closes by itself") != doubted {
			t.Errorf("doubted %t: told %q, shown %q (%v)", doubted, told, worded(shown), err)
		}
		mustDo(t, c.ConfirmDate(t.Context(), atTerminal))
		c.pass(time.Hour)
	}
}

func TestAJumpClosesNothingUntilTheDateIsConfirmed(t *testing.T) {
	t.Parallel()
	for name, jump := range map[string]func(*timed){
		"while serving": func(c *timed) { c.jump(4 * day) },
		"while stopped": func(c *timed) { c.pass(365 * day); c.restart() },
	} {
		t.Run(name, func(t *testing.T) {
			c := newTimed(t)
			jump(c)
			c.wantTick(true, 0)
			c.restart()
			c.pass(time.Hour)
			c.wantTick(true, 0)
			refusedWith(t, c.ConfirmDate(t.Context(), club.AsPlayer(1)), "club.referee_only")
			mustDo(t, c.Another().ConfirmDate(t.Context(), atTerminal))
			c.wantTick(false, 1)
		})
	}
}

func TestAMinuteAYearAheadCostsNothing(t *testing.T) {
	t.Parallel()
	c, players := newTimed(t), 0
	keep := func() int {
		t.Helper()
		players++
		_, err := contacts.AddPlayer(t.Context(), c.Club.Club, atTerminal, club.Entry{Name: "Player " + strconv.Itoa(players)})
		mustDo(t, err)
		_, err = backup.Keep(t.Context(), c.Club.Club)
		mustDo(t, err)
		kept, err := backup.List(c.Club.Club, atTerminal)
		mustDo(t, err)
		return len(kept)
	}
	before := 0
	for range backup.LatestKept + 2 {
		c.pass(4 * time.Hour)
		before = keep()
	}
	c.jump(365 * day)
	mustDo(t, c.seal(time.Time{}))
	if during := keep(); during != before+1 {
		t.Errorf("%d backups, then %d", before, during)
	}
	c.wantTick(true, 0)
	c.pass(time.Minute)
	c.jump(-365 * day)
	c.wantTick(false, 0)
	mustDo(t, c.seal(c.Now())) // by mail, and newer than those dated next year
}

func TestNewerOrdersCountAfterTheClockGoesBack(t *testing.T) {
	t.Parallel()
	c := newTimed(t)
	first := c.Now()
	mustDo(t, c.seal(time.Time{}))
	c.jump(-time.Hour)
	c.wantTick(true, 0)
	refusedWith(t, c.seal(first.Add(-time.Minute)), "sealing.superseded") // the mail server's clock is right
	mustDo(t, c.seal(time.Time{}))
	c.pass(time.Hour)
	c.wantTick(false, 0)
}

func TestAClockThatWentBackIsBelievedOnceSetRight(t *testing.T) {
	t.Parallel()
	c := newTimed(t)
	c.jump(-365 * day)
	c.wantTick(true, 0)
	c.pass(4 * day)
	c.wantTick(true, 0)
	c.jump(365 * day)
	c.wantTick(false, 1)
}
