package bout_test

import (
	"encoding/json"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/arbitre-club/arbitre/rules/bout"
)

func TestHealingOnEveryDay(t *testing.T) {
	type span struct {
		first, last int
		want        bout.Condition
	}
	unfit, two, one := bout.Condition{Penalty: 2, Unfit: true}, bout.Condition{Penalty: 2}, bout.Condition{Penalty: 1}
	taken := bout.Date{Year: 2028, Month: time.February, Day: 25} // a leap day is near
	for wound, spans := range map[bout.Wound][]span{
		bout.Light:  {{0, 6, one}},
		bout.Medium: {{0, 13, two}, {14, 20, one}},
		bout.Grave:  {{0, 27, unfit}, {28, 41, two}, {42, 48, one}},
	} {
		injury := bout.Injury{Wound: wound, Date: taken}
		healed := spans[len(spans)-1].last + 1
		if got := injury.HealedOn().DaysSince(taken); got != healed {
			t.Errorf("a %s wound heals on day %d, want %d", wound, got, healed)
		}
		for _, s := range append(spans, span{first: -3, last: -1}, span{first: healed, last: 60}) {
			for day := s.first; day <= s.last; day++ {
				if got := bout.ConditionOn(taken.AddDays(day), []bout.Injury{injury}); got != s.want {
					t.Errorf("a %s wound on day %d: %+v, want %+v", wound, day, got, s.want)
				}
			}
		}
	}
}

func TestHealingAcrossAClockChange(t *testing.T) {
	paris, err := time.LoadLocation("Europe/Paris")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		taken, asked string // in UTC
		penalty      int
	}{
		{"2026-03-23 22:59", "2026-03-29 21:59", 1}, // day 6 lasts 23 hours, and has a minute left
		{"2026-03-23 22:59", "2026-03-29 22:00", 0},
		{"2026-10-18 22:00", "2026-10-25 22:59", 1}, // day 6 lasts 25 hours: 169 hours on, it still hurts
		{"2026-10-18 22:00", "2026-10-25 23:00", 0},
	} {
		day := func(text string) bout.Date {
			instant, err := time.Parse("2006-01-02 15:04", text)
			if err != nil {
				t.Fatal(err)
			}
			return bout.DateOf(instant.In(paris))
		}
		if got := bout.ConditionOn(day(c.asked), []bout.Injury{{Wound: bout.Light, Date: day(c.taken)}}); got.Penalty != c.penalty {
			t.Errorf("taken %s, asked %s: penalty %d, want %d", c.taken, c.asked, got.Penalty, c.penalty)
		}
	}
}

func TestDatesAsText(t *testing.T) {
	for _, text := range []string{`"2026-03-29"`, `"1462-01-01"`, `""`} {
		var d bout.Date
		if err := json.Unmarshal([]byte(text), &d); err != nil {
			t.Fatal(err)
		}
		if back, _ := json.Marshal(d); string(back) != text {
			t.Errorf("%s came back as %s", text, back)
		}
	}
	for _, text := range []string{"2026-02-29", "29/03/2026", ""} {
		if d, err := bout.ParseDate(text); err == nil {
			t.Errorf("%q was read as %v", text, d)
		}
	}
}
