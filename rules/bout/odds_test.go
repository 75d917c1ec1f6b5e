package bout_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func chances(t testing.TB, a, b bout.Fighter, terms bout.Terms) bout.Odds {
	t.Helper()
	odds, err := bout.Chances(a, b, terms)
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-12 }

func TestOddsVectors(t *testing.T) {
	for i, v := range readVectors[bout.Odds](t, "testdata/odds.jsonl") {
		got := chances(t, v.In.A, v.In.B, v.In.Terms)
		if !near(got.WinA, v.Want.WinA) || !near(got.WinB, v.Want.WinB) || !near(got.Draw, v.Want.Draw) {
			t.Errorf("line %d: got %+v, want %+v", i+1, got, v.Want)
		}
	}
}

// figures lists every chance of the odds, in a fixed order.
func figures(o *bout.Odds) []*float64 {
	return []*float64{
		&o.WinA, &o.WinB, &o.Draw,
		&o.RiskA.Unhurt, &o.RiskA.Light, &o.RiskA.Medium, &o.RiskA.Grave,
		&o.RiskB.Unhurt, &o.RiskB.Light, &o.RiskB.Medium, &o.RiskB.Grave,
	}
}

// events appends which of figures came true in a bout.
func events(came []bool, r bout.Result) []bool {
	came = append(came, r.Winner == rules.A, r.Winner == rules.B, r.Winner == rules.Nobody)
	for _, side := range []rules.Side{rules.A, rules.B} {
		taken := r.Injuries(side, bout.Date{})
		came = append(came, len(taken) == 0)
		for _, wound := range bout.Wounds() {
			came = append(came, slices.ContainsFunc(taken, func(i bout.Injury) bool { return i.Wound == wound }))
		}
	}
	return came
}

func TestSeededBoutsAgreeWithTheOdds(t *testing.T) {
	// With so small a heap, the collector would otherwise run a thousand times.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	armed := bout.Fighter{Charisma: 1, Intelligence: 5, Strength: 6, Sword: true, Penalty: 1}
	guarded := bout.Fighter{Charisma: 3, Intelligence: -2, Strength: 3, Shield: true}
	for name, c := range map[string]struct {
		a, b  bout.Fighter
		terms bout.Terms
		bouts int
	}{
		"a million":    {all(4), all(2), bout.DefaultTerms(), 1_000_000},
		"as posted":    {armed, guarded, bout.Terms{Passes: 6, Reading: bout.Posted}, 30_000},
		"sudden death": {armed, guarded, bout.Terms{Passes: 2, SuddenDeath: true}, 30_000},
		"every ending": {armed, guarded, bout.Terms{Passes: 6, Touches: 3, FirstBlood: true, SuddenDeath: true}, 30_000},
		"to the end":   {all(-3), all(-3), bout.Terms{Passes: 200}, 4_000},
	} {
		t.Run(name, func(t *testing.T) {
			random, n := rand.New(rand.NewPCG(12, 20)), float64(c.bouts)
			want := chances(t, c.a, c.b, c.terms)
			counts := make([]float64, len(figures(&want)))
			room := make([]bool, 0, len(counts))
			var length, squares float64
			for range c.bouts {
				r := fight(t, c.a, c.b, c.terms, random)
				for i, came := range events(room, r) {
					if came {
						counts[i]++
					}
				}
				length += float64(len(r.Passes)) / n
				squares += float64(len(r.Passes)*len(r.Passes)) / n
			}
			for i, p := range figures(&want) {
				if got := counts[i] / n; math.Abs(got-*p) > 4*math.Sqrt(*p*(1-*p)/n)+1/n {
					t.Errorf("figure %d came up %v of the time, the odds say %v", i, got, *p)
				}
			}
			if math.Abs(length-want.Passes) > 4*math.Sqrt((squares-length*length)/n) {
				t.Errorf("bouts lasted %v passes, the odds say %v", length, want.Passes)
			}
		})
	}
}

func TestOddsAddUpAndMirror(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		a, b, terms := randomFighter(random), randomFighter(random), randomTerms(random)
		odds, swapped := chances(t, a, b, terms), chances(t, b, a, terms)
		if sum := odds.WinA + odds.WinB + odds.Draw; !near(sum, 1) {
			t.Fatalf("%+v v %+v, %+v: the chances add up to %v", a, b, terms, sum)
		}
		swapped.WinA, swapped.WinB, swapped.RiskA, swapped.RiskB = swapped.WinB, swapped.WinA, swapped.RiskB, swapped.RiskA
		for i, p := range figures(&odds) {
			if q := figures(&swapped)[i]; !near(*p, *q) {
				t.Fatalf("%+v v %+v, %+v: figure %d is %v, and %v with sides swapped", a, b, terms, i, *p, *q)
			}
		}
	}
}

