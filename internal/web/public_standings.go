package web

import (
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A standingLine is an entrant's row in the standings.
type standingLine struct {
	tournament.Standing
	Who       publicEntrant
	TieBreaks []tieBreakFigure
	Behind    locale.Message // why the row is below one on equal points
	Stage     locale.Message // how far it went in a knockout
}

type tieBreakFigure struct {
	Text     string
	Decisive bool
}

func (t publicTournament) standingLines(p *locale.Printer) []standingLine {
	if !t.Started() {
		return nil
	}
	standings := t.Standings()
	lines := make([]standingLine, len(standings))
	for i, row := range standings {
		line := standingLine{Standing: row, Who: t.entrant(row.Entrant)}
		for j, figure := range row.Figures {
			shown := tieBreakFigure{Text: "–", Decisive: t.Settings.TieBreaks[j] == row.PartedBy}
			if figure.Over != 0 {
				shown.Text = p.Decimal(figure.Float(), 2)
			}
			line.TieBreaks = append(line.TieBreaks, shown)
		}
		if row.PartedBy != "" {
			line.Behind = locale.M("public.behind", locale.Text("name", lines[i-1].Who.Name), locale.Sub("tie_break", row.PartedBy.Name()))
		}
		if t.Knockout() {
			line.Stage = t.RoundName(row.Reached, tournament.Main)
		}
		lines[i] = line
	}
	return lines
}

type standingsView struct {
	T     publicTournament
	Lines []standingLine
}

func (s *Server) showStandings(v *visit, t publicTournament) error {
	return v.render("public-standings", standingsView{T: t, Lines: t.standingLines(v.printer)})
}
