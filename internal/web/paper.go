package web

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// A paperView is a printout of one round.
type paperView struct {
	T     publicTournament
	Title locale.Message
	Round locale.Message
	Lines []matchLine
	Seats []paperSeat
	Slips []paperSlip
}

// A paperSeat tells one entrant where to go.
type paperSeat struct {
	Name, Opponent string
	Table          int
}

// A paperSlip is a match's result form, to fill in by hand.
type paperSlip struct {
	matchLine
	Rows []paperSlipRow
}

type paperSlipRow struct {
	Field  game.Field
	Filled [2]string
}

func paperOf(v *visit, t publicTournament, title locale.Message) (paperView, error) {
	round, err := t.round(v)
	view := paperView{T: t, Title: title, Round: t.RoundName(round, tournament.Main)}
	for _, list := range t.matchLists(t.MatchesIn(round)) {
		view.Lines = append(view.Lines, list.Lines...)
	}
	return view, err
}

func (s *Server) printByTable(v *visit, t publicTournament) error {
	view, err := paperOf(v, t, locale.M("paper.by_table"))
	if err != nil {
		return err
	}
	return v.render("paper-tables", view)
}

func (s *Server) printByName(v *visit, t publicTournament) error {
	view, err := paperOf(v, t, locale.M("paper.by_name"))
	if err != nil {
		return err
	}
	for _, line := range view.Lines {
		for i, entrant := range line.Sides {
			if entrant != 0 {
				view.Seats = append(view.Seats, paperSeat{Name: line.Names[i], Opponent: line.Names[1-i], Table: line.Table})
			}
		}
	}
	slices.SortFunc(view.Seats, func(a, b paperSeat) int { return names.Compare(a.Name, b.Name) })
	return v.render("paper-names", view)
}

// printSlips lays out the usual fields of the referee's own form, so a slip is
// typed in the order it is read.
func (s *Server) printSlips(v *visit, t publicTournament) error {
	view, err := paperOf(v, t, locale.M("paper.slips"))
	if err != nil || !t.Tables() {
		return errNoPage
	}
	for _, line := range view.Lines {
		forms := t.Forms(v.printer, t.Labels, line.Match, refereeSeat)
		i := slipAmong(forms)
		if i < 0 {
			continue
		}
		slip, a, b := paperSlip{matchLine: line}, t.entrant(line.Sides[0]), t.entrant(line.Sides[1])
		for _, field := range forms[i].Groups[0].Fields {
			slip.Rows = append(slip.Rows, paperSlipRow{Field: field, Filled: [2]string{a.Value(field), b.Value(field)}})
		}
		view.Slips = append(view.Slips, slip)
	}
	return v.render("paper-slips", view)
}

type paperCardsView struct {
	paperView
	Cards     []paperCard
	OnlyLocal bool
}

type paperCard struct{ Name, Link string }

func (s *Server) printCards(v *visit, t publicTournament) error {
	contacts, err := s.club.Contacts(v.ctx, v.actor, t.Tournament)
	if err != nil {
		return err
	}
	view := paperCardsView{paperView: paperView{T: t, Title: locale.M("paper.cards")}, OnlyLocal: v.onlyLocal()}
	for _, contact := range contacts {
		if t.Entrant(t.EntrantOf(contact.ID)).Withdrawn {
			continue
		}
		view.Cards = append(view.Cards, paperCard{Name: contact.Name, Link: v.absolute(club.PrivatePath(contact.Link))})
	}
	return v.render("paper-cards", view)
}
