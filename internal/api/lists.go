package api

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// addLists adds army lists. No answer, whatever its token, holds one that is hidden.
func (s *Server) addLists() {
	show := (*call).getTournament
	read(s, inTournament("list-army-lists", "/lists", "List the army lists, once they are public"), ofTournament((*call).listArmyLists))
	write(s, route{id: "hand-in-list", path: tournamentPath + "/lists", summary: "Hand in an army list, as a text", players: true}, (*call).handInList, show)
	write(s, inTournament("ask-for-lists", "/lists/ask", "Ask for army lists, and hide them and the armies"), (*call).askForLists, show)
	write(s, inTournament("review-list", "/lists/review", "Accept an army list, or return it"), (*call).reviewList, show)
	write(s, inTournament("reveal-lists", "/lists/reveal", "Make the lists and the armies public, for good"), (*call).revealLists, show)
}

// An ArmyList is an entrant's.
type ArmyList struct {
	Name string `json:"name" doc:"Whose it is. A player who hands in their own may leave it out."`
	Text string `json:"text" required:"true" doc:"In an answer it is empty for a PDF, which is on the site."`
}

func (c *call) listArmyLists(p *TournamentListParams, t club.Tournament) (page Page[ArmyList], err error) {
	public, err := registration.PublicLists(c.ctx, c.club, t)
	var owners []*tournament.Entrant
	for _, e := range t.Entrants() {
		if public[e.Number].Stands() {
			owners = append(owners, e)
		}
	}
	return pageAmong(c, p.Paging, owners, func(e *tournament.Entrant) ArmyList {
		return ArmyList{Name: t.Name(e.Number), Text: public[e.Number].Text}
	}), err
}

func (c *call) handInList(p *TournamentParams, body ArmyList) error {
	t, err := c.club.Tournament(c.ctx, p.ID)
	if err != nil {
		return err
	}
	entrant := t.EntrantOf(c.actor.Player())
	if body.Name != "" || c.actor.Referee() {
		if entrant, err = t.Find(body.Name); err != nil {
			return err
		}
	}
	if entrant == 0 {
		return refusal.Forbidden("club.not_entered")
	}
	return registration.HandIn(c.ctx, c.club, c.actor, p.ID, entrant, []byte(body.Text))
}

// A ListCall may set when lists are due.
type ListCall struct {
	Deadline time.Time `json:"deadline"`
}

func (c *call) askForLists(p *TournamentParams, body ListCall) error {
	return registration.AskForLists(c.ctx, c.club, c.actor, p.ID, body.Deadline)
}

// A ListReview is the referee's word on a list.
type ListReview struct {
	Name     string `json:"name" required:"true"`
	Accept   bool   `json:"accept" doc:"Otherwise it is returned."`
	Reason   string `json:"reason" doc:"Needed to return it. Only the entrant and the referee read it."`
	Revision int64  `json:"revision" doc:"The register's list_revision as you last saw it. If that has changed, the review is refused."`
}

func (c *call) reviewList(p *TournamentParams, body ListReview) error {
	_, entrants, err := c.entrants(p.ID, body.Name)
	if err != nil {
		return err
	}
	return registration.Review(c.ctx, c.club, c.actor, p.ID, entrants[0], registration.Verdict{Accept: body.Accept, Reason: body.Reason, Seen: body.Revision})
}

func (c *call) revealLists(p *TournamentParams, body Agreement) error {
	return registration.Reveal(c.ctx, c.club, c.actor, p.ID, body.Confirm)
}
