package tournament

import (
	"maps"
	"slices"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// Basis returns the basis of whatever rests on the tournament as it now is.
func (t *Tournament) Basis() facts.Basis { return facts.Basis(len(t.entries)) }

// A place is an entrant whom something takes for granted, with a mark that stands for what it assumes of them.
type place struct {
	entrant int
	mark    string
}

// A Drift is how the entrants that something rests on have changed since.
type Drift struct {
	Out, In []int
	Moved   []int // still there, but with other results

	then *Tournament
}

// since compares the places that the tournament gave at a basis with those that it gives now.
func (t *Tournament) since(basis facts.Basis, places func(*Tournament) []place) (drift Drift, err error) {
	matters := func(e *journal.Entry) bool { _, lot := e.Fact.(facts.LotCast); return !lot }
	if basis < 1 || basis > t.Basis() || !slices.ContainsFunc(t.entries[basis:], matters) {
		return Drift{then: t}, nil
	}
	if drift.then, err = Load(t.games, t.entries[:basis:basis]); err != nil {
		return drift, err
	}
	was, marks := places(drift.then), map[int]string{}
	for _, p := range was {
		marks[p.entrant] = p.mark
	}
	for _, p := range places(t) {
		if mark, known := marks[p.entrant]; !known {
			drift.In = append(drift.In, p.entrant)
		} else if mark != p.mark {
			drift.Moved = append(drift.Moved, p.entrant)
		}
		delete(marks, p.entrant)
	}
	drift.Out = slices.Sorted(maps.Keys(marks))
	return drift, nil
}
