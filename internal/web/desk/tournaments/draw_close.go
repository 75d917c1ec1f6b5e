package tournaments

import (
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/holds"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/agenda"
	"github.com/arbitre-club/arbitre/internal/web/page"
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

func drawMatches(r *page.Request, t deskTournament) error {
	deadline, err := deadline(r, t)
	if err != nil {
		return err
	}
	change, err := refereeing.Draw(r.Ctx, r.Club, r.Actor, t.ID, deadline)
	if err != nil {
		return err
	}
	return drawn(r, t, change)
}

func drawn(r *page.Request, t deskTournament, change club.Change) error {
	if after := change.Tournament; after.Round() > t.Round() && len(after.MatchesIn(after.Round())) == 0 {
		return changed(r, change, t.Desk, locale.M("history.skipped", locale.Int("round", after.Round())))
	}
	opened := slices.DeleteFunc(touched(change), func(m *tournament.Match) bool { return !m.Open() })
	return changed(r, change, t.Desk, locale.M("desk_play.drawn", locale.Count(len(opened))))
}

func closeMatches(r *page.Request, t deskTournament) error {
	ids, err := r.Numbers("match")
	if err != nil {
		return err
	}
	return closeAtDesk(r, t, t.Desk, ids...)
}

// closeAtDesk closes some open matches, or all. It asks first if that cuts any short.
func closeAtDesk(r *page.Request, t deskTournament, next string, ids ...int) error {
	var early []locale.Message
	for _, m := range t.Agenda.Open {
		if len(ids) > 0 && !slices.Contains(ids, m.ID) || slices.Contains(t.Agenda.Overdue, m) || slices.Contains(t.Agenda.Ready, m) {
			continue
		}
		line := t.MatchTitle(m, t.Labels)
		if awaited := t.listing("chore.nothing_from", t.Labels.NamesOf(agenda.Owing(m))); !awaited.IsZero() {
			line = remarkOn(line, awaited)
		}
		early = append(early, line)
	}
	change, err := holds.CloseAsking(r.Ctx, r.Club, r.Actor, t.ID, early, r.Confirmed(), ids...)
	if err != nil {
		return err
	}
	decided := 0
	for _, m := range touched(change) {
		if m.Open() {
			r.Warn(remarkOn(t.MatchTitle(m, t.Labels), m.Summary(t.Labels)))
		} else {
			decided++
		}
	}
	return changed(r, change, next, locale.M("desk_play.closed", locale.Count(decided)))
}

func remarkOn(title, remark locale.Message) locale.Message {
	return locale.M("desk_play.remark", locale.Sub("title", title), locale.Sub("remark", remark))
}

func moveDeadlines(r *page.Request, t deskTournament) error {
	return rescheduleAtDesk(r, t, t.Desk)
}

func rescheduleAtDesk(r *page.Request, t deskTournament, next string, ids ...int) error {
	deadline, err := deadline(r, t)
	if err != nil {
		return err
	}
	change, err := refereeing.Reschedule(r.Ctx, r.Club, r.Actor, t.ID, deadline, ids...)
	if err != nil {
		return err
	}
	return changed(r, change, next, deadlineNews(r, t, deadline))
}

func startClock(r *page.Request, t deskTournament) error {
	change, err := refereeing.StartClock(r.Ctx, r.Club, r.Actor, t.ID)
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk, deadlineNews(r, t, change.Tournament.NextDeadline()))
}

func pauseClock(r *page.Request, t deskTournament) error {
	change, err := refereeing.PauseClock(r.Ctx, r.Club, r.Actor, t.ID)
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk, change.Tournament.PausedAt())
}

func deadlineNews(r *page.Request, t deskTournament, deadline time.Time) locale.Message {
	switch {
	case t.Tables() && deadline.IsZero():
		return locale.M("desk_clock.stopped")
	case t.Tables():
		return locale.M("desk_clock.started", locale.Text("clock", r.Printer.Clock(deadline)))
	case deadline.IsZero():
		return locale.M("history.no_deadline")
	default:
		return locale.M("history.rescheduled", locale.Time("deadline", deadline))
	}
}
