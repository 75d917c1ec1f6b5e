package battle_test

import (
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/rules/battle"
	"github.com/arbitre-club/arbitre/rules/internal/ruletest"
)

var (
	//go:embed testdata/battle.jsonl
	vectors string
	//go:embed testdata/cases.txt
	cases string
)

func TestVectors(t *testing.T) {
	type outcome struct {
		Case battle.Case
		A    int `json:"points_a"`
		B    int `json:"points_b"`
	}
	ruletest.Vectors(t, vectors, func(in struct{ A, B battle.Slip }) (outcome, error) {
		r, err := battle.Score(in.A, in.B)
		return outcome{r.Case, r.A.Points, r.B.Points}, err
	})
}

func TestCases(t *testing.T) {
	ruletest.Cases(t, cases, []string{"a", "b", "end", "odd"}, func(t *testing.T, c map[string]string) {
		r, err := battle.Score(readSlip(t, c["a"]), readSlip(t, c["b"]))
		end := fmt.Sprintf("case %d, %s, %d-%d", r.Case, r.Winner, r.A.Points, r.B.Points)
		if err != nil {
			end = "refused: " + err.Error()
		}
		var warnings []string
		for i, tally := range []battle.Tally{r.A, r.B} {
			for _, w := range tally.Warnings {
				warnings = append(warnings, fmt.Sprintf("%c %s", 'a'+i, w))
			}
		}
		if odd := strings.Join(warnings, ", "); end != c["end"] || odd != c["odd"] {
			t.Errorf("got:\nend   %s\nodd   %s", end, odd)
		}
	})
}

func readSlip(t *testing.T, text string) (s battle.Slip) {
	for part := range strings.SplitSeq(text, "; ") {
		var err, errTotal error
		switch word, rest, _ := strings.Cut(part, " "); word {
		case "routed":
			s.Routed = true
		case "demoralised":
			s.Demoralised, err = strconv.Atoi(rest)
		case "penalty":
			s.Penalty, err = strconv.Atoi(rest)
		default:
			lost, total, _ := strings.Cut(part, " of ")
			s.Lost, err = battle.ParseQuantity(lost)
			s.Total, errTotal = battle.ParseQuantity(total)
		}
		if err = errors.Join(err, errTotal); err != nil {
			t.Fatalf("%q: %v", part, err)
		}
	}
	return s
}

func halves(n int) battle.Quantity {
	q, _ := battle.Losses{Halves: n}.Equivalents()
	return q
}

// forRandomBattles gives check seeded pairs of slips, each with its result.
func forRandomBattles(t *testing.T, check func(a, b battle.Slip, r battle.Result) bool) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	slip := func() battle.Slip {
		total := 1 + random.IntN(240)
		return battle.Slip{
			Total: halves(total), Lost: halves(random.IntN(1 + random.IntN(total+20))),
			Routed: random.IntN(4) == 0, Demoralised: random.IntN(3), Penalty: random.IntN(battle.MaxPenalty + 1),
		}
	}
	for range 5000 {
		a, b := slip(), slip()
		if r, err := battle.Score(a, b); err != nil || !check(a, b, r) {
			t.Fatalf("%+v v %+v: %+v, %v", a, b, r, err)
		}
	}
}

func TestSwappingSidesMirrorsTheScore(t *testing.T) {
	forRandomBattles(t, func(a, b battle.Slip, r battle.Result) bool {
		m, _ := battle.Score(b, a)
		return m.Case == r.Case && m.Winner == r.Winner.Other() && m.A.Points == r.B.Points && m.B.Points == r.A.Points
	})
}

func TestScoresAddUpToFortyBeforePenalties(t *testing.T) {
	forRandomBattles(t, func(a, b battle.Slip, r battle.Result) bool {
		return r.A.Share+r.B.Share == 40 && r.A.Points+a.Penalty == r.A.Share && r.B.Points+b.Penalty == r.B.Share &&
			min(r.A.Points, r.B.Points) >= 0
	})
}

func TestLosingLessNeverScoresLess(t *testing.T) {
	forRandomBattles(t, func(a, b battle.Slip, r battle.Result) bool {
		a.Lost = halves(0)
		unhurt, _ := battle.Score(a, b)
		return unhurt.A.Points >= r.A.Points
	})
}

func TestLossesOutOfRange(t *testing.T) {
	for field, losses := range map[battle.Field]battle.Losses{
		battle.ElementsField: {Elements: -1}, battle.HalvesField: {Elements: 4, Halves: -2},
		battle.BaggageField: {Baggage: battle.MaxCount + 1}, battle.BaggageInCombatField: {BaggageInCombat: 1 << 30},
	} {
		_, err := losses.Equivalents()
		if e, ok := errors.AsType[*battle.RangeError](err); !ok || e.Field != field {
			t.Errorf("%+v: got %v, want %s refused", losses, err, field)
		}
	}
}
