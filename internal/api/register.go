package api

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/column"
)

// addRegister adds the organiser's columns and accounts. No answer, whatever its token, holds a private cell.
func (s *Server) addRegister() {
	show := ofTournament((*call).listColumns)
	read(s, inTournament("list-columns", "/columns", "List the columns that are public or asked at sign-up; with an API token, all"), ofTournament((*call).listColumns))
	write(s, inTournament("save-column", "/columns", "Add a column, or replace the one of that name"), (*call).saveColumn, show)
	write(s, inTournament("remove-column", "/columns/remove", "Remove a column, with its cells"), (*call).removeColumn, show)
	consult(s, inTournament("list-register", "/register", "List who has paid, and where each list stands"), ofTournament((*call).listRegister))
	write(s, inTournament("mark-paid", "/paid", "Note that an entrant has paid all that is due"), (*call).markPaid, (*call).getTournament)
}

// An EntrantColumn is one thing noted of each entrant.
type EntrantColumn struct {
	Name    string      `json:"name" required:"true"`
	Kind    column.Kind `json:"kind" required:"true" enum:"text,choice,yes-no,amount"`
	Choices []string    `json:"choices,omitempty"`
	Public  bool        `json:"public" doc:"Anyone may read its cells."`
	Asked   bool        `json:"asked" doc:"Players fill it in when they sign up."`
}

func (c *call) listColumns(_ *TournamentParams, t club.Tournament) (Page[EntrantColumn], error) {
	shown := t.Columns().Where(func(one column.Column) bool { return one.Public || one.Asked || c.actor.Referee() })
	return Page[EntrantColumn]{Items: mapped(shown, func(one column.Column) EntrantColumn { return EntrantColumn(one) })}, nil
}

func (c *call) saveColumn(p *TournamentParams, body EntrantColumn) error {
	return registration.SaveColumn(c.ctx, c.club, c.actor, p.ID, column.Column(body))
}

// A ColumnRemoval names a column.
type ColumnRemoval struct {
	Name string `json:"name" required:"true"`
	Agreement
}

func (c *call) removeColumn(p *TournamentParams, body ColumnRemoval) error {
	return registration.RemoveColumn(c.ctx, c.club, c.actor, p.ID, body.Name, body.Confirm)
}

// A RegisterLine is what an entrant still has to do.
type RegisterLine struct {
	Name      string `json:"name"`
	Withdrawn bool   `json:"withdrawn"`
	Unpaid    bool   `json:"unpaid"`
	List      string `json:"list,omitempty" enum:"handed-in,accepted,returned"`
	Revision  int64  `json:"list_revision,omitempty" doc:"It changes whenever another list is handed in."`
}

func (c *call) listRegister(p *TournamentListParams, t club.Tournament) (page Page[RegisterLine], err error) {
	register, err := registration.RegisterOf(c.ctx, c.club, c.actor, t)
	return pageAmong(c, p.Paging, register.Lines, func(l registration.Line) RegisterLine {
		return RegisterLine{Name: l.Name, Withdrawn: l.Withdrawn, Unpaid: l.Unpaid, List: string(l.List.State), Revision: l.List.Revision}
	}), err
}

// A Payment names who has paid.
type Payment struct {
	Name string `json:"name" required:"true"`
}

func (c *call) markPaid(p *TournamentParams, body Payment) error {
	_, entrants, err := c.entrants(p.ID, body.Name)
	if err != nil {
		return err
	}
	return registration.MarkPaid(c.ctx, c.club, c.actor, p.ID, entrants[0])
}
