package web

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// undoable returns the step that an undo would take back, or zero.
func (t deskTournament) undoable() (last publicStep) {
	number := t.LastUndoable()
	for _, step := range t.History(t.printer, t.Labels) {
		if step.Number == number {
			last = foldedStep(club.Step{Step: step})
			last.UndoURL = t.Desk + "/undo"
		}
	}
	return last
}

type deskHistoryView struct {
	T     deskTournament
	Steps []publicStep
	Pager pager
}

func (s *Server) showDeskHistory(v *visit, t deskTournament) error {
	steps, links, err := s.chronicle(v, t.Tournament)
	if err != nil {
		return err
	}
	last := t.LastUndoable()
	for i, step := range steps {
		if step.Number == last {
			steps[i].UndoURL = t.Desk + "/undo"
		}
	}
	return v.render("desk-history", deskHistoryView{T: t, Steps: steps, Pager: links})
}

func (s *Server) undoStep(v *visit, t deskTournament) error {
	number, err := v.whole("step", locale.M("public.history"))
	if err != nil {
		return err
	}
	if last := t.undoable(); last.Number != 0 && last.Number == number && !v.confirmed() {
		return refusal.Unconfirmed("desk_history.would_undo").With(last.Lines...)
	}
	change, err := s.club.Undo(v.ctx, v.actor, t.ID, number)
	if err != nil {
		return err
	}
	return v.changed(change, t.Desk+"/history", v.told(change))
}
