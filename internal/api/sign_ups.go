package api

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/signups"
)

func (s *Server) addSignUps() {
	show := (*call).getTournament
	consult(s, inTournament("list-sign-ups", "/sign-ups", "List the sign-ups that wait for the referee, oldest first"), ofTournament((*call).listSignUps))
	write(s, inTournament("open-sign-ups", "/sign-ups/open", "Let players enter by themselves"), (*call).openSignUps, show)
	write(s, inTournament("close-sign-ups", "/sign-ups/close", "Close the sign-ups"), (*call).closeSignUps, show)
	write(s, inTournament("accept-sign-up", "/sign-ups/accept", "Enter someone who waits"), (*call).acceptSignUp, show)
	write(s, inTournament("decline-sign-ups", "/sign-ups/decline", "Forget some sign-ups that wait"), (*call).declineSignUps, show)
}

// A SignUp is one that waits, without its address, its sheet or its columns.
type SignUp struct {
	ID      int       `json:"id"`
	At      time.Time `json:"at"`
	Name    string    `json:"name"`
	Members []string  `json:"members,omitempty" doc:"The players of a pair."`
	Club    string    `json:"club,omitempty"`
	Reason  string    `json:"reason" enum:"full,known,address" doc:"There is no place left, or the name or the address is already a player's."`
}

func (c *call) listSignUps(p *TournamentListParams, t club.Tournament) (page Page[SignUp], err error) {
	state, err := signups.Of(c.ctx, c.club, c.actor, t)
	return pageAmong(c, p.Paging, state.Waiting, func(a club.Application) SignUp {
		return SignUp{ID: a.ID, At: a.At, Name: a.Name, Members: a.Members, Club: a.Club, Reason: a.Reason}
	}), err
}

// Places are how many entrants a tournament takes.
type Places struct {
	Places int `json:"places" required:"true"`
}

func (c *call) openSignUps(p *TournamentParams, body Places) error {
	return signups.Open(c.ctx, c.club, c.actor, p.ID, body.Places)
}

func (c *call) closeSignUps(p *TournamentParams, _ nothing) error {
	return signups.Close(c.ctx, c.club, c.actor, p.ID)
}

// An Admission names a sign-up.
type Admission struct {
	ID          int  `json:"id" required:"true"`
	WithAddress bool `json:"with_address" doc:"Take the address that was typed too. Mail from and to it then stands for the player."`
}

func (c *call) acceptSignUp(p *TournamentParams, body Admission) error {
	return c.changed(signups.Accept(c.ctx, c.club, c.actor, p.ID, body.ID, body.WithAddress))
}

// Rejections name sign-ups.
type Rejections struct {
	IDs []int `json:"ids" required:"true"`
}

func (c *call) declineSignUps(p *TournamentParams, body Rejections) error {
	return signups.Decline(c.ctx, c.club, c.actor, p.ID, body.IDs...)
}
