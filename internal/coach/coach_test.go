package coach

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

func budget(attack, defence int) duel.Budget { return duel.Budget{Attack: attack, Defence: defence} }

// small is solved in milliseconds.
var small = Pair{budget(13, 10), budget(14, 11)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// solve reports whether the solver had to run.
func solve(t *testing.T, c *Coach, pair Pair) (solution solver.Solution, computed bool) {
	t.Helper()
	solution, err := c.Solve(t.Context(), pair, solver.Options{Progress: func(solver.Progress) { computed = true }})
	if err != nil {
		t.Fatal(err)
	}
	return solution, computed
}

func TestASolutionIsKeptForBothHeroes(t *testing.T) {
	dir := t.TempDir()
	first, _ := solve(t, New(dir, nil), small)
	if first.A.Check(small[0]) != nil || first.WinA >= 0.5 {
		t.Errorf("A is not the weaker hero: %v", first)
	}
	again, computed := solve(t, New(dir, nil), Pair{small[1], small[0]})
	if computed || !reflect.DeepEqual(again.Swapped(), first) {
		t.Errorf("computed again: %v; value %v after %v", computed, again.WinA, first.WinA)
	}
	if files := must(os.ReadDir(filepath.Join(dir, "solutions"))); len(files) != 1 {
		t.Errorf("files: %v", files)
	}
}

func TestADamagedFileIsComputedAgain(t *testing.T) {
	dir := t.TempDir()
	want, _ := solve(t, New(dir, nil), small)
	solve(t, New(dir, nil), Pair{small[0], small[0]})
	path := filepath.Join(dir, "solutions", "14-11_13-10.json")
	sound := must(os.ReadFile(path))
	for name, data := range map[string][]byte{
		"empty":           nil,
		"cut short":       sound[:len(sound)/2],
		"another value":   bytes.Replace(sound, []byte(`"win_a":0.`), []byte(`"win_a":0.1`), 1),
		"another version": bytes.Replace(sound, []byte(`"version":1`), []byte(`"version":0`), 1),
		"other budgets":   must(os.ReadFile(filepath.Join(dir, "solutions", "13-10_13-10.json"))),
	} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		if plan := must(New(dir, nil).AtHand(small)); !plan.Adapted() {
			t.Errorf("%s: the file was believed", name)
		}
		if got, computed := solve(t, New(dir, nil), small); !computed || !reflect.DeepEqual(got, want) || !bytes.Equal(must(os.ReadFile(path)), sound) {
			t.Errorf("%s: not repaired", name)
		}
	}
}

func TestAFolderThatCannotBeWrittenLosesNoAnswer(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	c := New(notAFolder, nil)
	if solve(t, c, small); !c.Has(small) {
		t.Error("the solution is not even in memory")
	}
}

func TestAnInterruptedSearchLeavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	dir := t.TempDir()
	_, err := New(dir, nil).Solve(ctx, Pair{quick, quick}, solver.Options{Progress: func(solver.Progress) { cancel() }})
	if files := must(os.ReadDir(dir)); !errors.Is(err, context.Canceled) || len(files) > 0 {
		t.Errorf("%v, leaving %v", err, files)
	}
}

func TestTheHouseAlwaysPlaysLegallyAndSaysWhenItAdapts(t *testing.T) {
	c, random := New(t.TempDir(), nil), rand.NewPCG(1, 2)
	check := func(pair Pair, solved bool) {
		t.Helper()
		for _, level := range duels.Levels() {
			orders, adapted := c.Orders(level, pair[0], pair[1], random)
			if err := orders.Check(pair[0]); err != nil || adapted != (!solved && level != duels.Random) {
				t.Errorf("%s at %v: %v, adapted %v: %v", level, pair, orders, adapted, err)
			}
		}
	}
	check(small, false)
	solve(t, c, small)
	check(small, true)
	check(Pair{small[1], small[0]}, true)
	check(Pair{budget(5, 5), budget(duel.MaxPoints, 40)}, false)
	check(Pair{budget(duel.MaxPoints, 40), budget(5, 5)}, false)
	if plan := must(c.AtHand(Pair{budget(15, 11), budget(13, 10)})); plan.From != (Pair{small[1], small[0]}) {
		t.Errorf("adapted from %v", plan.From)
	}
}

