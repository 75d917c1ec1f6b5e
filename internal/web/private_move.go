package web

import (
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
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
func (s *Server) playPrivately(v *visit) error {
	id, err := v.pathNumber("match")
	if err != nil {
		return err
	}
	t, err := s.club.Tournament(v.ctx, v.path("id"))
	if err != nil {
		return err
	}
	m, err := t.FindMatch(id)
	if err != nil {
		return err
	}
	sub := club.Submission{Match: id, Form: v.typed("form"), Values: v.posted()}
	sub.Attempt, _ = strconv.Atoi(v.typed("attempt")) // none is any
	change, err := s.club.Submit(v.ctx, v.actor, t.ID, v.printer, sub)
	if err != nil {
		return err
	}
	back, after := club.PrivatePath(v.path("token")), change.Tournament.Match(id)
	if !after.Open() || len(after.Attempts) > len(m.Attempts) {
		return v.redirect(back, after.Summary(t.Labels))
	}
	seat := t.Seat(v.actor, m)
	for _, form := range t.Forms(v.printer, t.Labels, m, seat) {
		if lines := v.receiptLines(form.Groups); form.ID == sub.Form && lines != nil {
			return v.render("private-receipt", receiptView{Lines: lines, Back: back})
		}
	}
	v.warn(after.Play().Warnings(t.View(v.printer, t.Labels, after, seat))...)
	return v.redirect(back, locale.M("private.taken"))
}

// receiptLines returns what was typed in the groups that spread points.
func (v *visit) receiptLines(groups []game.Group) (lines []receiptLine) {
	for _, group := range groups {
		if group.Total == 0 {
			continue
		}
		line := receiptLine{Legend: group.Legend, Fields: group.Fields}
		for _, field := range group.Fields {
			line.Points = append(line.Points, v.text(group.Prefix+field.Name))
		}
		lines = append(lines, line)
	}
	return lines
}