func TestTheLongestBoutLosesNoChance(t *testing.T) {
	odds := chances(t, all(2), all(2), bout.Terms{Passes: bout.MaxPasses})
	if !near(odds.WinA, 0.5) || !near(odds.WinB, 0.5) {
		t.Errorf("equal fighters have %+v", odds)
	}
}

// The rules say that two +2 fighters take a median of 44 passes to reach a yield.
func TestMedianLengthOfAFightToTheEnd(t *testing.T) {
	yielded := func(passes int) float64 {
		odds := chances(t, all(2), all(2), bout.Terms{Passes: passes})
		return odds.RiskA.Grave + odds.RiskB.Grave
	}
	if before, by := yielded(43), yielded(44); before >= 0.5 || by < 0.5 {
		t.Errorf("someone has yielded with chance %v after 43 passes and %v after 44", before, by)
	}
}

func TestWorthIsTheGainInWinningChance(t *testing.T) {
	a, b, terms := all(4), bout.Fighter{Strength: 3, Shield: true}, bout.Terms{Passes: 40}
	gains, err := bout.Worth(a, b, terms, rules.B)
	if err != nil {
		t.Fatal(err)
	}
	gain := func(f bout.Fighter) float64 { return chances(t, a, f, terms).WinB - chances(t, a, b, terms).WinB }
	for name, c := range map[string][2]float64{
		"charisma":     {gains.Charisma, gain(bout.Fighter{Charisma: 1, Strength: 3, Shield: true})},
		"intelligence": {gains.Intelligence, gain(bout.Fighter{Intelligence: 1, Strength: 3, Shield: true})},
		"strength":     {gains.Strength, gain(bout.Fighter{Strength: 4, Shield: true})},
		"sword":        {gains.Sword, gain(bout.Fighter{Strength: 3, Sword: true, Shield: true})},
		"shield":       {gains.Shield, 0},
	} {
		if math.Abs(c[0]-c[1]) > 1e-6 {
			t.Errorf("%s is worth %v, want %v", name, c[0], c[1])
		}
	}
	terms.Reading = bout.Posted
	if gains, _ := bout.Worth(a, b, terms, rules.A); gains.Intelligence != 0 {
		t.Errorf("as posted, intelligence is worth %v", gains.Intelligence)
	}
}

// Worth takes a short cut that Chances does not.
func TestWorthAgreesWithChancesInLongBouts(t *testing.T) {
	check := func(a, b bout.Fighter, terms bout.Terms) {
		gains, err := bout.Worth(a, b, terms, rules.A)
		stronger := a
		stronger.Strength++
		if want := chances(t, stronger, b, terms).WinA - chances(t, a, b, terms).WinA; err != nil || math.Abs(gains.Strength-want) > 1e-6 {
			t.Errorf("%+v v %+v, %+v: strength is worth %v (%v), want %v", a, b, terms, gains.Strength, err, want)
		}
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		terms := randomTerms(random)
		terms.Passes, terms.Touches = 30+random.IntN(10), 0
		check(randomFighter(random), randomFighter(random), terms)
	}
	check(all(2), all(2), bout.Terms{Passes: 90, SuddenDeath: true})
	check(all(2), all(2), bout.Terms{Passes: 200})
}

func TestOddsRefuseAFarGoal(t *testing.T) {
	_, err := bout.Chances(all(0), all(0), bout.Terms{Passes: 100, Touches: bout.MaxOddsTouches + 1})
	if e, ok := errors.AsType[*bout.RangeError](err); !ok || e.Field != "touches" || e.Max != bout.MaxOddsTouches {
		t.Errorf("got %v", err)
	}
	if got, want := chances(t, all(1), all(0), bout.Terms{Passes: 30, Touches: 99}), chances(t, all(1), all(0), bout.Terms{Passes: 30}); got != want {
		t.Errorf("a goal out of reach gives %+v, no goal %+v", got, want)
	}
}

func BenchmarkChances(b *testing.B) {
	for _, terms := range []bout.Terms{{Passes: 3}, {Passes: 10}, {Passes: 200}, {Passes: bout.MaxPasses}, {Passes: 200, Touches: bout.MaxOddsTouches}} {
		b.Run(fmt.Sprintf("passes=%d/touches=%d", terms.Passes, terms.Touches), func(b *testing.B) {
			for b.Loop() {
				chances(b, all(4), all(2), terms)
			}
		})
	}
}

func BenchmarkWorth(b *testing.B) {
	for _, passes := range []int{3, 10, 200} {
		b.Run(fmt.Sprintf("passes=%d", passes), func(b *testing.B) {
			for b.Loop() {
				if _, err := bout.Worth(all(4), all(2), bout.Terms{Passes: passes}, rules.B); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
