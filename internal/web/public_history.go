package web

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// linesUnfolded is how much of a long step, such as a draw, shows at once.
const linesUnfolded = 4

type publicHistoryView struct {
	T     publicTournament
	Steps []publicStep
	Pager pager
}

// A publicStep is a step of the part "chronicle".
type publicStep struct {
	club.Step
	First, Rest []locale.Message
	UndoURL     string // set at the desk, on the step that can be undone
}

func foldedStep(step club.Step) publicStep {
	if len(step.Lines) <= linesUnfolded+1 {
		return publicStep{Step: step, First: step.Lines}
	}
	return publicStep{Step: step, First: step.Lines[:linesUnfolded], Rest: step.Lines[linesUnfolded:]}
}

// chronicle returns a page of a tournament's history, newest first.
func (s *Server) chronicle(v *visit, t club.Tournament) ([]publicStep, pager, error) {
	all, err := s.club.History(v.ctx, v.printer, t)
	slices.Reverse(all)
	page, links := pageOf(v, all)
	steps := make([]publicStep, len(page))
	for i, step := range page {
		steps[i] = foldedStep(step)
	}
	return steps, links, err
}

func (s *Server) showPublicHistory(v *visit, t publicTournament) error {
	steps, links, err := s.chronicle(v, t.Tournament)
	if err != nil {
		return err
	}
	return v.render("public-history", publicHistoryView{T: t, Steps: steps, Pager: links})
}
