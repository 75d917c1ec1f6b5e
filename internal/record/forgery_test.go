package record_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/fair"
	"github.com/arbitre-club/arbitre/internal/games"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// mended returns the record with another journal, numbered and chained as a forger would.
func mended(t *testing.T, r record.Record, entries []json.RawMessage) record.Record {
	t.Helper()
	r.Journal, r.Fingerprint = nil, fair.Digest{}
	for i, raw := range entries {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(raw, &fields); err != nil {
			t.Fatal(err)
		}
		maps.Copy(fields, map[string]json.RawMessage{"seq": fmt.Append(nil, i+1), "prev": fmt.Appendf(nil, "%q", r.Fingerprint)})
		loose, _ := json.Marshal(fields)
		stored, err := journal.Canonical(loose)
		if err != nil {
			t.Fatal(err)
		}
		r.Journal, r.Fingerprint = append(r.Journal, stored), sha256.Sum256(stored)
	}
	return r
}

// A forger can mend the chain, so the rules must catch what it no longer does.
func TestAForgeryWithAMendedChainIsNamed(t *testing.T) {
	bump := func(s string) string {
		i := strings.LastIndexAny(s, "0123456789")
		return s[:i] + map[bool]string{true: "2", false: "1"}[s[i] == '1'] + s[i+1:]
	}
	replace := func(with string) func(string) string { return func(string) string { return with } }
	otherFace := func(s string) string {
		if s == `"location":1` {
			return `"location":2`
		}
		return `"location":1`
	}
	otherSide := func(s string) string { return strings.NewReplacer(`"a"`, `"b"`, `"b"`, `"a"`).Replace(s) }
	for _, c := range []struct {
		game, kind, find string
		change           func(string) string
		want             string
	}{
		{"duel", "duel/opened", `\[5,6,3,4,3\]`, replace("[6,5,3,4,3]"), "not those that were sealed"},
		{"duel", "decided", `"winner":"."`, otherSide, "result of match 1"},
		{"duel", "lot-drawn", `"seed":"[a-f]*\d`, bump, "does not come from the seed"},
		{"duel", "started", `"budget":"21/18"`, replace(`"budget":"22/18"`), "22"},
		{"duel", "drawn", `"round":1`, replace(`"round":2`), "bracket"},
		{"battle", "battle/", `"lost":"?24`, replace(`"lost":"14`), "result of match 1"},
		{"battle", "decided", `"points":\[\d+`, bump, "result of match 1"},
		{"bout", "bout/", `"location":\d+`, otherFace, "Match 1"},
		{"bout", "bout/", `"location":\d+`, replace(`"location":21`), "the location die is 21"},
	} {
		r, find, done := played(t, c.game), regexp.MustCompile(c.find), false
		for i, raw := range r.Journal {
			entry := string(raw)
			if at := find.FindStringIndex(entry); at != nil && strings.Contains(entry, `"kind":"`+c.kind) {
				r.Journal[i], done = []byte(entry[:at[0]]+c.change(entry[at[0]:at[1]])+entry[at[1]:]), true
				break
			}
		}
		r = mended(t, r, r.Journal)
		if _, err := record.Verify(games.All(nil), encode(t, r)); !done || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s (changed: %v): got %v, want %q", c.kind, c.find, done, err, c.want)
		}
	}
}

// Adding to a journal leaves its published fingerprints true, so what is added
// must be something that the referee could have done.
func TestAnAddedEntryIsHeldToTheRules(t *testing.T) {
	r := played(t, "duel")
	reason := `"reason":"` + strings.Repeat("1", 64) + `"`
	for _, c := range []struct {
		name string
		step int
		rest string
	}{
		{"an undo of an old step", 6, `"kind":"undone","data":{"step":3}`},
		{"an undo of a step to come", 6, `"kind":"undone","data":{"step":7}`},
		{"a fact in an old step", 2, `"kind":"withdrew","data":{"entrant":1}`},
		{"a late arrival in a bracket", 6, `"kind":"entered","data":{"entrant":3}`},
		{"a drawn final", 6, `"match":1,"kind":"decided","data":{"how":"award","winner":null,"points":[1,1],` + reason + `}`},
		{"negative points", 6, `"match":1,"kind":"decided","data":{"how":"award","winner":"a","points":[3,-9],` + reason + `}`},
	} {
		added := fmt.Appendf(nil, `{"v":1,"step":%d,"at":"2030-01-01T00:00:00Z","by":{"role":"terminal"},%s}`, c.step, c.rest)
		forged := mended(t, r, append(slices.Clone(r.Journal), added))
		_, err := record.Verify(games.All(nil), encode(t, forged))
		if want := fmt.Sprint("Entry ", len(forged.Journal)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a refusal of %q", c.name, err, want)
		}
	}
}

var jsonValue = regexp.MustCompile(`([:,\[])(\d+|true|null|"[ab]"|\[[\d,]*\]|"\d+/\d+")[,\]}]`)

// garble moves, drops or repeats an entry, or puts an odd value in one.
func garble(random *rand.Rand, entries []json.RawMessage) []json.RawMessage {
	odd := []string{"0", "1", "2", "3", "-1", "4097", "9223372036854775807", "null", "true", `"a"`, `"b"`, "[]", "[0,0]", "[2,0]", "{}", `"0/0"`}
	i, j := random.IntN(len(entries)), random.IntN(len(entries))
	switch random.IntN(8) {
	case 0:
		return slices.Delete(entries, i, i+1)
	case 1:
		return slices.Insert(entries, j, entries[i])
	case 2:
		entries[i], entries[j] = entries[j], entries[i]
	default:
		places := jsonValue.FindAllSubmatchIndex(entries[i], -1)
		at := places[random.IntN(len(places))]
		if garbled := slices.Concat(entries[i][:at[4]], []byte(odd[random.IntN(len(odd))]), entries[i][at[5]:]); json.Valid(garbled) {
			entries[i] = garbled
		}
	}
	return entries
}

func TestAGarbledJournalIsRefusedInWords(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for _, gameID := range games.All(nil).IDs() {
		checkGarbled(t, random, played(t, gameID), 150)
	}
}

func checkGarbled(t *testing.T, random *rand.Rand, r record.Record, times int) {
	t.Helper()
	for range times {
		entries := slices.Clone(r.Journal)
		for range 1 + random.IntN(2) {
			entries = garble(random, entries)
		}
		_, err := record.Verify(games.All(nil), encode(t, mended(t, r, entries)))
		if _, refused := refusal.As(err); err != nil && !refused {
			t.Errorf("%s: %v is no refusal", entries, err)
		}
	}
}
