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

type publicStep struct {
	club.Step
	First, Rest []locale.Message
}

func (s *Server) showPublicHistory(v *visit, t publicTournament) error {
	steps, err := s.club.History(v.ctx, v.printer, t.Tournament)
	if err != nil {
		return err
	}
	view := publicHistoryView{T: t}
	slices.Reverse(steps)
	steps, view.Pager = pageOf(v, steps)
	for _, step := range steps {
		shown := publicStep{Step: step, First: step.Lines}
		if len(step.Lines) > linesUnfolded+1 {
			shown.First, shown.Rest = step.Lines[:linesUnfolded], step.Lines[linesUnfolded:]
		}
		view.Steps = append(view.Steps, shown)
	}
	return v.render("public-history", view)
}
