package club_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
)

var (
	atTerminal = club.Terminal()
	inEnglish  = locale.NewPrinter(locale.English, time.UTC)

	losingOrders  = duel.Orders{Attack: [5]int{5, 6, 3, 4, 3}, Defence: [5]int{3, 4, 5, 1, 5}}
	winningOrders = duel.Orders{Attack: [5]int{4, 5, 5, 5, 2}, Defence: [5]int{6, 3, 3, 3, 3}}
)

// drawFinal opens a knockout of two in a season.
func drawFinal(t *testing.T, c *clubtest.Club, id, seasonID string, grade terms.Grade, a, b string) club.Tournament {
	t.Helper()
	plan := c.Plan(id, "duel", terms.Knockout, a, b)
	plan.Season, plan.Settings.Grade = seasonID, &grade
	c.Create(plan)
	return c.Must(refereeing.Draw(t.Context(), c.Club, atTerminal, id, time.Time{}))
}

func awardFinal(t *testing.T, c *clubtest.Club, id string, winner rules.Side) {
	t.Helper()
	c.Must(refereeing.Award(t.Context(), c.Club, atTerminal, id, 1, tournament.Decision{Winner: winner, Reason: "because"}, false))
}

func wantSeason(t *testing.T, c *clubtest.Club, id, want string) {
	t.Helper()
	// A second process has nothing cached, and must see the same.
	for _, opened := range []*club.Club{c.Club, c.Another()} {
		s, err := seasons.TableOf(t.Context(), opened, id)
		got := ""
		for _, row := range s.Rows {
			got += fmt.Sprintf("%d %s %s %s; ", row.Rank, row.Name, row.Points, row.Budget)
		}
		if err != nil || got != want {
			t.Errorf("season %s: got %q, %v; want %q", id, got, err, want)
		}
	}
}

func TestBudgetsGrowFreezeAndFollowCorrections(t *testing.T) {
	t.Parallel()
	c, ctx := clubtest.New(t), t.Context()
	drawFinal(t, c, "petit", "2026", terms.Petit, "Ann", "Bob")
	beside := drawFinal(t, c, "beside", "2026", terms.Petit, "Ann", "Cyd")
	awardFinal(t, c, "petit", rules.A)
	grand := drawFinal(t, c, "grand", "2026", terms.Grand, "Ann", "Bob")
	outside := drawFinal(t, c, "outside", "", terms.Grand, "Ann", "Bob")
	if got := fmt.Sprint(beside.Entrant(1).Budget, grand.Entrant(1).Budget, outside.Entrant(1).Budget); got != "21/18 22/18 21/18" {
		t.Errorf("Ann's frozen budgets: %s", got)
	}
	flagged := func() (counts []int) {
		for _, of := range []club.Tournament{beside, grand, outside} {
			flags, err := c.BudgetFlags(ctx, of)
			if err != nil {
				t.Fatal(err)
			}
			counts = append(counts, len(flags))
		}
		return counts
	}
	awardFinal(t, c, "grand", rules.A)
	awardFinal(t, c, "outside", rules.A)
	c.Must(refereeing.Cancel(ctx, c.Club, atTerminal, "beside", "no time"))
	wantSeason(t, c, "2026", "1 Ann 55 23/19; 2 Bob 39 21/19; ")
	if got := flagged(); !slices.Equal(got, []int{0, 0, 0}) {
		t.Errorf("flags before any correction: %v", got)
	}

	awardFinal(t, c, "petit", rules.B)
	wantSeason(t, c, "2026", "1 Ann 47 22/19; 1 Bob 47 22/19; ")
	if got := flagged(); !slices.Equal(got, []int{0, 2, 0}) {
		t.Errorf("flags after the overturn: %v", got)
	}
	c.Must(refereeing.Undo(ctx, c.Club, atTerminal, "petit", 0))
	wantSeason(t, c, "2026", "1 Ann 55 23/19; 2 Bob 39 21/19; ")
}

func TestSeasonsCarryResetOrCap(t *testing.T) {
	t.Parallel()
	for want, settings := range map[string]season.Settings{
		"1 Ann 25 23/19; 2 Bob 17 21/19; ": {},
		"1 Ann 25 22/18; 2 Bob 17 21/18; ": {Reset: true},
		"1 Ann 25 22/19; 2 Bob 17 21/19; ": {Cap: game.Budget{Attack: 22, Defence: 22}},
	} {
		c := clubtest.New(t)
		drawFinal(t, c, "old", "z-first", terms.Grand, "Ann", "Bob")
		awardFinal(t, c, "old", rules.A)
		if _, err := seasons.Create(t.Context(), c.Club, atTerminal, "a-second", seasons.Terms{Settings: settings}); err != nil {
			t.Fatal(err)
		}
		drawFinal(t, c, "new", "a-second", terms.Petit, "Ann", "Bob")
		awardFinal(t, c, "new", rules.A)
		wantSeason(t, c, "a-second", want)
		wantSeason(t, c, "z-first", "1 Ann 30 22/19; 2 Bob 22 21/19; ")
	}
}

