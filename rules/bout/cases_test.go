package bout_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// TestCases plays testdata/cases.txt, whose head explains the notation.
func TestCases(t *testing.T) {
	text, err := os.ReadFile("testdata/cases.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(string(text), "\ncase ")[1:] {
		name, body, _ := strings.Cut(block, "\n")
		t.Run(strings.TrimSpace(name), func(t *testing.T) {
			c := readCase(t, body)
			r, err := bout.Play(c.a, c.b, c.terms, c.dice)
			if err != nil {
				t.Fatal(err)
			}
			if got := narrate(r); !slices.Equal(got, c.want) {
				t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(c.want, "\n"))
			}
		})
	}
}

type ruleCase struct {
	a, b  bout.Fighter
	terms bout.Terms
	dice  []bout.Dice
	want  []string
}

func readCase(t *testing.T, body string) ruleCase {
	c := ruleCase{terms: bout.DefaultTerms()}
	for line := range strings.Lines(body) {
		switch word, rest, _ := strings.Cut(strings.TrimSpace(line), " "); word {
		case "", "#":
		case "a":
			c.a = readFighter(rest)
		case "b":
			c.b = readFighter(rest)
		case "terms":
			c.terms = readTerms(rest)
		case "pass":
			dice, want, _ := strings.Cut(rest, "=>")
			parts := append(strings.Split(dice, "/"), "", "")
			c.dice = append(c.dice, bout.Dice{A: numbers(parts[0]), B: numbers(parts[1]), Location: numbers(parts[2])[0]})
			c.want = append(c.want, strings.TrimSpace(want))
		case "end":
			c.want = append(c.want, strings.TrimSpace(rest))
		default:
			t.Fatalf("cannot read %q", line)
		}
	}
	return c
}

// numbers reads up to three leading numbers.
func numbers(text string) (n [3]int) {
	for i, word := range strings.Fields(text) {
		if i < len(n) {
			n[i], _ = strconv.Atoi(word)
		}
	}
	return n
}

func numberAfter(text, word string) int {
	_, rest, _ := strings.Cut(text, word)
	return numbers(rest)[0]
}

func readFighter(text string) bout.Fighter {
	n := numbers(text)
	return bout.Fighter{
		Charisma: n[0], Intelligence: n[1], Strength: n[2], Penalty: numberAfter(text, "penalty"),
		Sword: strings.Contains(text, "sword"), Shield: strings.Contains(text, "shield"),
	}
}

func readTerms(text string) bout.Terms {
	terms := bout.Terms{
		Passes: cmp.Or(numberAfter(text, "passes"), 3), Touches: numberAfter(text, "touches"),
		FirstBlood: strings.Contains(text, "first-blood"), SuddenDeath: strings.Contains(text, "sudden-death"),
	}
	if strings.Contains(text, "posted") {
		terms.Reading = bout.Posted
	}
	return terms
}

func narrate(r bout.Result) (lines []string) {
	for _, p := range r.Passes {
		if p.Attacker == rules.Nobody {
			lines = append(lines, "no opening")
			continue
		}
		blow := "parried"
		if p.Touched() {
			blow = cmp.Or(string(p.Wound), "touch")
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%v attacks; aim %d, %d; %d v %d; %s %s", p.Attacker, p.A.Aim.Total, p.B.Aim.Total,
			p.Of(p.Attacker).Contact.Total, p.Of(p.Attacker.Other()).Contact.Total, blow, p.Location)))
	}
	winner := strings.Replace(r.Winner.String(), "nobody", "draw", 1)
	return append(lines, fmt.Sprintf("%s by %s, %d-%d", winner, r.EndedBy, r.TouchesA, r.TouchesB))
}
