package web

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// The page for standing orders is the same for a player and for the referee.
type standingView struct {
	club.Standing
	Name      string
	URL, Back string
	Groups    []game.Group
}

func (s *Server) showOwnStanding(v *visit) error {
	return s.showStanding(v, v.player, club.PrivatePath(v.path("token")))
}

func (s *Server) leaveOwnStanding(v *visit) error {
	return s.leaveStanding(v, v.player, club.PrivatePath(v.path("token")))
}

func (s *Server) showTheirStanding(v *visit, c club.Contact) error {
	return s.showStanding(v, c.Player, deskPlayerURL(c.ID))
}

func (s *Server) leaveTheirStanding(v *visit, c club.Contact) error {
	return s.leaveStanding(v, c.Player, deskPlayerURL(c.ID))
}

func (s *Server) showStanding(v *visit, player club.Player, back string) error {
	standing, err := s.club.StandingOrders(v.ctx, v.actor, player.ID)
	if err != nil {
		return err
	}
	return v.render("standing-orders", standingView{
		Standing: standing, Name: player.Name, URL: v.r.URL.Path, Back: back, Groups: duels.OrdersGroups(standing.Budget),
	})
}

func (s *Server) leaveStanding(v *visit, player club.Player, back string) error {
	if v.ticked("remove") {
		if err := s.club.LeaveStandingOrders(v.ctx, v.actor, player.ID, nil); err != nil {
			return err
		}
		return v.redirect(back, locale.M("standing.removed"))
	}
	standing, err := s.club.StandingOrders(v.ctx, v.actor, player.ID)
	if err != nil {
		return err
	}
	read, err := game.Form{Groups: duels.OrdersGroups(standing.Budget)}.Read(v.posted())
	if err != nil {
		return err
	}
	if err := s.club.LeaveStandingOrders(v.ctx, v.actor, player.ID, new(duels.OrdersFrom(read))); err != nil {
		return err
	}
	return v.redirect(back, locale.M("standing.saved"))
}
