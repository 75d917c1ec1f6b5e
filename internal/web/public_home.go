package web

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// How many tournaments the home page shows; the rest are a link away.
const (
	homeLive   = 9 // of each state
	homeRecent = 5
)

type homeView struct {
	Live       []club.Summary
	Recent     []finishedTournament
	Friendlies friendlyList // the latest
	Season     *club.Season // the latest, cut to its leaders; nil until a point is scored in it
}

type finishedTournament struct {
	club.Summary
	Champions []string
}

func (s *Server) showHome(v *visit) error {
	var view homeView
	for _, state := range []tournament.State{tournament.Running, tournament.Planned} {
		live, err := s.club.Tournaments(v.ctx, club.Filter{States: []tournament.State{state}}, club.Page{Limit: homeLive})
		if err != nil {
			return err
		}
		view.Live = append(view.Live, live...)
	}
	finished, err := s.club.Tournaments(v.ctx, club.Filter{States: []tournament.State{tournament.Over}}, club.Page{Limit: homeRecent})
	if err != nil {
		return err
	}
	for _, summary := range finished {
		t, err := s.club.Tournament(v.ctx, summary.ID)
		if err != nil {
			return err
		}
		view.Recent = append(view.Recent, finishedTournament{Summary: summary, Champions: v.public(t).championNames()})
	}
	view.Friendlies.Base = "/bouts"
	if view.Friendlies.Bouts, err = s.club.Friendlies(v.ctx, club.Page{Limit: homeRecent}); err != nil {
		return err
	}
	seasons, err := s.club.Seasons(v.ctx)
	if err != nil {
		return err
	}
	if len(seasons) > 0 {
		season, err := s.club.Season(v.ctx, seasons[0].ID)
		if err != nil {
			return err
		}
		if season.Rows = season.Rows[:min(len(season.Rows), leaderCount)]; len(season.Rows) > 0 && season.Rows[0].Points > 0 {
			view.Season = &season
		}
	}
	return v.render("public-home", view)
}

type tournamentListView struct {
	Tournaments []club.Summary
	Pager       pager
}

func (s *Server) listTournaments(v *visit) error {
	window, err := s.club.Tournaments(v.ctx, club.Filter{}, v.window())
	if err != nil {
		return err
	}
	var view tournamentListView
	view.Tournaments, view.Pager = paged(v, window)
	return v.render("public-tournaments", view)
}
