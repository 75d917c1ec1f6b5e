package duel_test

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/rules/internal/ruletest"
)

var (
	//go:embed testdata/duel.jsonl
	vectors string
	//go:embed testdata/cases.txt
	cases string
)

func TestVectors(t *testing.T) {
	type hero struct {
		duel.Orders
		Budget duel.Budget
	}
	type outcome struct {
		Winner    rules.Side
		DecidedBy duel.Step        `json:"decided_by"`
		A         [duel.Rounds]int `json:"da_a"`
		B         [duel.Rounds]int `json:"da_b"`
	}
	ruletest.Vectors(t, vectors, func(in struct{ A, B hero }) (outcome, error) {
		r := duel.Resolve(in.A.Orders, in.B.Orders)
		return outcome{r.Winner, r.DecidedBy, r.A.DA, r.B.DA}, errors.Join(in.A.Check(in.A.Budget), in.B.Check(in.B.Budget))
	})
}

func TestCases(t *testing.T) {
	ruletest.Cases(t, cases, []string{"a", "b", "da", "end"}, func(t *testing.T, c map[string]string) {
		if da, end := narrate(c["a"], c["b"]); da != c["da"] || end != c["end"] {
			t.Errorf("got:\nda    %s\nend   %s", da, end)
		}
	})
}

func narrate(heroes ...string) (da, end string) {
	var orders [2]duel.Orders
	for i, hero := range heroes {
		text, on, _ := strings.Cut(hero, " on ")
		budget, errBudget := duel.ParseBudget(cmp.Or(on, "21/18"))
		parsed, errOrders := duel.ParseOrders(text)
		if err := cmp.Or(errBudget, errOrders, parsed.Check(budget)); err != nil {
			return "", fmt.Sprintf("%c refused: %s", 'a'+i, strings.ReplaceAll(err.Error(), "\n", "; "))
		}
		orders[i] = parsed
	}
	r := duel.Resolve(orders[0], orders[1])
	da = duel.Orders{Attack: r.A.DA, Defence: r.B.DA}.String()
	return da, strings.TrimPrefix(fmt.Sprintf("%s by %s", r.Winner, r.DecidedBy), "nobody by ")
}

func randomOrders(random *rand.Rand) duel.Orders {
	spread := func(points int) [duel.Rounds]int {
		line := [duel.Rounds]int{1, 1, 1, 1, 1}
		for range points - duel.Rounds {
			line[random.IntN(duel.Rounds)]++
		}
		return line
	}
	return duel.Orders{Attack: spread(21 + random.IntN(3)), Defence: spread(18 + random.IntN(3))}
}

func TestSwappingSidesMirrorsTheDuel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	steps := map[duel.Step]bool{}
	for range 20_000 {
		a, b := randomOrders(random), randomOrders(random)
		r := duel.Resolve(a, b)
		steps[r.DecidedBy] = true
		want := duel.Result{Winner: r.Winner.Other(), DecidedBy: r.DecidedBy, A: r.B, B: r.A}
		for i, side := range r.Taken {
			want.Taken[i] = side.Other()
		}
		if got := duel.Resolve(b, a); got != want {
			t.Fatalf("%s v %s: got %+v, want %+v", b, a, got, want)
		}
	}
	if len(steps) != 4 {
		t.Errorf("only these steps were reached: %v", steps)
	}
}

func TestShufflingTheRoundsChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		a, b := randomOrders(random), randomOrders(random)
		want := duel.Resolve(a, b)
		random.Shuffle(duel.Rounds, func(i, j int) {
			for _, line := range []*[duel.Rounds]int{&a.Attack, &a.Defence, &b.Attack, &b.Defence, &want.A.DA, &want.B.DA} {
				line[i], line[j] = line[j], line[i]
			}
			want.Taken[i], want.Taken[j] = want.Taken[j], want.Taken[i]
		})
		if got := duel.Resolve(a, b); got != want {
			t.Fatalf("%s v %s: got %+v, want %+v", a, b, got, want)
		}
	}
}

func TestParseOrders(t *testing.T) {
	const clean = "5 6 3 4 3 / 3 4 5 1 5"
	for _, text := range []string{clean, "5,6,3,4,3/3;4;5;1;5", " 5\u00a06\t3 4 3\n/\n3, 4, 5, 1, 5\r\n"} {
		if got, err := duel.ParseOrders(text); err != nil || got.String() != clean {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
	for text, word := range map[string]string{
		"": "", "5 6 3 4 3 3 4 5 1 5": "", clean + " / 1": "",
		"5 6 3 4 x / 3 4 5 1 5": "x", "5.5 / 3": "5.5", "99999999999999999999 / 1": "99999999999999999999",
	} {
		_, err := duel.ParseOrders(text)
		if e, ok := errors.AsType[*duel.SyntaxError](err); !ok || e.Word != word {
			t.Errorf("%q: got %v, want a syntax error at %q", text, err, word)
		}
	}
}

func TestPointsCannotOverflowIntoALegalSum(t *testing.T) {
	orders := duel.Orders{Attack: [5]int{math.MaxInt, math.MaxInt, 21, 1, 1}, Defence: [5]int{3, 4, 5, 1, 5}}
	if e, ok := errors.AsType[*duel.PointsError](orders.Check(duel.StartingBudget())); !ok || e.Round != 1 {
		t.Errorf("got %v, want round 1 refused", e)
	}
}

func TestParseBudget(t *testing.T) {
	if got, err := duel.ParseBudget(" 22 / 19 "); err != nil || got != (duel.Budget{Attack: 22, Defence: 19}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", "21", "21/18/3", "4/18", "21/-18", "21/1000001", "21,5/18"} {
		_, err := duel.ParseBudget(text)
		if e, ok := errors.AsType[*duel.BudgetError](err); !ok || e.Text != text {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestResolveAllocatesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	a, b := randomOrders(random), randomOrders(random)
	if n := testing.AllocsPerRun(100, func() { duel.Resolve(a, b) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// The orders vary, so that the processor cannot learn the branches.
func BenchmarkResolve(b *testing.B) {
	random := rand.New(rand.NewPCG(7, 8))
	var orders [4096]duel.Orders
	for i := range orders {
		orders[i] = randomOrders(random)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		duel.Resolve(orders[i%len(orders)], orders[i/len(orders)%len(orders)])
	}
}
