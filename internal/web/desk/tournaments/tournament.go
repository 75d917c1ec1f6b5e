package tournaments

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/agenda"
	"github.com/arbitre-club/arbitre/internal/tournament/story"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// A deskTournament is a tournament as the desk's pages see it.
type deskTournament struct {
	view.PublicTournament
	Desk    string // its address at the desk
	Helping bool   // the visitor is a helper, whose desk has only check-in and slips
	Agenda  agenda.Agenda
	now     time.Time
	by      club.Actor // whose eyes see hidden armies
}

type deskHandler func(*page.Request, deskTournament) error

// withDeskTournament gives a handler the tournament that the visitor helps at, or else the one that the path names.
func withDeskTournament(h deskHandler) page.Handler {
	return func(r *page.Request) error {
		t, err := r.Club.Tournament(r.Ctx, cmp.Or(r.Helper.Tournament, r.Path("id")))
		if err != nil {
			return err
		}
		desk := atDesk(r, t)
		r.Back = desk.Desk
		return h(r, desk)
	}
}

func atDesk(r *page.Request, t club.Tournament) deskTournament {
	now := r.Club.Now()
	desk := deskTournament{PublicTournament: view.TournamentOf(r, t), Desk: "/desk/t/" + t.ID, Agenda: agenda.Of(t.Tournament, now), now: now, by: r.Actor}
	if r.Helper.ID != 0 {
		desk.Desk, desk.Helping = page.HelperPath+r.Helper.Link, true
	}
	return desk
}

// Live reports whether the tournament is neither over nor called off.
func (t deskTournament) Live() bool { return t.Cancelled == nil && !t.Finished() }

// Drafts reports whether the next round can be paired as a draft now.
func (t deskTournament) Drafts() bool { return t.Agenda.Drawable && t.Traits().Drafts }

// Playing counts the entrants who have not withdrawn.
func (t deskTournament) Playing() int {
	return len(slices.DeleteFunc(t.Entrants(), func(e *tournament.Entrant) bool { return e.Withdrawn }))
}

// MatchURL returns the address of a match's page at the desk.
func (t deskTournament) MatchURL(m *tournament.Match) string {
	return t.Desk + "/m/" + strconv.Itoa(m.ID)
}

// changed answers an action on a tournament: the next page says what was done,
// or that there was nothing to do.
func changed(r *page.Request, change club.Change, path string, done locale.Message) error {
	r.Warn(change.Notices...)
	if len(change.Entries) == 0 {
		if done = locale.M("desk.unchanged"); change.Filled {
			done = locale.M("columns.filled")
		}
	}
	return r.Redirect(path, done)
}

// firstLine words the first thing that an action did, as the history will.
func firstLine(r *page.Request, change club.Change) locale.Message {
	if len(change.Entries) == 0 {
		return locale.Message{}
	}
	t := change.Tournament
	return story.Tell(t.Tournament, r.Printer, t.Labels, change.Entries[0])
}
