package registration_test

import (
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestACopyKeepsItsPlacesAndItsTimesOfDay(t *testing.T) {
	t.Parallel()
	c, ctx, referee := clubtest.New(t), t.Context(), club.Terminal()
	must(0, c.ChangeSettings(ctx, referee, club.SettingsChange{Zone: new("Europe/Paris")}))
	c.Create(c.Plan("open", "score", terms.Swiss))
	announce := func(id string, change registration.ProgrammeChange) string {
		must(0, registration.ChangeProgramme(ctx, c.Club, referee, id, change))
		p := must(registration.ProgrammeOf(ctx, c.Club, must(c.Tournament(ctx, id)).Summary()))
		return p.From + "/" + p.To + " " + p.TypedTimetable(must(time.LoadLocation("Europe/Paris")))
	}
	announce("open", registration.ProgrammeChange{From: new("2026-03-07"), To: new("2026-03-08"), Timetable: new("09:00\n2026-03-08 12:30 Lunch")})
	must(0, signups.Open(ctx, c.Club, referee, "open", 24))
	c.Must(registration.Copy(ctx, c.Club, referee, "open", registration.Sequel{ID: "next"}))
	third := c.Must(registration.Copy(ctx, c.Club, referee, "next", registration.Sequel{ID: "third"}))
	if state := must(signups.Of(ctx, c.Club, referee, third)); state.Places != 24 || state.Token != "" {
		t.Errorf("sign-ups: %+v", state)
	}
	for _, step := range []struct {
		id     string
		change registration.ProgrammeChange
		want   string
	}{
		{"third", registration.ProgrammeChange{Place: new("Nice")}, "/ "},
		// The clocks go forward that night.
		{"third", registration.ProgrammeChange{From: new("2027-03-27"), Timetable: new("")}, "2027-03-27/2027-03-28 2027-03-27 09:00\n2027-03-28 12:30 Lunch"},
		{"third", registration.ProgrammeChange{Timetable: new("")}, "2027-03-27/2027-03-28 "},
		{"next", registration.ProgrammeChange{From: new("2027-03-06"), Timetable: new("10:00")}, "2027-03-06/ 2027-03-06 10:00"},
	} {
		if got := announce(step.id, step.change); got != step.want {
			t.Errorf("%s: got %q, want %q", step.id, got, step.want)
		}
	}
	c.Must(registration.Copy(ctx, c.Club, referee, "third", registration.Sequel{ID: "fourth"}))
	if got := announce("fourth", registration.ProgrammeChange{From: new("2028-02-28")}); got != "2028-02-28/2028-02-29 " {
		t.Errorf("two days with no timetable become %q", got)
	}
}
