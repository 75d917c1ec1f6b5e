package tournament

import (
	"iter"
	"slices"

	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

func undoneSteps(entries []*journal.Entry) map[int]bool {
	steps := map[int]bool{}
	for _, entry := range entries {
		if f, ok := entry.Fact.(Undone); ok {
			steps[f.Step] = true
		}
	}
	return steps
}

func inForce(entry *journal.Entry, undone map[int]bool) bool {
	return !undone[entry.Step] || !undoable(entry)
}

func undoable(entry *journal.Entry) bool {
	switch entry.Fact.(type) {
	case journal.Indelible, Undone:
		return false
	default:
		return entry.Step > 1
	}
}

// LastUndoable returns the step that an undo would take back, or 0.
func (t *Tournament) LastUndoable() int {
	undone := map[int]bool{}
	for _, entry := range slices.Backward(t.entries) {
		if f, ok := entry.Fact.(Undone); ok {
			undone[f.Step] = true
		}
		if undoable(entry) && !undone[entry.Step] {
			return entry.Step
		}
	}
	return 0
}

// Undo takes back the last step still in force, which must be the one given
// unless that is 0. What the step revealed stays revealed, so a step on which
// opened orders or rolled dice rest cannot be undone.
func (e *Edit) Undo(step int) error {
	last := e.LastUndoable()
	switch {
	case last == 0:
		return refusal.Conflict("tournament.nothing_to_undo")
	case step != 0 && step != last:
		return refusal.Conflict("tournament.undo_stale")
	}
	entry, err := e.next(0, Undone{Step: last})
	if err != nil {
		return err
	}
	earlier, err := e.Extend([]*journal.Entry{entry})
	if err != nil {
		return refusal.Conflict("tournament.undo_revealed").Because(err)
	}
	e.Tournament = earlier
	return nil
}

// InForce returns the entries that no undo has taken back, oldest first.
func (t *Tournament) InForce() iter.Seq[*journal.Entry] {
	return func(yield func(*journal.Entry) bool) {
		undone := undoneSteps(t.entries)
		for _, entry := range t.entries {
			if inForce(entry, undone) && !yield(entry) {
				return
			}
		}
	}
}
