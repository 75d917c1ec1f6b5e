package circuit_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/circuit"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/privacy"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/season"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules"
)

func TestAnEventRunElsewhere(t *testing.T) {
	t.Parallel()
	c, ctx, referee := clubtest.New(t), t.Context(), club.Terminal()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	plan := c.Plan("open", "score", terms.Swiss, "Ada", "Bob")
	plan.Season = "2026"
	c.Create(plan)
	check(club.RefereeWrite(ctx, c.Club, referee, func(txn *club.Txn) error {
		return txn.InSeason("2026", func(s club.SeasonJournal) error {
			return s.Record(season.Configured{Settings: season.Settings{Points: "field - rank"}})
		})
	}))
	for field, want := range map[int]int{0: 1, 20: 0} {
		event := circuit.Event{Title: "Nice", Field: field, Placings: []circuit.Placing{{Name: "Ada", Rank: 3}, {Name: "Bob", Rank: 12}}}
		notices, err := circuit.Import(ctx, c.Club, referee, "2026", event, true)
		if check(err); len(notices) != want {
			t.Errorf("with a field of %d, the referee is told %v", field, notices)
		}
	}
	twin := circuit.Event{Title: "Open", Placings: []circuit.Placing{{Name: "Ada", Rank: 1}}}
	if _, err := circuit.Import(ctx, c.Club, referee, "2026", twin, true); !refusal.Is(err, refusal.KindConflict) {
		t.Errorf("an event named as a tournament of its season: %v", err)
	}

	ada, err := c.PlayerNamed(ctx, "Ada")
	check(err)
	data, err := privacy.Export(ctx, c.Club, referee, ada.ID)
	if check(err); len(data.Seasons) != 1 || data.Seasons[0].Detail != "Nice" || data.Seasons[0].Rank != 3 {
		t.Errorf("Ada's export has %v", data.Seasons)
	}
}

func TestAFormulaThatFailsOnALargeFieldIsToldOf(t *testing.T) {
	t.Parallel()
	c, ctx, referee := clubtest.New(t), t.Context(), club.Terminal()
	formula := func(text string) error {
		return seasons.Configure(ctx, c.Club, referee, "2026", func(s *seasons.Terms) { s.Settings.Points = text })
	}
	told := func(what string, notices []locale.Message, err error) {
		t.Helper()
		const want = "in a field of 65, the formula fails"
		if err != nil || !slices.ContainsFunc(notices, func(m locale.Message) bool {
			return strings.Contains(locale.NewPrinter(locale.English, time.UTC).Say(m), want)
		}) {
			t.Errorf("%s says %v, %v", what, notices, err)
		}
	}
	var field []string
	for i := range 65 {
		field = append(field, "P"+strconv.Itoa(i))
	}
	plan := c.Plan("open", "score", terms.Swiss, field...)
	plan.Season, plan.Settings.Rounds = "2026", new(1)
	c.Create(plan)
	if err := formula("rank / (65 - field)"); err != nil {
		t.Fatal(err)
	}
	event := circuit.Event{Title: "Nice", Field: 65, Placings: []circuit.Placing{{Name: "P0", Rank: 1}}}
	notices, err := circuit.Import(ctx, c.Club, referee, "2026", event, true)
	told("the import", notices, err)
	table, err := seasons.TableOf(ctx, c.Club, "2026")
	told("the table", table.Unpriced(), err)

	c.Must(refereeing.Draw(ctx, c.Club, referee, "open", time.Time{}))
	change, err := club.RefereeAction(ctx, c.Club, referee, "open", func(act *club.Action) (err error) {
		for _, m := range act.Edit.OpenMatches() {
			err = errors.Join(err, act.Edit.Award(m.ID, tournament.Decision{Winner: rules.A, Reason: "Time"}))
		}
		return err
	})
	told("the last result", change.Notices, err)
	notices, err = c.Flags(ctx, change.Tournament)
	told("the tournament", notices, err)

	err = formula("2 / (65 - field)")
	told("another such formula", []locale.Message{refusal.Reason(err)}, nil)
	if err := formula("field - rank"); err != nil {
		t.Error(err)
	}
}
