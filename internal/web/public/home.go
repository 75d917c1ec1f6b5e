package public

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// How many tournaments the home page shows; the rest are a link away.
const (
	homeLive   = 9 // of each state
	homeRecent = 5
)

type homeView struct {
	Live       []liveTournament
	Recent     []finishedTournament
	Friendlies view.FriendlyList // the latest
	Season     *seasons.Table    // the latest, cut to its leaders; nil until a point is scored in it
	Ladders    []ladders.Ladder  // those that are open and have members, cut to their leaders
}

type liveTournament struct {
	club.Summary
	Programme registration.Programme
}

type finishedTournament struct {
	club.Summary
	Champions []string
}

func showHome(r *page.Request) error {
	var data homeView
	for _, state := range []tournament.State{tournament.Running, tournament.Planned} {
		live, err := r.Club.Tournaments(r.Ctx, club.Filter{States: []tournament.State{state}}, club.Page{Limit: homeLive})
		if err != nil {
			return err
		}
		for _, summary := range live {
			programme, err := registration.ProgrammeOf(r.Ctx, r.Club, summary)
			if err != nil {
				return err
			}
			data.Live = append(data.Live, liveTournament{Summary: summary, Programme: programme})
		}
	}
	finished, err := r.Club.Tournaments(r.Ctx, club.Filter{States: []tournament.State{tournament.Over}}, club.Page{Limit: homeRecent})
	if err != nil {
		return err
	}
	for _, summary := range finished {
		t, err := r.Club.Tournament(r.Ctx, summary.ID)
		if err != nil {
			return err
		}
		data.Recent = append(data.Recent, finishedTournament{Summary: summary, Champions: view.TournamentOf(r, t).ChampionNames()})
	}
	data.Friendlies.Base = "/bouts"
	if data.Friendlies.Bouts, err = fighters.Friendlies(r.Ctx, r.Club, club.Page{Limit: homeRecent}); err != nil {
		return err
	}
	all, err := ladders.All(r.Ctx, r.Club)
	if err != nil {
		return err
	}
	for _, l := range all {
		if l.Rungs = l.Rungs[:min(len(l.Rungs), leaderCount)]; l.Open && len(l.Rungs) > 0 {
			data.Ladders = append(data.Ladders, l)
		}
	}
	listed, err := seasons.List(r.Ctx, r.Club)
	if err != nil {
		return err
	}
	if len(listed) > 0 {
		season, err := seasons.TableOf(r.Ctx, r.Club, listed[0].ID)
		if err != nil {
			return err
		}
		if season.Rows = season.Rows[:min(len(season.Rows), leaderCount)]; len(season.Rows) > 0 && season.Rows[0].Points.Sign() > 0 {
			data.Season = &season
		}
	}
	return r.Render("public-home", data)
}
