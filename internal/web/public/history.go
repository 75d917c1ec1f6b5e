package public

import (
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type historyView struct {
	T     view.PublicTournament
	Steps page.List[view.HistoryStep]
}

func showPublicHistory(r *page.Request, t view.PublicTournament) error {
	steps, err := view.Chronicle(r, t.Tournament)
	if err != nil {
		return err
	}
	return r.Render("public-history", historyView{T: t, Steps: steps})
}