func TestOnlyThePerfectHouseCannotBeExploited(t *testing.T) {
	c, b, random := New("", nil), budget(17, 14), rand.NewPCG(1, 2)
	solve(t, c, Pair{b, b})
	exploit := map[duels.Level]float64{}
	for _, level := range duels.Levels() {
		const duelsWatched = 3000
		watched := make(solver.Strategy, duelsWatched)
		for i := range watched {
			watched[i].Orders, _ = c.Orders(level, b, b, random)
			watched[i].P = 1.0 / duelsWatched
		}
		exploit[level] = must(solver.BestReply(t.Context(), b, watched)).Odds.Chance()
	}
	if exploit[duels.Perfect] > 0.52 || exploit[duels.Shrewd] < 0.53 || exploit[duels.Random] < exploit[duels.Shrewd] {
		t.Errorf("the best reply wins %v", exploit)
	}
}

func TestAPracticeDuelIsPlayedOnce(t *testing.T) {
	c := New("", nil)
	challenge := must(c.Challenge(duels.Perfect, small, [2]int{2, 3}))
	orders := duel.Orders{Attack: [5]int{5, 5, 1, 1, 1}, Defence: [5]int{2, 2, 2, 2, 2}}
	if _, opened := c.Lesson(challenge.Seal); opened || !refusal.Is(c.Answer(challenge.Seal, duel.Orders{}), refusal.KindInvalid) {
		t.Fatal("the seal was opened without legal orders")
	}
	if err := errors.Join(c.Answer(challenge.Seal, orders), c.Answer(challenge.Seal, orders)); err != nil {
		t.Fatal(err)
	}
	lesson, _ := c.Lesson(challenge.Seal)
	if proof := lesson.Proof; proof.Secret.Seal(proof.Parts...) != challenge.Seal || !slices.Contains(proof.Parts, lesson.Orders[1].String()) {
		t.Errorf("%+v does not open %s", lesson, challenge.Seal)
	}
	if lesson.Orders[0] != orders || lesson.Orders[1].Check(small[1]) != nil {
		t.Errorf("played %v", lesson.Orders)
	}
	slices.Reverse(orders.Attack[:])
	if err := c.Answer(challenge.Seal, orders); !refusal.Is(err, refusal.KindConflict) {
		t.Errorf("other orders after the opening: %v", err)
	}
	won := Lesson{Challenge: challenge, Orders: [2]duel.Orders{orders, {}}}
	if got := won.Score(); got != [2]int{3, 3} {
		t.Errorf("score %v", got)
	}
}

func TestThePortraitAccountsForEveryPoint(t *testing.T) {
	solution, _ := solve(t, New("", nil), small)
	var fromMeans, fromRounds [2]float64
	attack, defence := Means(solution.A)
	for i := range duel.Rounds {
		fromMeans[0], fromMeans[1] = fromMeans[0]+attack[i], fromMeans[1]+defence[i]
	}
	for d, row := range RoundShares(solution.A) {
		for a, share := range row {
			fromRounds[0], fromRounds[1] = fromRounds[0]+share*duel.Rounds*float64(a+1), fromRounds[1]+share*duel.Rounds*float64(d+1)
		}
	}
	for _, spent := range [][2]float64{fromMeans, fromRounds} {
		if math.Abs(spent[0]-13)+math.Abs(spent[1]-10) > 1e-6 || attack[0] <= attack[4] {
			t.Errorf("spends %v, with attacks of %v", spent, attack)
		}
	}
}

func TestABalanceKeepsBothEndsAndTheNewcomer(t *testing.T) {
	heroes := []duel.Budget{budget(20, 18), budget(20, 18)}
	for gain := 1; gain <= 15; gain++ {
		heroes = append(heroes, budget(21+gain, 18))
	}
	b := New("", nil).Balance(heroes)
	if len(b.Tiers) != maxTiers || b.LeftOut != 7 || b.Tiers[0].Heroes != 2 || b.Tiers[1].Budget != duel.StartingBudget() || b.Tiers[maxTiers-1].Budget != budget(36, 18) {
		t.Errorf("%+v", b)
	}
	for _, pair := range b.Lacking() {
		if CheckLimit(pair[:]...) != nil {
			t.Errorf("%v can never be solved", pair)
		}
	}
}
