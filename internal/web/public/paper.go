package public

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// A paperView is a printout of one round.
type paperView struct {
	T     view.PublicTournament
	Title locale.Message
	Round locale.Message
	Lines []view.MatchLine
	Seats []paperSeat
	Slips []paperSlip
}

// A paperSeat tells one entrant where to go.
type paperSeat struct {
	Name, Opponent string
	Facing         view.Army
	Table          int
}

// A paperSlip is a match's result form, to fill in by hand.
type paperSlip struct {
	view.MatchLine
	Rows []paperSlipRow
}

type paperSlipRow struct {
	Field  game.Field
	Filled [2]string
}

func paperOf(r *page.Request, t view.PublicTournament, title locale.Message) (paperView, error) {
	round, err := t.PathRound(r)
	data := paperView{T: t, Title: title, Round: t.RoundTitle(round)}
	for _, list := range t.ListsOf(t.MatchesIn(round)) {
		data.Lines = append(data.Lines, list.Lines...)
	}
	return data, err
}

func printByTable(r *page.Request, t view.PublicTournament) error {
	data, err := paperOf(r, t, locale.M("paper.by_table"))
	if err != nil {
		return err
	}
	return r.Render("paper-tables", data)
}

func printByName(r *page.Request, t view.PublicTournament) error {
	data, err := paperOf(r, t, locale.M("paper.by_name"))
	if err != nil {
		return err
	}
	for _, line := range data.Lines {
		for i, entrant := range line.Sides {
			if entrant != 0 {
				data.Seats = append(data.Seats, paperSeat{Name: line.Names[i], Opponent: line.Names[1-i], Facing: line.Armies[1-i], Table: line.Table})
			}
		}
	}
	names.SortPeople(data.Seats, func(p paperSeat) string { return p.Name })
	return r.Render("paper-names", data)
}

// printSlips lays out the usual fields of the referee's own form, so a slip is
// typed in the order it is read.
func printSlips(r *page.Request, t view.PublicTournament) error {
	data, err := paperOf(r, t, locale.M("paper.slips"))
	if err != nil || !t.Tables() {
		return page.ErrNoPage
	}
	for _, line := range data.Lines {
		forms := t.Forms(r.Printer, t.Labels, line.Match, view.RefereeSeat)
		i := view.SlipAmong(forms)
		if i < 0 {
			continue
		}
		slip, a, b := paperSlip{MatchLine: line}, t.PublicEntrantOf(line.Sides[0]), t.PublicEntrantOf(line.Sides[1])
		for _, field := range forms[i].Groups[0].Fields {
			slip.Rows = append(slip.Rows, paperSlipRow{Field: field, Filled: [2]string{a.Value(field), b.Value(field)}})
		}
		data.Slips = append(data.Slips, slip)
	}
	slices.SortStableFunc(data.Slips, func(a, b paperSlip) int { return cmp.Compare(a.Table, b.Table) }) // they are dealt out along the tables
	return r.Render("paper-slips", data)
}

type paperCardsView struct {
	paperView
	Cards []paperCard
}

type paperCard struct{ Name, Link string }

func printCards(r *page.Request, t view.PublicTournament) error {
	contacts, err := contacts.OfEntrants(r.Ctx, r.Club, r.Actor, t.Tournament)
	if err != nil {
		return err
	}
	data := paperCardsView{paperView: paperView{T: t, Title: locale.M("paper.cards")}}
	for _, contact := range contacts {
		if t.Entrant(t.EntrantOf(contact.ID)).Withdrawn {
			continue
		}
		data.Cards = append(data.Cards, paperCard{Name: contact.Name, Link: r.Absolute(club.PrivatePath(contact.Link))})
	}
	return r.Render("paper-cards", data)
}
