package web

import (
	"math"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/coach"
)

type balanceView struct {
	Season club.Season
	coach.Balance
	Cells [][]balanceCell // by tier, then by opponent
	Again string          // the address to ask again, while solutions are to come
}

type balanceCell struct {
	Text  string
	Class string
}

func (s *Server) showBalance(v *visit) error {
	season, err := s.club.Season(v.ctx, v.path("id"))
	if err != nil {
		return err
	}
	view := balanceView{Season: season, Balance: s.coach.AskBalance(season.HeroBudgets())}
	if view.Pending > 0 {
		view.Again = v.r.URL.Path
	}
	for _, tier := range view.Tiers {
		cells := make([]balanceCell, len(tier.Chances))
		for i, chance := range tier.Chances {
			if cells[i].Text = "–"; chance != nil {
				cells[i] = balanceCell{Text: coach.Chance(v.printer, *chance), Class: shade(*chance)}
			}
		}
		view.Cells = append(view.Cells, cells)
	}
	return v.render("desk-balance", view)
}

// shade deepens with each 10 points that a chance is away from even.
func shade(chance float64) string {
	depth := strconv.Itoa(min(int(math.Ceil(10*math.Abs(chance-0.5))), 4))
	if chance < 0.5 {
		return "behind depth-" + depth
	}
	return "ahead depth-" + depth
}
