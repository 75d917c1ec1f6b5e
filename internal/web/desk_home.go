package web

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// choreSources lists what may need an organiser outside any one tournament.
func (s *Server) choreSources() []func(*visit) ([]chore, error) {
	return []func(*visit) ([]chore, error){
		s.pauseChores,
		s.mailChores,
		s.friendlyChores,
	}
}

type deskHomeView struct {
	Chores      []chore
	Tournaments []deskDocket
}

// A deskDocket is a tournament with what it needs.
type deskDocket struct {
	T      deskTournament
	Chores []chore
}

func (s *Server) showDesk(v *visit) error {
	var view deskHomeView
	for _, source := range s.choreSources() {
		chores, err := source(v)
		if err != nil {
			return err
		}
		view.Chores = append(view.Chores, chores...)
	}
	for _, state := range []tournament.State{tournament.Running, tournament.Planned} {
		summaries, err := s.club.Tournaments(v.ctx, club.Filter{States: []tournament.State{state}}, club.Page{})
		if err != nil {
			return err
		}
		for _, summary := range summaries {
			t, err := s.club.Tournament(v.ctx, summary.ID)
			if err != nil {
				return err
			}
			docket := deskDocket{T: s.atDesk(v, t)}
			if docket.Chores, err = s.choresOf(v, docket.T); err != nil {
				return err
			}
			view.Tournaments = append(view.Tournaments, docket)
		}
	}
	return v.render("desk-home", view)
}

type deskTournamentsView struct {
	Rows  []club.Summary
	Pager pager
}

func (s *Server) showDeskTournaments(v *visit) error {
	summaries, err := s.club.Tournaments(v.ctx, club.Filter{}, v.window())
	if err != nil {
		return err
	}
	var view deskTournamentsView
	view.Rows, view.Pager = paged(v, summaries)
	return v.render("desk-tournaments", view)
}
