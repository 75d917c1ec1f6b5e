package api

import (
	"context"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/history"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// addRunning adds what a referee changes in a tournament between its draws and its results.
func (s *Server) addRunning() {
	show := (*call).getTournament
	write(s, inTournament("configure-tournament", "/settings", "Change a tournament's title, season or settings"), (*call).configure, show)
	write(s, inTournament("move-deadlines", "/deadline", "Move the deadline of every open match"), (*call).moveDeadlines, show)
	write(s, route{id: "move-deadline", path: matchPath + "/deadline", summary: "Move one match's deadline"}, (*call).moveDeadline, (*call).getMatch)
	write(s, inTournament("start-clock", "/clock/start", "Start the clock of a round played at tables, or start it again"), plain(refereeing.StartClock), show)
	write(s, inTournament("pause-clock", "/clock/pause", "Pause the round's clock"), plain(refereeing.PauseClock), show)
	write(s, inTournament("cancel-tournament", "/cancel", "Call a tournament off"), (*call).cancel, show)
	read(s, inTournament("list-history", "/history", "List who did what, oldest first"), ofTournament((*call).listHistory))
}

// plain makes a write of a use case that needs nothing but its tournament.
func plain(use func(context.Context, *club.Club, club.Actor, string) (club.Change, error)) func(*call, *TournamentParams, nothing) error {
	return func(c *call, p *TournamentParams, _ nothing) error {
		return c.changed(use(c.ctx, c.club, c.actor, p.ID))
	}
}

// Terms change a tournament. What is left out stays as it is.
type Terms struct {
	Title  *string `json:"title"`
	Season *string `json:"season" doc:"A season's ID, or an empty text for none."`
	terms.SettingsChange
}

func (c *call) configure(p *TournamentParams, body Terms) error {
	return c.changed(c.club.Configure(c.ctx, c.actor, p.ID, club.TermsChange{Title: body.Title, Season: body.Season, Settings: body.SettingsChange}))
}

// A Deadline is when a match is now due.
type Deadline struct {
	Deadline time.Time `json:"deadline" doc:"Give this, or none."`
	None     bool      `json:"none" doc:"Remove the deadline."`
}

func (c *call) moveDeadlines(p *TournamentParams, body Deadline) error {
	return c.reschedule(p.ID, body)
}

func (c *call) moveDeadline(p *MatchParams, body Deadline) error {
	return c.reschedule(p.ID, body, p.number())
}

// reschedule keeps a field that was forgotten from removing a deadline.
func (c *call) reschedule(id string, body Deadline, matches ...int) error {
	if body.Deadline.IsZero() != body.None {
		return refusal.Invalid("api.one_deadline").In("deadline")
	}
	return c.changed(refereeing.Reschedule(c.ctx, c.club, c.actor, id, body.Deadline, matches...))
}

func (c *call) cancel(p *TournamentParams, body Voiding) error {
	return c.changed(refereeing.Cancel(c.ctx, c.club, c.actor, p.ID, body.Reason))
}

// A HistoryStep is one action in a tournament.
type HistoryStep struct {
	Step   int       `json:"step"`
	At     time.Time `json:"at"`
	Who    string    `json:"who"`
	Lines  []string  `json:"lines"`
	Undone bool      `json:"undone"`
}

func (c *call) listHistory(p *TournamentListParams, t club.Tournament) (page Page[HistoryStep], err error) {
	steps, err := history.Steps(c.ctx, c.club, c.p, t, p.Offset+1, p.Offset+p.window().Limit)
	return pageOf(c, p.Paging, steps, func(s history.Step) HistoryStep {
		return HistoryStep{Step: s.Number, At: s.At, Who: c.p.Say(s.Who), Lines: c.sayAll(s.Lines), Undone: s.Undone}
	}), err
}
