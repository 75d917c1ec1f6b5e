package solver

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/arbitre-club/arbitre/rules/duel"
)

// A Strategy is a way to choose orders by chance: pick an entry, then shuffle
// its five rounds, each attack keeping its defence.
type Strategy []Entry

// An Entry is a set of orders and the probability of picking it.
type Entry struct {
	duel.Orders
	P float64 `json:"p"`
}

// A ProbabilityError reports a strategy with a negative probability, or whose
// probabilities do not add up to 1.
type ProbabilityError struct {
	Entry int     // the entry at fault, from 1; 0 when it is the sum
	Found float64 // its probability, or the sum
}

func (e *ProbabilityError) Error() string {
	if e.Entry > 0 {
		return fmt.Sprintf("entry %d has probability %v, want 0 to 1", e.Entry, e.Found)
	}
	return fmt.Sprintf("the probabilities add up to %v, want 1", e.Found)
}

// Check returns nil if every entry is legal for the budget and the
// probabilities add up to 1. Otherwise it returns the error of
// [duel.Orders.Check] or a [*ProbabilityError].
func (s Strategy) Check(b duel.Budget) error {
	for _, entry := range s {
		if err := entry.Check(b); err != nil {
			return err
		}
	}
	return s.checkProbabilities()
}

func (s Strategy) checkProbabilities() error {
	total := 0.0
	for i, entry := range s {
		if entry.P < 0 || math.IsNaN(entry.P) {
			return &ProbabilityError{Entry: i + 1, Found: entry.P}
		}
		total += entry.P
	}
	if math.Abs(total-1) > Tolerance {
		return &ProbabilityError{Found: total}
	}
	return nil
}

// Draw picks an entry and shuffles its rounds. An empty strategy gives zero
// orders, which are legal for no budget.
func (s Strategy) Draw(source rand.Source) (o duel.Orders) {
	random := rand.New(source)
	left := float64(random.Float64())
	for _, entry := range s {
		if entry.P > 0 {
			o = entry.Orders
		}
		if left -= entry.P; left < 0 {
			break
		}
	}
	random.Shuffle(duel.Rounds, func(i, j int) { o = swapped(o, i, j) })
	return o
}

func swapped(o duel.Orders, i, j int) duel.Orders {
	o.Attack[i], o.Attack[j] = o.Attack[j], o.Attack[i]
	o.Defence[i], o.Defence[j] = o.Defence[j], o.Defence[i]
	return o
}

// Adapt returns the strategy with every entry scaled to another budget, however
// large. The orders are legal and keep their shape, but an adapted equilibrium
// is no longer one. Its error is a [*duel.BudgetError].
func (s Strategy) Adapt(b duel.Budget) (Strategy, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	adapted := slices.Clone(s)
	for i, entry := range s {
		adapted[i].Orders = duel.Orders{Attack: scale(entry.Attack, b.Attack), Defence: scale(entry.Defence, b.Defence)}
	}
	return adapted, nil
}

// scale gives each round its compulsory point, and shares out the rest of total
// as line does, by largest remainder.
func scale(line [duel.Rounds]int, total int) (scaled [duel.Rounds]int) {
	var shares, remainders [duel.Rounds]int64
	var whole int64
	for i, points := range line {
		shares[i] = int64(min(max(points, 1), duel.MaxPoints) - 1)
		whole += shares[i]
	}
	if whole == 0 {
		shares, whole = [duel.Rounds]int64{1, 1, 1, 1, 1}, duel.Rounds
	}
	free, left := int64(total-duel.Rounds), total
	for i, share := range shares {
		scaled[i], remainders[i] = 1+int(share*free/whole), share*free%whole
		left -= scaled[i]
	}
	rounds := []int{0, 1, 2, 3, 4}
	slices.SortStableFunc(rounds, func(i, j int) int { return cmp.Compare(remainders[j], remainders[i]) })
	for _, i := range rounds[:left] {
		scaled[i]++
	}
	return scaled
}

// RandomOrders draws orders for a budget, however large, every legal set being
// as likely as any other. Its error is a [*duel.BudgetError].
func RandomOrders(b duel.Budget, source rand.Source) (duel.Orders, error) {
	if err := b.Check(); err != nil {
		return duel.Orders{}, err
	}
	random := rand.New(source)
	return duel.Orders{Attack: randomLine(b.Attack, random), Defence: randomLine(b.Defence, random)}, nil
}

// randomLine cuts a row of total points in four different places, which it
// draws by Floyd's method.
func randomLine(total int, random *rand.Rand) (line [duel.Rounds]int) {
	cuts := []int{0, total}
	for last := total - duel.Rounds + 1; last < total; last++ {
		cut := 1 + random.IntN(last)
		if slices.Contains(cuts, cut) {
			cut = last
		}
		cuts = append(cuts, cut)
	}
	slices.Sort(cuts)
	for i := range line {
		line[i] = cuts[i+1] - cuts[i]
	}
	return line
}
