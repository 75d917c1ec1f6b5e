package view

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// linesUnfolded is how much of a long step, such as a draw, shows at once.
const linesUnfolded = 4

// A HistoryStep is a step of the part "chronicle".
type HistoryStep struct {
	history.Step
	First, Rest []locale.Message
	UndoURL     string // set at the desk, on the step that can be undone
}

// FoldedStep tucks away all but the first lines of a long step.
func FoldedStep(step history.Step) HistoryStep {
	if len(step.Lines) <= linesUnfolded+1 {
		return HistoryStep{Step: step, First: step.Lines}
	}
	return HistoryStep{Step: step, First: step.Lines[:linesUnfolded], Rest: step.Lines[linesUnfolded:]}
}

// Chronicle returns a page of a tournament's history, newest first.
func Chronicle(r *page.Request, t club.Tournament) (page.List[HistoryStep], error) {
	last := t.Last().Step - r.Window().Offset
	window, err := history.Steps(r.Ctx, r.Club, r.Printer, t, last-r.Window().Limit+1, last)
	slices.Reverse(window)
	shown, links := page.Paged(r, window)
	steps := make([]HistoryStep, len(shown))
	for i, step := range shown {
		steps[i] = FoldedStep(step)
	}
	return page.List[HistoryStep]{Items: steps, Pager: links}, err
}