func TestMergedPlayersAddUp(t *testing.T) {
	t.Parallel()
	c, ctx := clubtest.New(t), t.Context()
	first := drawFinal(t, c, "one", "2026", terms.Petit, "Ann", "Bob")
	second := drawFinal(t, c, "two", "2026", terms.Petit, "Anne", "Bob")
	awardFinal(t, c, "one", rules.A)
	awardFinal(t, c, "two", rules.A)
	if err := seasons.OpenBalances(ctx, c.Club, atTerminal, "2026", seasons.Opening{Name: "Anne", Points: 4}); err != nil {
		t.Fatal(err)
	}
	if _, err := contacts.MergePlayers(ctx, c.Club, atTerminal, second.PlayerOf(1), first.PlayerOf(1)); err != nil {
		t.Fatal(err)
	}
	wantSeason(t, c, "2026", "1 Ann 54 23/18; 2 Bob 34 21/18; ")
	if merged, err := c.Tournament(ctx, "two"); err != nil || merged.Name(1) != "Ann" {
		t.Errorf("the second tournament shows %q, %v", merged.Name(1), err)
	}
}

func TestTheSameDrawAndSlipFromTwoTabs(t *testing.T) {
	t.Parallel()
	c, ctx := clubtest.New(t), t.Context()
	c.Create(c.Plan("open", "battle", terms.Swiss, "Ann", "Bob", "Cyd", "Dee"))
	twice := func(action func(*club.Club) (club.Change, error)) {
		var wg sync.WaitGroup
		for _, tab := range []*club.Club{c.Club, c.Another()} {
			wg.Go(func() {
				if _, err := action(tab); err != nil && !refusal.Is(err, refusal.KindConflict) {
					t.Error(err)
				}
			})
		}
		wg.Wait()
	}
	slip := func(form, lost string, seen int) playing.Submission {
		return playing.Submission{Match: 1, Form: form, Seen: seen, Values: game.Values{"a_total": "50", "a_lost": lost, "b_total": "50", "b_lost": "20"}}
	}
	twice(func(tab *club.Club) (club.Change, error) {
		return refereeing.Draw(ctx, tab, atTerminal, "open", time.Time{})
	})
	drawn, _ := c.Tournament(ctx, "open")
	seen := drawn.Match(1).Revision
	twice(func(tab *club.Club) (club.Change, error) {
		return playing.Submit(ctx, tab, atTerminal, "open", inEnglish, slip("slip", "3", seen))
	})
	after, _ := c.Tournament(ctx, "open")
	if len(after.Matches()) != 2 || after.Last().Step != drawn.Last().Step+1 {
		t.Errorf("%d matches, and %d steps for the slip", len(after.Matches()), after.Last().Step-drawn.Last().Step)
	}
	if _, err := playing.Submit(ctx, c.Club, atTerminal, "open", inEnglish, slip("correction", "30", seen)); refusal.Reason(err).Key != "club.stale" {
		t.Errorf("a stale correction: %v", err)
	}
}

func TestOnlyTheRefereeRunsATournament(t *testing.T) {
	t.Parallel()
	c, ctx := clubtest.New(t), t.Context()
	cup := drawFinal(t, c, "cup", "", terms.Petit, "Ann", "Bob")
	stranger := drawFinal(t, c, "other", "", terms.Petit, "Cyd", "Dee").PlayerOf(1)
	revision, _ := c.Revision(ctx)
	for _, by := range []club.Actor{{}, club.AsPlayer(cup.PlayerOf(2)), club.AsPlayer(stranger)} {
		_, errClose := refereeing.CloseMatches(ctx, c.Club, by, "cup")
		_, errSeal := heroes.SealOrders(ctx, c.Club, by, "cup", "Ann", duels.Seal{Orders: losingOrders})
		_, errContact := contacts.Of(ctx, c.Club, by, cup.PlayerOf(1))
		for i, err := range []error{errClose, errSeal, errContact, heroes.LeaveStandingOrders(ctx, c.Club, by, cup.PlayerOf(1), &losingOrders)} {
			if !refusal.Is(err, refusal.KindForbidden) {
				t.Errorf("%v, use case %d: got %v", by, i, err)
			}
		}
	}
	if now, _ := c.Revision(ctx); now != revision {
		t.Error("a refusal changed the club")
	}
}

// BenchmarkKnockout plays a whole knockout through the use cases and SQLite,
// one transaction for each hero's orders.
func BenchmarkKnockout(b *testing.B) {
	for _, field := range []int{102, 1024} {
		b.Run(fmt.Sprint(field), func(b *testing.B) {
			entrants := make([]string, field)
			for i := range entrants {
				entrants[i] = fmt.Sprint("Hero ", i)
			}
			for b.Loop() {
				b.StopTimer()
				c, ctx := clubtest.New(b), b.Context()
				b.StartTimer()
				for t := c.Create(c.Plan("cup", "duel", terms.Knockout, entrants...)); !t.Finished(); {
					t = c.Must(refereeing.Draw(ctx, c.Club, atTerminal, "cup", time.Time{}))
					for _, m := range t.OpenMatches() {
						for side, orders := range []duel.Orders{winningOrders, losingOrders} {
							c.Must(heroes.SealOrders(ctx, c.Club, atTerminal, "cup", t.Name(m.Sides[side]), duels.Seal{Orders: orders}))
						}
					}
					t = c.Must(refereeing.CloseMatches(ctx, c.Club, atTerminal, "cup"))
				}
			}
		})
	}
}
