package bout_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// all returns a fighter with the same bonus in everything.
func all(bonus int) bout.Fighter {
	return bout.Fighter{Charisma: bonus, Intelligence: bonus, Strength: bonus}
}

func workedDice() []bout.Dice {
	return []bout.Dice{
		{A: [3]int{2, 5, 11}, B: [3]int{12, 6, 3}, Location: 14},
		{A: [3]int{8, 5, 2}, B: [3]int{4, 7, 1}, Location: 4},
		{A: [3]int{4, 6, 1}, B: [3]int{11, 2, 10}, Location: 18},
	}
}

func randomFighter(r *rand.Rand) bout.Fighter {
	return bout.Fighter{
		Charisma: r.IntN(10) - 2, Intelligence: r.IntN(14) - 4, Strength: r.IntN(10) - 2,
		Sword: r.IntN(2) == 0, Shield: r.IntN(2) == 0, Penalty: r.IntN(4),
	}
}

func randomTerms(r *rand.Rand) bout.Terms {
	return bout.Terms{
		Passes: 1 + r.IntN(20), Touches: r.IntN(2) * r.IntN(6), FirstBlood: r.IntN(4) == 0,
		Reading: []bout.Reading{bout.Written, bout.Posted}[r.IntN(2)], SuddenDeath: r.IntN(2) == 0,
	}
}

// fight plays a bout pass by pass with random dice.
func fight(t testing.TB, a, b bout.Fighter, terms bout.Terms, r *rand.Rand) bout.Result {
	fought, err := bout.Start(a, b, terms)
	for err == nil && !fought.Over() {
		_, err = fought.Fight(bout.RollDice(func(faces int) int { return 1 + r.IntN(faces) }))
	}
	if err != nil {
		t.Fatal(err)
	}
	return fought.Result()
}

type vector[Want any] struct {
	In struct {
		A, B bout.Fighter
		bout.Terms
		Dice []bout.Dice
	}
	Want Want
}

func readVectors[Want any](t *testing.T, path string) (vectors []vector[Want]) {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for lines := json.NewDecoder(file); lines.More(); {
		var v vector[Want]
		if err := lines.Decode(&v); err != nil {
			t.Fatal(err)
		}
		vectors = append(vectors, v)
	}
	if len(vectors) == 0 {
		t.Fatalf("%s is empty", path)
	}
	return vectors
}

func TestVectors(t *testing.T) {
	for i, v := range readVectors[bout.Result](t, "testdata/bout.jsonl") {
		got, err := bout.Play(v.In.A, v.In.B, v.In.Terms, v.In.Dice)
		if err != nil {
			t.Fatalf("line %d: %v", i+1, err)
		}
		for j, p := range got.Passes {
			got.Passes[j] = bout.Pass{Attacker: p.Attacker, Margin: p.Margin, Wound: p.Wound, Location: p.Location}
		}
		if diff := cmp.Diff(v.Want, got); diff != "" {
			t.Errorf("line %d (-want +got):\n%s", i+1, diff)
		}
	}
}

func TestSwappingSidesMirrorsTheBout(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		a, b, terms := randomFighter(random), randomFighter(random), randomTerms(random)
		r := fight(t, a, b, terms, random)
		want := bout.Result{Winner: r.Winner.Other(), EndedBy: r.EndedBy, TouchesA: r.TouchesB, TouchesB: r.TouchesA}
		var dice []bout.Dice
		for _, p := range r.Passes {
			p.A, p.B, p.Dice.A, p.Dice.B, p.Attacker = p.B, p.A, p.Dice.B, p.Dice.A, p.Attacker.Other()
			want.Passes, dice = append(want.Passes, p), append(dice, p.Dice)
		}
		got, err := bout.Play(b, a, terms, dice)
		if err != nil || got.Winner != want.Winner || got.EndedBy != want.EndedBy ||
			got.TouchesA != want.TouchesA || got.TouchesB != want.TouchesB || !slices.Equal(got.Passes, want.Passes) {
			t.Fatalf("%+v v %+v, %+v: %v\n%s", a, b, terms, err, cmp.Diff(want, got))
		}
	}
}

