package public

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const calendarType = "text/calendar; charset=utf-8"

func sendTournamentCalendar(r *page.Request, t view.PublicTournament) error {
	return r.Send(calendarType, iCalendar(t.Title, eventsOf(r, t.Tournament, t.Programme)))
}

func sendClubCalendar(r *page.Request) error {
	running, err := r.Club.Tournaments(r.Ctx, club.Filter{States: []tournament.State{tournament.Planned, tournament.Running}}, club.Page{})
	if err != nil {
		return err
	}
	var events []calendarEvent
	for _, summary := range running {
		t, err := r.Club.Tournament(r.Ctx, summary.ID)
		if err != nil {
			return err
		}
		programme, err := registration.ProgrammeOf(r.Ctx, r.Club, summary)
		if err != nil {
			return err
		}
		events = append(events, eventsOf(r, t, programme)...)
	}
	return r.Send(calendarType, iCalendar(r.Settings.Title(), events))
}

func eventsOf(r *page.Request, t club.Tournament, p registration.Programme) []calendarEvent {
	if t.Cancelled != nil {
		return nil
	}
	return append(programmeEvents(r, t, p), deadlineEvents(r, t)...)
}

// identified gives an event of a tournament its ID, from a name that no other has there, and its link.
func identified(r *page.Request, t club.Tournament, name string, e calendarEvent) calendarEvent {
	e.ID = fmt.Sprintf("%.16s-%s@arbitre", t.Entries()[0].Hash.String(), name)
	if !r.Publishing() {
		e.URL = r.Absolute("/t/" + url.PathEscape(t.ID))
	}
	return e
}

// programmeEvents returns an event for the days of a tournament, for each line of its timetable, and for its lists' deadline.
func programmeEvents(r *page.Request, t club.Tournament, p registration.Programme) (events []calendarEvent) {
	add := func(name string, e calendarEvent) {
		e.Changed = p.Changed
		events = append(events, identified(r, t, name, e))
	}
	titled := func(what locale.Message) string {
		return r.Printer.T("common.labelled", locale.Text("label", t.Title), locale.Sub("text", what))
	}
	if first, last := p.Days(); !first.IsZero() {
		add("days", calendarEvent{At: first, LastDay: last, Title: t.Title, Text: p.Description, Place: p.Place})
	}
	for i, s := range p.Sessions() {
		add(fmt.Sprint("session-", i+1), calendarEvent{At: s.At, Title: titled(s.Title), Place: p.Place})
	}
	if !p.ListsDue.IsZero() {
		add("lists", calendarEvent{At: p.ListsDue, Title: titled(locale.M("lists.due"))})
	}
	return events
}

// deadlineEvents returns an event for each deadline that open matches of a round share.
func deadlineEvents(r *page.Request, t club.Tournament) (events []calendarEvent) {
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
				open = append(open, r.Printer.Say(t.MatchTitle(m, t.Labels)))
			}
		}
		if open == nil {
			continue
		}
		// The first match names the event, decided or not, so a calendar sees it move and not vanish.
		first := shared[key][0]
		events = append(events, identified(r, t, strconv.Itoa(first.ID), calendarEvent{
			At: first.Deadline, Changed: t.Last().At,
			Title: r.Printer.T("home.deadline_of", locale.Text("title", t.Title), locale.Sub("round", t.RoundName(first.Round, first.Stage))),
			Text:  strings.Join(open, "\n"),
		}))
	}
	return events
}
