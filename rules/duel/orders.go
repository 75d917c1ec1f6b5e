package duel

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Orders (stratégie) are a hero's points in each round. As text they are
// "5 6 3 4 3 / 3 4 5 1 5", attack first.
type Orders struct {
	Attack  [Rounds]int `json:"attack"`
	Defence [Rounds]int `json:"defence"`
}

// A Line is one half of a set of orders.
type Line string

// The two lines.
const (
	Attack  Line = "attack"
	Defence Line = "defence"
)

// A SyntaxError reports text that is not two lines of whole numbers.
type SyntaxError struct {
	Text string // the orders as given
	Word string // the part that is no whole number; empty when the "/" is at fault
}

func (e *SyntaxError) Error() string {
	if e.Word != "" {
		return fmt.Sprintf("%q is not a whole number from 1 to %d", e.Word, MaxPoints)
	}
	return fmt.Sprintf("orders %q: want five attacks, a slash and five defences", e.Text)
}

// A CountError reports a line that does not have one number for each round.
type CountError struct {
	Line  Line
	Found int
}

func (e *CountError) Error() string {
	return fmt.Sprintf("%s has %d numbers, want %d", e.Line, e.Found, Rounds)
}

// A PointsError reports a round given less than 1 or more than [MaxPoints].
type PointsError struct {
	Line   Line
	Round  int // from 1
	Points int
}

func (e *PointsError) Error() string {
	return fmt.Sprintf("%s in round %d is %d, want 1 to %d", e.Line, e.Round, e.Points, MaxPoints)
}

// A SumError reports a line that does not spend its budget exactly.
type SumError struct {
	Line  Line
	Found int
	Due   int
}

func (e *SumError) Error() string {
	return fmt.Sprintf("%s adds up to %d, want %d", e.Line, e.Found, e.Due)
}

// NewOrders makes orders from two lists, or returns a [*CountError].
func NewOrders(attack, defence []int) (Orders, error) {
	if len(attack) != Rounds {
		return Orders{}, &CountError{Line: Attack, Found: len(attack)}
	}
	if len(defence) != Rounds {
		return Orders{}, &CountError{Line: Defence, Found: len(defence)}
	}
	return Orders{Attack: [Rounds]int(attack), Defence: [Rounds]int(defence)}, nil
}

// ParseOrders reads orders such as "5 6 3 4 3 / 3 4 5 1 5". Spaces, commas or
// semicolons part the numbers. Its error is a [*SyntaxError] or a
// [*CountError]; the orders still need [Orders.Check].
func ParseOrders(text string) (Orders, error) {
	halves := strings.Split(text, "/")
	if len(halves) != 2 {
		return Orders{}, &SyntaxError{Text: text}
	}
	var lines [2][]int
	for i, half := range halves {
		for word := range strings.FieldsFuncSeq(half, isSeparator) {
			n, err := strconv.Atoi(word)
			if err != nil {
				return Orders{}, &SyntaxError{Text: text, Word: word}
			}
			lines[i] = append(lines[i], n)
		}
	}
	return NewOrders(lines[0], lines[1])
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }

// Check returns nil if the orders put at least 1 in every round and spend the
// budget exactly. Otherwise it returns a [*BudgetError], or the first
// [*PointsError] or [*SumError] of each faulty line, joined.
func (o Orders) Check(b Budget) error {
	if err := b.Check(); err != nil {
		return err
	}
	return errors.Join(checkLine(Attack, o.Attack, b.Attack), checkLine(Defence, o.Defence, b.Defence))
}

func checkLine(line Line, points [Rounds]int, due int) error {
	for i, p := range points {
		if p < 1 || p > MaxPoints {
			return &PointsError{Line: line, Round: i + 1, Points: p}
		}
	}
	if found := sum(points); found != due {
		return &SumError{Line: line, Found: found, Due: due}
	}
	return nil
}

// Budget returns the points the orders spend.
func (o Orders) Budget() Budget { return Budget{Attack: sum(o.Attack), Defence: sum(o.Defence)} }

func sum(points [Rounds]int) (total int) {
	for _, p := range points {
		total += p
	}
	return total
}

// String returns the orders in the form "5 6 3 4 3 / 3 4 5 1 5".
func (o Orders) String() string {
	return strings.Trim(fmt.Sprint(o.Attack), "[]") + " / " + strings.Trim(fmt.Sprint(o.Defence), "[]")
}