func TestSuddenDeathRunsOut(t *testing.T) {
	tie := bout.Dice{A: [3]int{5}, B: [3]int{5}}
	r, err := bout.Play(all(0), all(0), bout.Terms{Passes: 3, SuddenDeath: true}, slices.Repeat([]bout.Dice{tie}, 60))
	if err != nil || r.EndedBy != bout.ByLot || r.Winner != rules.Nobody || len(r.Passes) != 53 {
		t.Errorf("ended by %q after %d passes, won by %v: %v", r.EndedBy, len(r.Passes), r.Winner, err)
	}
}

func TestRefusals(t *testing.T) {
	three := bout.DefaultTerms()
	one := func(a, b [3]int, location int) []bout.Dice { return []bout.Dice{{A: a, B: b, Location: location}} }
	for name, c := range map[string]struct {
		a     bout.Fighter
		terms bout.Terms
		dice  []bout.Dice
		want  error
	}{
		"a die of 13":       {all(0), three, one([3]int{1, 2, 3}, [3]int{4, 13, 6}, 1), &bout.DieError{Pass: 1, Side: rules.B, Die: bout.AimDie, Found: 13, Faces: 12}},
		"an unused 13":      {all(0), three, one([3]int{4, 2, 13}, [3]int{4, 1, 6}, 1), &bout.DieError{Pass: 1, Side: rules.A, Die: bout.ContactDie, Found: 13, Faces: 12}},
		"a huge die":        {all(4), three, one([3]int{math.MaxInt, 2, 3}, [3]int{4, 1, 6}, 1), &bout.DieError{Pass: 1, Side: rules.A, Die: bout.InitiativeDie, Found: math.MaxInt, Faces: 12}},
		"no contact die":    {all(0), three, one([3]int{1, 2}, [3]int{4, 5, 6}, 1), &bout.DieError{Pass: 1, Side: rules.A, Die: bout.ContactDie, Faces: 12}},
		"a D20 of 21":       {all(0), three, one([3]int{1, 2, 3}, [3]int{4, 5, 6}, 21), &bout.DieError{Pass: 1, Die: bout.LocationDie, Found: 21, Faces: 20}},
		"a wound, no D20":   {all(0), three, one([3]int{9, 9, 12}, [3]int{1, 1, 1}, 0), &bout.DieError{Pass: 1, Die: bout.LocationDie, Faces: 20}},
		"too few dice":      {all(0), three, workedDice()[:2], &bout.TooFewDiceError{Found: 2}},
		"an absurd bonus":   {bout.Fighter{Strength: 101}, three, nil, &bout.RangeError{Field: "strength", Found: 101, Min: -100, Max: 100}},
		"a penalty below 0": {bout.Fighter{Penalty: -2}, three, nil, &bout.RangeError{Field: "penalty", Found: -2, Max: 1000}},
		"no passes":         {all(0), bout.Terms{}, nil, &bout.RangeError{Field: "passes", Min: 1, Max: 1000}},
		"another reading":   {all(0), bout.Terms{Passes: 1, Reading: "told"}, nil, &bout.ReadingError{Reading: "told"}},
	} {
		_, err := bout.Play(c.a, all(0), c.terms, c.dice)
		if diff := cmp.Diff(c.want, err); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestARefusedPassChangesNothing(t *testing.T) {
	b, _ := bout.Start(all(4), all(2), bout.DefaultTerms())
	for _, dice := range workedDice() {
		if _, err := b.Fight(bout.Dice{A: [3]int{12, 12, 12}, B: [3]int{1, 1, 1}}); err == nil {
			t.Fatal("a wound needs a location")
		}
		if _, err := b.Fight(dice); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := b.Fight(workedDice()[0]); !errors.Is(err, bout.ErrOver) {
		t.Errorf("a fourth pass: %v", err)
	}
	want, _ := bout.Play(all(4), all(2), bout.DefaultTerms(), workedDice())
	if diff := cmp.Diff(want, b.Result()); diff != "" {
		t.Error(diff)
	}
}
