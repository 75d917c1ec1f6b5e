package jsonapi_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

type Titled struct {
	Title string `json:"title"`
}

type line struct {
	Points [2]int `json:"points"`
}

type request struct {
	Titled
	Rounds  int               `json:"rounds,omitempty"`
	Odds    float64           `json:"odds"`
	Auto    bool              `json:"auto"`
	Seed    *uint8            `json:"seed"`
	Best    *line             `json:"best"`
	Lines   []line            `json:"lines"`
	Options map[string]string `json:"options"`
	Due     time.Time         `json:"due"`
	Hidden  string            `json:"-"`
}

func defaults() request {
	return request{Titled: Titled{"Open"}, Rounds: 5, Auto: true, Lines: []line{{}, {}}, Options: map[string]string{"level": "replay"}}
}

func TestDecode(t *testing.T) {
	for text, change := range map[string]func(*request){
		`{}`: func(*request) {},
		`{"title": null, "auto": null, "seed": null, "lines": null}`: func(*request) {},
		`{"title": "Été", "auto": false, "odds": 0.5}`:               func(r *request) { r.Title, r.Auto, r.Odds = "Été", false, 0.5 },
		`{"rounds": 30.00}`:               func(r *request) { r.Rounds = 30 },
		`{"seed": 0}`:                     func(r *request) { r.Seed = new(uint8) },
		`{"best": {"points": [1, -2]}}`:   func(r *request) { r.Best = &line{[2]int{1, -2}} },
		`{"lines": [{"points": [3, 4]}]}`: func(r *request) { r.Lines = []line{{[2]int{3, 4}}} },
		`{"due": "2026-03-03T18:00:00Z"}`: func(r *request) { r.Due = time.Date(2026, 3, 3, 18, 0, 0, 0, time.UTC) },
		`{"options": {"a": "x", "b": 1.50, "c": true}}`: func(r *request) {
			r.Options = map[string]string{"level": "replay", "a": "x", "b": "1.50", "c": "true"}
		},
	} {
		got, want := defaults(), defaults()
		change(&want)
		err := jsonapi.Decode([]byte(text), &got)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", text, err, diff)
		}
	}
}

func TestDecodeNamesTheFieldAndTheValue(t *testing.T) {
	for _, c := range []struct{ text, key, field, says string }{
		{`{"rounds": 3`, "syntax", "", `"rounds": 3`},
		{`{} {}`, "syntax", "", "{} {}"},
		{`[1]`, "value", "", "[1]"},
		{`null`, "value", "", "null"},
		{`{"rounds": 2.5}`, "value", "rounds", "2.5"},
		{`{"rounds": "3"}`, "value", "rounds", "whole number"},
		{`{"rounds": null}`, "value", "rounds", "null"},
		{`{"odds": null}`, "value", "odds", "null"},
		{`{"seed": 256}`, "value", "seed", "256"},
		{`{"auto": "yes"}`, "value", "auto", "yes"},
		{`{"title": 12}`, "value", "title", "12"},
		{`{"due": "soon"}`, "value", "due", "soon"},
		{`{"best": null}`, "value", "best", "null"},
		{`{"best": {"points": [1]}}`, "value", "best.points", "2"},
		{`{"best": {"points": [7, 8, 9]}}`, "value", "best.points", "2"},
		{`{"lines": [{}, {"points": [1, null]}]}`, "value", "lines[1].points[1]", "null"},
		{`{"options": {"level": ["draw"]}}`, "value", "options.level", "draw"},
		{`{"options": {"level": null}}`, "value", "options.level", "null"},
		{`{"zone": 1, "Rounds": 3}`, "unknown_field", "Rounds", "rounds"},
		{`{"Hidden": "x"}`, "unknown_field", "Hidden", "title"},
		{`{"best": {"point": 1}}`, "unknown_field", "best.point", "points"},
	} {
		err := jsonapi.Decode([]byte(c.text), new(request))
		r, ok := refusal.As(err)
		if !ok || r.Kind != refusal.KindInvalid || r.Message.Key != "decode."+c.key || r.Field != c.field ||
			!strings.Contains(r.Error(), c.field) || !strings.Contains(r.Error(), c.says) {
			t.Errorf("%s: got %v, want a refusal of %q that says %s", c.text, err, c.field, c.says)
		}
	}
}

func TestABodyThatTakesNoFieldSaysSo(t *testing.T) {
	t.Parallel()
	if err := jsonapi.Decode([]byte(`{"confirm": true}`), &struct{}{}); err == nil || !strings.Contains(err.Error(), "none is taken here") {
		t.Errorf("got %v", err)
	}
}
