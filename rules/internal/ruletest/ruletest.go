// Package ruletest reads the files that the rules are tested against.
package ruletest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// Cases runs a subtest for each case of a rule-case file. A case starts at a
// line "case NAME", and each of its lines is a word and then a value, such as
// "a 3.5 of 50". Lines that start with # are comments. The test gets the values
// of the given words, and fails on any other word.
func Cases(t *testing.T, file string, words []string, test func(t *testing.T, values map[string]string)) {
	t.Helper()
	blocks := strings.Split(file, "\ncase ")[1:]
	if len(blocks) == 0 {
		t.Fatal("the file holds no case")
	}
	for _, block := range blocks {
		name, body, _ := strings.Cut(block, "\n")
		t.Run(strings.TrimSpace(name), func(t *testing.T) {
			values := map[string]string{}
			for line := range strings.Lines(body) {
				fields := strings.Fields(line)
				if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
					continue
				}
				if _, twice := values[fields[0]]; twice || !slices.Contains(words, fields[0]) {
					t.Fatalf("line %q: want each of %v at most once", line, words)
				}
				values[fields[0]] = strings.Join(fields[1:], " ")
			}
			test(t, values)
		})
	}
}

// Vectors checks each line {"in": …, "want": …} of a file against play.
func Vectors[In any, Want comparable](t *testing.T, file string, play func(In) (Want, error)) {
	t.Helper()
	for i, line := range strings.Split(strings.TrimSpace(file), "\n") {
		var vector struct {
			In   In
			Want Want
		}
		decoder := json.NewDecoder(strings.NewReader(line))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&vector); err != nil {
			t.Fatalf("line %d: %v", i+1, err)
		}
		if got, err := play(vector.In); err != nil || got != vector.Want {
			t.Errorf("line %d: got %+v, %v; want %+v", i+1, got, err, vector.Want)
		}
	}
}
