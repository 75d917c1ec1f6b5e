package api

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/refusal"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/holds"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

func (s *Server) addTournamentActions() {
	show := (*call).getTournament
	write(s, route{id: "create-tournament", path: "/tournaments", summary: "Create a tournament", creates: true}, (*call).createTournament, (*call).newTournament)
	write(s, route{id: "copy-tournament", path: tournamentPath + "/copy", creates: true,
		summary: "Create a tournament with this one's settings, columns, place and fee"}, (*call).copyTournament,
		func(c *call, p *TournamentParams) (Tournament, error) { return c.newTournament(&p.Wording) })
	write(s, inTournament("delete-tournament", "/delete", "Delete a tournament in which nothing has been played"), (*call).deleteTournament,
		func(_ *call, p *TournamentParams) (Deleted, error) { return Deleted{ID: p.ID}, nil })
	write(s, inTournament("enter", "/enter", "Add entrants, all or none"), (*call).enter, show)
	write(s, inTournament("withdraw", "/withdraw", "Withdraw an entrant"), (*call).withdraw, show)
	write(s, inTournament("draw", "/draw", "Open every match that can now be played"), (*call).draw, show)
	write(s, inTournament("close-matches", "/close", "Act as if every open match's deadline had come"), (*call).closeMatches, show)
	write(s, inTournament("undo", "/undo", "Take back the last step"), (*call).undo, show)
	write(s, inTournament("resume", "/resume", "Let automatic running go on after an undo"), (*call).resume, show)
}

// A NewTournament is a tournament to create. Settings that are left out are the
// usual ones for its game and grade.
type NewTournament struct {
	ID     string `json:"id" doc:"Made from the title if left out."`
	Title  string `json:"title"`
	Game   string `json:"game" required:"true"`
	Season string `json:"season" doc:"A season's ID. The season is made on first use."`
	terms.SettingsChange
	Entrants []Entry  `json:"entrants"`
	From     []string `json:"from" doc:"For a final: the IDs of finished tournaments, whose best enter first, seeded by their rank."`
	Top      int      `json:"top" doc:"With from, how many go through from each tournament, or from each of its pools."`
	Pick     []string `json:"pick" doc:"With from, who goes through where the cut falls within a shared rank. A lot fills the places left."`
}

// An Entry is someone to enter. What is left out is taken from what the club knows.
type Entry struct {
	Name     string      `json:"name" required:"true" doc:"A name that the club does not know makes a new player."`
	Email    string      `json:"email" doc:"Added to the player's addresses, and never given back."`
	Language string      `json:"language" enum:"fr,en" doc:"Of their mail."`
	Club     string      `json:"club"`
	Sheet    game.Values `json:"sheet" doc:"By the names in the game's sheet."`
	Members  []string    `json:"members" doc:"The players of a pair or a team that plays as one."`
	Columns  game.Values `json:"columns" doc:"By the names of the organiser's columns, such as team. Private ones are never given back."`
}

func (e Entry) entry() club.Entry {
	return club.Entry{Name: e.Name, Addresses: []string{e.Email}, Language: e.Language, Club: e.Club, Sheet: e.Sheet, Members: e.Members, Cells: e.Columns}
}

func (c *call) createTournament(_ *Wording, n NewTournament) error {
	return c.changed(c.club.CreateTournament(c.ctx, c.actor, club.NewTournament{
		ID: n.ID, Title: n.Title, Season: n.Season, Game: n.Game, Settings: n.SettingsChange, Entries: mapped(n.Entrants, Entry.entry),
		From: n.From, Top: n.Top, Picks: n.Pick,
	}))
}

func (c *call) newTournament(_ *Wording) (Tournament, error) {
	if c.done.id == "" { // a receipt loses the ID with the tournament
		return Tournament{}, refusal.NotFound("token.since_deleted")
	}
	c.created("tournaments", c.done.id)
	return c.getTournament(&TournamentParams{ID: c.done.id})
}

// A Sequel names a copy, which has no entrant and no date.
type Sequel struct {
	ID     string `json:"id" doc:"Made from the title if left out."`
	Title  string `json:"title" doc:"By default, the same."`
	Season string `json:"season" doc:"By default, none."`
}

func (c *call) copyTournament(p *TournamentParams, body Sequel) error {
	return c.changed(registration.Copy(c.ctx, c.club, c.actor, p.ID, registration.Sequel(body)))
}

// Deleted names what is no more.
type Deleted struct {
	ID string `json:"id"`
}

func (c *call) deleteTournament(p *TournamentParams, body Agreement) error {
	return registration.Delete(c.ctx, c.club, c.actor, p.ID, body.Confirm)
}

// Entries are people to enter.
type Entries struct {
	Entrants []Entry `json:"entrants" required:"true"`
}

func (c *call) enter(p *TournamentParams, body Entries) error {
	return c.changed(refereeing.Enter(c.ctx, c.club, c.actor, p.ID, mapped(body.Entrants, Entry.entry)...))
}

// A Withdrawal names who leaves.
type Withdrawal struct {
	Name string `json:"name" required:"true"`
}

func (c *call) withdraw(p *TournamentParams, body Withdrawal) error {
	_, entrants, err := c.entrants(p.ID, body.Name)
	if err != nil {
		return err
	}
	return c.changed(refereeing.Withdraw(c.ctx, c.club, c.actor, p.ID, entrants...))
}

// A Draw may set a deadline.
type Draw struct {
	Deadline time.Time `json:"deadline" doc:"By default, the one that the settings give."`
}

func (c *call) draw(p *TournamentParams, body Draw) error {
	return c.changed(refereeing.Draw(c.ctx, c.club, c.actor, p.ID, body.Deadline))
}

func (c *call) closeMatches(p *TournamentParams, _ nothing) error {
	return c.changed(holds.Close(c.ctx, c.club, c.actor, p.ID))
}

// An Undo may say which step it means.
type Undo struct {
	Step int `json:"step" doc:"The tournament's undoable_step as you last saw it. If that has changed, nothing is undone."`
}

func (c *call) undo(p *TournamentParams, body Undo) error {
	return c.changed(refereeing.Undo(c.ctx, c.club, c.actor, p.ID, body.Step))
}

func (c *call) resume(p *TournamentParams, _ nothing) error {
	return c.changed(refereeing.Resume(c.ctx, c.club, c.actor, p.ID))
}
