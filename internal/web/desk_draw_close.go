package web

import (
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// touched returns the matches that an action recorded something about, as they now are.
func touched(change club.Change) (matches []*tournament.Match) {
	seen := map[int]bool{}
	for _, entry := range change.Entries {
		if m := change.Tournament.Match(entry.Match); m != nil && !m.Voided && !seen[m.ID] {
			seen[m.ID], matches = true, append(matches, m)
		}
	}
	return matches
}

func (s *Server) drawMatches(v *visit, t deskTournament) error {
	deadline, err := v.deadline(t)
	if err != nil {
		return err
	}
	change, err := s.club.Draw(v.ctx, v.actor, t.ID, deadline)
	if err != nil {
		return err
	}
	return v.drawn(t, change)
}

func (v *visit) drawn(t deskTournament, change club.Change) error {
	opened := slices.DeleteFunc(touched(change), (*tournament.Match).Unopposed)
	return v.changed(change, t.Desk, locale.M("desk_play.drawn", locale.Count(len(opened))))
}

func (s *Server) closeMatches(v *visit, t deskTournament) error {
	ids, err := v.numbers("match")
	if err != nil {
		return err
	}
	return s.closeAtDesk(v, t, t.Desk, ids...)
}

// closeAtDesk closes some open matches, or all. It asks first if that cuts any short.
func (s *Server) closeAtDesk(v *visit, t deskTournament, next string, ids ...int) error {
	var early []locale.Message
	for _, m := range t.Agenda.Open {
		if len(ids) > 0 && !slices.Contains(ids, m.ID) || slices.Contains(t.Agenda.Overdue, m) || slices.Contains(t.Agenda.Ready, m) {
			continue
		}
		line := t.MatchTitle(m, t.Labels)
		if awaited := t.listing("chore.nothing_from", t.names(m.Awaited())); !awaited.IsZero() {
			line = remarkOn(line, awaited)
		}
		early = append(early, line)
	}
	if len(early) > 0 && !v.confirmed() {
		return refusal.Unconfirmed("desk_play.close_early", locale.Count(len(early))).With(early...)
	}
	change, err := s.club.CloseMatches(v.ctx, v.actor, t.ID, ids...)
	if err != nil {
		return err
	}
	decided := 0
	for _, m := range touched(change) {
		if m.Open() {
			v.warn(remarkOn(t.MatchTitle(m, t.Labels), m.Summary(t.Labels)))
		} else {
			decided++
		}
	}
	return v.changed(change, next, locale.M("desk_play.closed", locale.Count(decided)))
}

func remarkOn(title, remark locale.Message) locale.Message {
	return locale.M("desk_play.remark", locale.Sub("title", title), locale.Sub("remark", remark))
}

func (s *Server) moveDeadlines(v *visit, t deskTournament) error {
	return s.rescheduleAtDesk(v, t, t.Desk)
}

func (s *Server) rescheduleAtDesk(v *visit, t deskTournament, next string, ids ...int) error {
	deadline, err := v.deadline(t)
	if err != nil {
		return err
	}
	change, err := s.club.Reschedule(v.ctx, v.actor, t.ID, deadline, ids...)
	if err != nil {
		return err
	}
	return v.changed(change, next, v.deadlineNews(t, deadline))
}

func (s *Server) startClock(v *visit, t deskTournament) error {
	change, err := s.club.StartClock(v.ctx, v.actor, t.ID)
	if err != nil {
		return err
	}
	return v.changed(change, t.Desk, v.deadlineNews(t, change.Tournament.NextDeadline()))
}

func (v *visit) deadlineNews(t deskTournament, deadline time.Time) locale.Message {
	switch {
	case t.Tables() && deadline.IsZero():
		return locale.M("desk_clock.stopped")
	case t.Tables():
		return locale.M("desk_clock.started", locale.Text("clock", v.printer.Clock(deadline)))
	case deadline.IsZero():
		return locale.M("history.no_deadline")
	default:
		return locale.M("history.rescheduled", locale.Time("deadline", deadline))
	}
}
