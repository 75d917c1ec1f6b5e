package web

import (
	"net/url"
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
)

// columnRows is how many lines of a column can be read from the back of a hall.
// A slide has two columns; projector.css is sized for both figures.
const columnRows = 12

type projectorView struct {
	T      publicTournament
	Slides []slide
	Link   string // to the tournament's page, if a phone could follow it
}

type slide struct {
	Title     locale.Message
	Matches   [][]matchLine
	Standings [][]standingLine
}

// slideColumns cuts lines into slides of one or two balanced columns.
func slideColumns[T any](lines []T) (slides [][][]T) {
	for part := range slices.Chunk(lines, 2*columnRows) {
		height := len(part)
		if height > columnRows {
			height = (height + 1) / 2
		}
		slides = append(slides, slices.Collect(slices.Chunk(part, height)))
	}
	return slides
}

func (s *Server) showProjector(v *visit, t publicTournament) error {
	view := projectorView{T: t}
	if !v.onlyLocal() {
		view.Link = v.absolute("/t/" + url.PathEscape(t.ID))
	}
	if !t.Finished() {
		for _, list := range t.matchLists(t.currentMatches()) {
			for _, columns := range slideColumns(list.Lines) {
				view.Slides = append(view.Slides, slide{Title: list.Title, Matches: columns})
			}
		}
	}
	if !t.inFirstRound() {
		for _, columns := range slideColumns(t.standingLines(v.printer)) {
			view.Slides = append(view.Slides, slide{Title: t.StandingsTitle(), Standings: columns})
		}
	}
	return v.render("projector", view)
}
