package tournaments

import (
	"net/url"

	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/agenda"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules"
)

type matchView struct {
	T        deskTournament
	Line     deskMatchLine
	Awaited  locale.Message
	Warnings []locale.Message
	Report   document.Document
	Forms    []deskForm
	DueInput string
	Seen     string // for the award's form
}

// A deskForm is a game's form, with what it takes to send it.
type deskForm struct {
	game.Form
	Action string
	Hidden url.Values
	Open   bool
}

// pathMatch returns the match that the path names.
func (t deskTournament) pathMatch(r *page.Request) (*tournament.Match, error) {
	id, err := r.PathNumber("match")
	if err != nil {
		return nil, err
	}
	return t.FindMatch(id)
}

func (t deskTournament) warnings(m *tournament.Match) []locale.Message {
	return t.Warnings(t.Printer, m, view.RefereeSeat)
}

// submission reads one of a match's forms.
func submission(r *page.Request, m *tournament.Match) playing.Submission {
	return playing.Submission{Match: m.ID, Form: r.Typed("form"), Values: r.Posted(), Seen: r.Vouched(), Confirmed: r.Confirmed()}
}

func showDeskMatch(r *page.Request, t deskTournament, m *tournament.Match) error {
	data := matchView{
		T: t, Line: t.deskMatchLists([]*tournament.Match{m})[0].Lines[0], Warnings: t.warnings(m),
		Report: t.Report(r.Printer, m), Forms: t.matchForms(r, m), DueInput: deadlineInput(r, m.Deadline), Seen: r.Seen(m),
	}
	if b, err := fighters.FindBout(r.Ctx, r.Club, fighters.BoutRef{Tournament: t.ID, Match: m.ID}); err == nil {
		data.Report = t.Report(r.Printer, b.Match) // with the wounds that it would begin with
	} else if !refusal.Is(err, refusal.KindNotFound) {
		return err
	}
	flags, err := fighters.MatchFlags(r.Ctx, r.Club, t.Tournament, m)
	if err != nil {
		return err
	}
	for _, flag := range flags {
		data.Warnings = append(data.Warnings, flag.Message())
	}
	if !t.Tables() {
		data.Awaited = t.listing("chore.awaited", t.Labels.NamesOf(agenda.Owing(m)))
	}
	return r.Render("desk-match", data)
}

func (t deskTournament) matchForms(r *page.Request, m *tournament.Match) (shown []deskForm) {
	forms, play := t.Forms(r.Printer, t.Labels, m, view.RefereeSeat), t.MatchURL(m)+"/play"
	for i, form := range forms {
		f := deskForm{Form: form, Hidden: url.Values{"seen": {r.Seen(m)}}, Open: i == 0 && m.Open()}
		if t.Tables() && i == view.SlipAmong(forms) {
			// It keeps its address on turning into a correction, so a conflict gives back what was typed.
			f.Action, f.Open = play, f.Open || r.HTTP.PostForm.Has("form")
			f.Hidden.Set("form", form.ID)
		} else {
			f.Action, f.Open = play+"?form="+url.QueryEscape(form.ID), f.Open || r.Typed("form") == form.ID
		}
		shown = append(shown, f)
	}
	return shown
}

func playAtDesk(r *page.Request, t deskTournament, m *tournament.Match) error {
	change, err := playing.Submit(r.Ctx, r.Club, r.Actor, t.ID, r.Printer, submission(r, m))
	if err != nil {
		return err
	}
	return changed(r, change, t.MatchURL(m), locale.M("desk_play.saved"))
}

func decision(r *page.Request) (tournament.Decision, error) {
	d := tournament.Decision{Reason: r.Typed("reason"), Seen: r.Vouched()}
	switch r.Typed("winner") {
	case "a":
		d.Winner = rules.A
	case "b":
		d.Winner = rules.B
	case "forfeit":
		d.Forfeit = true
	case "draw":
	default:
		return d, refusal.Invalid("desk_award.no_winner").In("winner")
	}
	if r.Text("points_a") == "" && r.Text("points_b") == "" {
		return d, nil
	}
	d.Points = new([2]exact.Number)
	for i, input := range []string{"points_a", "points_b"} {
		if r.Text(input) == "" {
			return d, refusal.Invalid("desk_award.both_points").In(input)
		}
		var err error
		if d.Points[i], err = typedPoints(r, input, "points"); err != nil {
			return d, err
		}
	}
	return d, nil
}

func awardMatch(r *page.Request, t deskTournament, m *tournament.Match) error {
	r.Back = t.MatchURL(m)
	d, err := decision(r)
	if err != nil {
		return err
	}
	change, err := refereeing.Award(r.Ctx, r.Club, r.Actor, t.ID, m.ID, d, r.Confirmed())
	if err != nil {
		return err
	}
	return changed(r, change, t.Desk, change.Tournament.Match(m.ID).Summary(change.Tournament.Labels))
}

func closeMatch(r *page.Request, t deskTournament, m *tournament.Match) error {
	r.Back = t.MatchURL(m)
	return closeAtDesk(r, t, t.MatchURL(m), m.ID)
}

func moveDeadline(r *page.Request, t deskTournament, m *tournament.Match) error {
	return rescheduleAtDesk(r, t, t.MatchURL(m), m.ID)
}

// ofMatch gives a handler the match that the path names.
func ofMatch(h func(*page.Request, deskTournament, *tournament.Match) error) deskHandler {
	return func(r *page.Request, t deskTournament) error {
		m, err := t.pathMatch(r)
		if err != nil {
			return err
		}
		return h(r, t, m)
	}
}
