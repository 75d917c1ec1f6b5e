package web

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

const calendarType = "text/calendar; charset=utf-8"

func (s *Server) sendTournamentCalendar(v *visit, t publicTournament) error {
	return v.send(calendarType, iCalendar(t.Title, deadlineEvents(v, t.Tournament)))
}

func (s *Server) sendClubCalendar(v *visit) error {
	running, err := s.club.Tournaments(v.ctx, club.Filter{States: []tournament.State{tournament.Running}}, club.Page{})
	if err != nil {
		return err
	}
	var events []calendarEvent
	for _, summary := range running {
		t, err := s.club.Tournament(v.ctx, summary.ID)
		if err != nil {
			return err
		}
		events = append(events, deadlineEvents(v, t)...)
	}
	return v.send(calendarType, iCalendar(v.clubName(), events))
}

// deadlineEvents returns an event for each deadline that open matches of a round share.
func deadlineEvents(v *visit, t club.Tournament) (events []calendarEvent) {
	if t.Cancelled != nil {
		return nil
	}
	shared := map[[2]int64][]*tournament.Match{}
	var order [][2]int64
	for _, m := range t.Matches() {
		if key := [2]int64{int64(m.Round), m.Deadline.Unix()}; !m.Deadline.IsZero() {
			if shared[key] = append(shared[key], m); len(shared[key]) == 1 {
				order = append(order, key)
			}
		}
	}
	for _, key := range order {
		var open []string
		for _, m := range shared[key] {
			if m.Open() {
				open = append(open, v.printer.Say(t.MatchTitle(m, t.Labels)))
			}
		}
		if open == nil {
			continue
		}
		// The first match names the event, decided or not, so a calendar sees it move and not vanish.
		first := shared[key][0]
		event := calendarEvent{
			ID: fmt.Sprintf("%.16s-%d@arbitre", t.Entries()[0].Hash.String(), first.ID), At: first.Deadline, Changed: t.Last().At,
			Title: v.printer.T("home.deadline_of", locale.Text("title", t.Title), locale.Sub("round", t.RoundName(first.Round, first.Stage))),
			Text:  strings.Join(open, "\n"),
		}
		if !v.publishing() {
			event.URL = v.absolute("/t/" + url.PathEscape(t.ID))
		}
		events = append(events, event)
	}
	return events
}
