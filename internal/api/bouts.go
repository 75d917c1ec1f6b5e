package api

import (
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/rules/bout"
)

const boutPath = "/bouts/{number}"

func (s *Server) addBouts() {
	show := (*call).getBout
	read(s, route{id: "list-bouts", path: "/bouts", summary: "List friendly bouts, newest first"}, (*call).listBouts)
	read(s, route{id: "get-bout", path: boutPath, summary: "Get a friendly bout and its report"}, (*call).getBout)
	write(s, route{id: "open-bout", path: "/bouts", summary: "Open a friendly bout, which seals its seed", creates: true}, (*call).openBout, (*call).newBout)
	write(s, route{id: "add-word", path: boutPath + "/word", summary: "Mix a fighter's word into the dice", players: true, results: true}, (*call).addWord, show)
	write(s, route{id: "roll-bout", path: boutPath + "/roll", summary: "Roll a friendly bout", results: true}, (*call).rollBout, show)
	write(s, route{id: "void-bout", path: boutPath + "/void", summary: "Void a friendly bout, and its wounds"}, (*call).voidBout, show)
}

// ReportParams say how a report is written.
type ReportParams struct {
	Wording
	Markup
}

// BoutParams name a friendly bout.
type BoutParams struct {
	ReportParams
	Number int `path:"number" minimum:"1"`
}

func (p *BoutParams) ref() fighters.BoutRef { return fighters.BoutRef{Friendly: p.Number} }

// A BoutDetail is a bout with its post.
type BoutDetail struct {
	jsonapi.Bout
	Open    bool   `json:"open" doc:"Dice are still to be rolled."`
	Summary string `json:"summary" doc:"How it stands, in a sentence."`
	Reported
	Notices []string `json:"notices,omitempty" doc:"After a write, what the referee should know of."`
}

func (c *call) listBouts(p *ListParams) (Page[jsonapi.Bout], error) {
	rows, err := fighters.Friendlies(c.ctx, c.club, p.window())
	return pageOf(c, p.Paging, rows, jsonapi.BoutOf), err
}

func (c *call) getBout(p *BoutParams) (BoutDetail, error) {
	b, err := fighters.FindBout(c.ctx, c.club, p.ref())
	if err != nil {
		return BoutDetail{}, err
	}
	return BoutDetail{Bout: jsonapi.BoutOf(b), Open: b.Open(), Summary: c.p.Say(b.Outcome()), Reported: p.report(b.Post(c.p)), Notices: c.notices()}, nil
}

func (c *call) boutChanged(done fighters.BoutChange, err error) error {
	return c.changed(club.Change{Tournament: done.Tournament, Notices: done.Notices}, err)
}

// A NewBout is a friendly bout to open.
type NewBout struct {
	A        Fighter        `json:"a" required:"true"`
	B        Fighter        `json:"b" required:"true"`
	Options  game.Values    `json:"options" doc:"By the names in the options of the game bout."`
	Date     bout.Date      `json:"date"`
	Rulebook *game.Rulebook `json:"rulebook" doc:"As for a tournament."`
	Roll     bool           `json:"roll" doc:"Roll it at once. Otherwise it is only announced, so that the fighters can add their words."`
}

// A Fighter is one side of a [NewBout].
type Fighter struct {
	Name  string      `json:"name" required:"true"`
	Sheet game.Values `json:"sheet" doc:"Needed for a fighter whom the club does not know. The club keeps it."`
}

func (c *call) openBout(_ *ReportParams, body NewBout) error {
	n := fighters.NewFriendly{Options: body.Options, Date: body.Date, Rulebook: body.Rulebook}
	for i, f := range [2]Fighter{body.A, body.B} {
		n.Fighters[i] = club.Entry{Name: f.Name, Sheet: f.Sheet}
	}
	if body.Roll {
		n.Move = bouts.Roll{}
	}
	return c.boutChanged(fighters.OpenFriendly(c.ctx, c.club, c.actor, n))
}

func (c *call) newBout(p *ReportParams) (BoutDetail, error) {
	number := club.FriendlyNumber(bouts.ID, c.done.id)
	c.created("bouts", strconv.Itoa(number))
	return c.getBout(&BoutParams{ReportParams: *p, Number: number})
}

// A Word is a fighter's say in the dice.
type Word struct {
	Name string `json:"name" doc:"Whose it is. A player may leave it out."`
	Word string `json:"word" required:"true"`
}

func (c *call) addWord(p *BoutParams, body Word) error {
	b, err := fighters.FindBout(c.ctx, c.club, p.ref())
	if err != nil {
		return err
	}
	return c.play(b.Tournament.ID, b.Match.ID, Guards{}, false, func(t club.Tournament, m *tournament.Match) (game.Move, error) {
		side, err := c.side(t, m, body.Name)
		return bouts.Word{Side: side, Word: body.Word}, err
	})
}

// A Roll says how far to roll.
type Roll struct {
	Through int `json:"through" minimum:"0" doc:"The last pass to roll. By default, all of them."`
}

func (c *call) rollBout(p *BoutParams, body Roll) error {
	return c.boutChanged(fighters.PlayBout(c.ctx, c.club, c.actor, p.ref(), func(fighters.Bout) (game.Move, error) { return bouts.Roll{Through: body.Through}, nil }))
}

// A Voiding gives its reason.
type Voiding struct {
	Reason string `json:"reason" required:"true" doc:"It is public."`
}

func (c *call) voidBout(p *BoutParams, body Voiding) error {
	return c.boutChanged(fighters.VoidFriendly(c.ctx, c.club, c.actor, p.Number, body.Reason))
}
