package player

import (
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A receiptView shows a player the points that they have just spread, once: it
// answers their own form, and no address leads back to it.
type receiptView struct {
	Lines []receiptLine
	Back  string
}

type receiptLine struct {
	Legend locale.Message
	Fields []game.Field
	Points []string
}

// playPrivately makes the move in one of the forms on a player's page.
func playPrivately(r *page.Request, id int) error {
	t, err := r.Club.Tournament(r.Ctx, r.Path("id"))
	if err != nil {
		return err
	}
	m, err := t.FindMatch(id)
	if err != nil {
		return err
	}
	sub := submission(r, id)
	change, err := playing.Submit(r.Ctx, r.Club, r.Actor, t.ID, r.Printer, sub)
	if err != nil {
		return err
	}
	back, after := ownPath(r), change.Tournament.Match(id)
	if !after.Open() || len(after.Attempts) > len(m.Attempts) {
		return r.Redirect(back, after.Summary(t.Labels))
	}
	seat := t.Seat(r.Actor, m)
	for _, form := range t.Forms(r.Printer, t.Labels, m, seat) {
		if lines := receiptLines(r, form.Groups); form.ID == sub.Form && lines != nil {
			return r.Render("private-receipt", receiptView{Lines: lines, Back: back})
		}
	}
	if !t.Game.Info().Tables { // the page shows a slip's warnings to both players
		warnAfterMove(r, t, after)
	}
	return r.Redirect(back, locale.M("private.taken"))
}

func submission(r *page.Request, match int) playing.Submission {
	sub := playing.Submission{Match: match, Form: r.Typed("form"), Values: r.Posted()}
	sub.Attempt, _ = strconv.Atoi(r.Typed("attempt")) // none is any
	return sub
}

// receiptLines returns what was typed in the groups that spread points.
func receiptLines(r *page.Request, groups []game.Group) (lines []receiptLine) {
	for _, group := range groups {
		if group.Total == 0 {
			continue
		}
		line := receiptLine{Legend: group.Legend, Fields: group.Fields}
		for _, field := range group.Fields {
			line.Points = append(line.Points, r.Text(group.Prefix+field.Name))
		}
		lines = append(lines, line)
	}
	return lines
}

// warnAfterMove says what is odd about a move. A bout's warnings are about its fighters, and its turn shows them.
func warnAfterMove(r *page.Request, t club.Tournament, m *tournament.Match) {
	if _, narrated := m.Play().(game.Narrated); !narrated {
		r.Warn(t.Warnings(r.Printer, m, t.Seat(r.Actor, m))...)
	}
}
