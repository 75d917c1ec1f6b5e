package tournaments

import (
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// undoable returns the step that an undo would take back, or zero.
func (t deskTournament) undoable() (last view.HistoryStep) {
	number := t.LastUndoable()
	for _, step := range story.Steps(t.Tournament.Tournament, t.Printer, t.Labels, number, number) {
		last = view.FoldedStep(history.Step{Step: step})
		last.UndoURL = t.Desk + "/undo"
	}
	return last
}

type historyView struct {
	T     deskTournament
	Steps page.List[view.HistoryStep]
}

func showDeskHistory(r *page.Request, t deskTournament) error {
	steps, err := view.Chronicle(r, t.Tournament)
	if err != nil {
		return err
	}
	last := t.LastUndoable()
	for i, step := range steps.Items {
		if step.Number == last {
			steps.Items[i].UndoURL = t.Desk + "/undo"
		}
	}
	return r.Render("desk-history", historyView{T: t, Steps: steps})
}

func undoStep(r *page.Request, t deskTournament) error {
	number, err := r.Whole("step", locale.M("public.history"))
	if err != nil {
		return err
	}
	if last := t.undoable(); last.Number != 0 && last.Number == number && !r.Confirmed() {
		return refusal.Unconfirmed("desk_history.would_undo").With(last.Lines...)
	}
	change, err := refereeing.Undo(r.Ctx, r.Club, r.Actor, t.ID, number)
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk+"/history", firstLine(r, change))
}

func resumeRunning(r *page.Request, t deskTournament) error {
	change, err := refereeing.Resume(r.Ctx, r.Club, r.Actor, t.ID)
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk, firstLine(r, change))
}
