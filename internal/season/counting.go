package season

import (
	"math/big"
	"strings"

	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/rules/formula"
)

const (
	// MaxBest bounds how many results may be said to count.
	MaxBest = 1000
	// places is how many decimals a result's points keep.
	places = 2
	// triedField is the largest field on which a formula is tried before it is taken.
	triedField = 64
)

// A Result is what one event is worth to a player.
type Result struct {
	Event       string // a tournament's ID, or that of an [Imported] event
	Rank, Field int    // Rank is 0 until the event is over, and for one who has none
	Base        exact.Number
	Weight      exact.Number
	Points      exact.Number // Base × Weight
	Failed      bool         // the formula has no value for that rank and field
	Dropped     bool         // it is not among the player's best
}

// A Scale prices a season's results. It is not safe for concurrent use.
type Scale struct {
	season  *Season
	formula *formula.Formula // nil for the awards
	known   map[[2]int]*big.Rat
}

// Scale returns what prices the season's results.
func (s *Season) Scale() *Scale {
	f, _ := parse(s.Settings.Points) // nil if there is none: any other was checked
	return &Scale{season: s, formula: f, known: map[[2]int]*big.Rat{}}
}

// Price fills in what a result is worth, given its event, rank and field, and the points of its award.
func (s *Scale) Price(r Result, award int) Result {
	base := big.NewRat(int64(award), 1)
	if s.formula != nil {
		place := [2]int{r.Rank, r.Field}
		if _, known := s.known[place]; !known {
			s.known[place], _ = evaluate(s.formula, r.Rank, r.Field)
		}
		if base, r.Failed = s.known[place], s.known[place] == nil; r.Failed {
			base = new(big.Rat)
		}
	}
	r.Weight = s.season.Weight(r.Event)
	r.Base, _ = exact.FromRat(formula.Round(base, places))
	if r.Points = r.Base; r.Weight != exact.Whole(1) {
		r.Points, _ = exact.FromRat(formula.Round(new(big.Rat).Mul(r.Base.Rat(), r.Weight.Rat()), places))
	}
	return r
}

func parse(text string) (*formula.Formula, error) {
	return formula.Parse(text, map[string]formula.Kind{"rank": formula.Number, "field": formula.Number})
}

// evaluate gives nothing for no rank, and refuses more than [MaxFigure] either way.
func evaluate(f *formula.Formula, rank, field int) (*big.Rat, error) {
	if rank == 0 {
		return new(big.Rat), nil
	}
	at := []locale.Arg{locale.Int("rank", rank), locale.Int("field", field)}
	points, err := f.Eval(map[string]*big.Rat{"rank": big.NewRat(int64(rank), 1), "field": big.NewRat(int64(field), 1)})
	switch {
	case err != nil:
		return nil, refusal.Invalid("circuit.formula_fails", append(at, locale.Sub("cause", game.FormulaFault(err, nil)))...).In("formula")
	case new(big.Rat).Abs(points).Cmp(big.NewRat(MaxFigure, 1)) > 0:
		return nil, refusal.Invalid("circuit.formula_too_large", append(at, locale.Int("max", MaxFigure))...).In("formula")
	default:
		return points, nil
	}
}

func (s Settings) checkCounting() error {
	if s.Best < 0 || s.Best > MaxBest {
		return refusal.Invalid("circuit.bad_best", locale.Int("value", s.Best), locale.Int("max", MaxBest)).In("best")
	}
	if s.Points == "" {
		return nil
	}
	f, err := parse(s.Points)
	if err != nil {
		return refusal.Invalid("circuit.bad_formula", locale.Sub("cause", game.FormulaFault(err, []string{"rank", "field"}))).In("formula")
	}
	if f.Kind() != formula.Number {
		return refusal.Invalid("circuit.formula_no_number").In("formula")
	}
	for field := 2; field <= triedField; field++ {
		for rank := 1; rank <= field; rank++ {
			if _, err := evaluate(f, rank, field); err != nil {
				return err
			}
		}
	}
	return nil
}

// Try refuses the formula, if there is one, for the first of some results for which it has no value.
func (s Settings) Try(results []Result) error {
	f, _ := parse(s.Points) // nil if there is none: any other was checked
	for i := 0; f != nil && i < len(results); i++ {
		if _, err := evaluate(f, results[i].Rank, results[i].Field); err != nil {
			return err
		}
	}
	return nil
}

// Unpriced warns if some results score nothing, since the formula has no value for them.
func (s Settings) Unpriced(results []Result) []locale.Message {
	if err := s.Try(results); err != nil {
		return []locale.Message{locale.M("circuit.unpriced", locale.Sub("fault", refusal.Reason(err)))}
	}
	return nil
}

// TellCounting says how results count. It is zero if all do, by their tournaments' awards.
func (s Settings) TellCounting() locale.Message {
	by, best := locale.M("circuit.by_formula", locale.Text("formula", strings.TrimSpace(s.Points))), locale.M("circuit.best_count", locale.Count(s.Best))
	switch {
	case s.Points != "" && s.Best != 0:
		return locale.M("circuit.and", locale.Sub("first", by), locale.Sub("second", best))
	case s.Points != "":
		return by
	case s.Best != 0:
		return best
	default:
		return locale.Message{}
	}
}

// Tell works the result out in a sentence.
func (r Result) Tell() locale.Message {
	told := locale.M("circuit.points", locale.ExactCount(r.Points))
	if r.Weight != exact.Whole(1) {
		told = locale.M("circuit.times", locale.Exact("base", r.Base), locale.Exact("weight", r.Weight), locale.Sub("points", told))
	}
	switch {
	case r.Failed:
		return locale.M("circuit.failed", locale.Int("rank", r.Rank), locale.Int("field", r.Field))
	case r.Rank == 0:
		return told
	default:
		return locale.M("circuit.ranked", locale.Int("rank", r.Rank), locale.Int("field", r.Field), locale.Sub("points", told))
	}
}
