package season

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// MaxWeight bounds an event's weight.
const MaxWeight = 100

// Weighted multiplies the points of one event. An event weighs 1 until then.
type Weighted struct {
	Event  string       `json:"event"`
	Title  journal.Note `json:"title"` // the event's, for the history
	Weight exact.Number `json:"weight"`
}

// Imported counts an event run elsewhere, in place of any with the same ID.
type Imported struct {
	Event    string       `json:"event"` // an ID that no tournament can have
	Title    journal.Note `json:"title"`
	Field    int          `json:"field"`
	Placings []Placing    `json:"placings"`
}

// Results returns the event's results, yet to be priced.
func (e Imported) Results() (results []Result) {
	for _, p := range e.Placings {
		results = append(results, Result{Event: e.Event, Rank: p.Rank, Field: e.Field})
	}
	return results
}

// A Placing is where a member finished, with the points of its award.
type Placing struct {
	Member int `json:"member"`
	Rank   int `json:"rank"`
	Points int `json:"points"`
}

// Removed takes an imported event out of the season.
type Removed struct {
	Event string       `json:"event"`
	Title journal.Note `json:"title"`
}

// Kind implements [journal.Fact].
func (Weighted) Kind() string { return "season/weighted" }

// Kind implements [journal.Fact].
func (Imported) Kind() string { return "season/imported" }

// Kind implements [journal.Fact].
func (Removed) Kind() string { return "season/removed" }

// Weight returns an event's weight.
func (s *Season) Weight(event string) exact.Number {
	if weight, set := s.weights[event]; set {
		return weight
	}
	return exact.Whole(1)
}

func (s *Season) applyToEvents(fact journal.Fact) {
	switch f := fact.(type) {
	case Weighted:
		s.weights[f.Event] = f.Weight
	case Imported:
		if i := slices.IndexFunc(s.Outside, func(e Imported) bool { return e.Event == f.Event }); i >= 0 {
			s.Outside[i] = f
		} else {
			s.Outside = append(s.Outside, f)
		}
	case Removed:
		s.Outside = slices.DeleteFunc(s.Outside, func(e Imported) bool { return e.Event == f.Event })
	}
}

func tellOfEvent(fact journal.Fact, text func(journal.Note) string) locale.Message {
	switch f := fact.(type) {
	case Weighted:
		return locale.M("circuit.weighted", locale.Text("title", text(f.Title)), locale.Exact("weight", f.Weight))
	case Imported:
		return locale.M("circuit.imported", locale.Text("title", text(f.Title)), locale.Count(len(f.Placings)), locale.Int("field", f.Field))
	case Removed:
		return locale.M("circuit.removed", locale.Text("title", text(f.Title)))
	default:
		return locale.Message{}
	}
}
