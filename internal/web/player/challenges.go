package player

import (
	"slices"
	"strconv"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// The private page keeps the latest challenges in sight for a while after they end.
const (
	latestChallenges = 3
	latestLife       = 30 * 24 * time.Hour
)

// An ownChallenge is a challenge as one of its two players sees it. Its URL is its page under their link.
type ownChallenge struct {
	view.ChallengeLine
	Rival    string // the other player's name
	Incoming bool
	Issue    string // where a new challenge is sent
}

func ownChallengeOf(r *page.Request, ch challenges.Challenge) ownChallenge {
	own := ownChallenge{ChallengeLine: view.ChallengeLineOf(ch), Rival: ch.Other(r.Player.ID).Name, Incoming: ch.Opponent.ID == r.Player.ID, Issue: ownPath(r) + "/challenges"}
	own.URL = own.Issue + "/" + strconv.Itoa(ch.ID)
	return own
}

// Over reports whether it was played to its end.
func (ch ownChallenge) Over() bool { return ch.Friendly == tournament.Over }

type ownLadder struct {
	ladders.Ladder
	Rank    int // 0 unless they are on it
	Targets []ladders.Rung
}

// challengesView is the part of the private page that is about challenges.
type challengesView struct {
	Pulse      string
	Challenges []ownChallenge // those that are live
	Latest     page.List[view.ChallengeLine]
	Ladders    []ownLadder
	Games      []page.Option
	Game       string // the one that they played last
	Names      []string
}

func challengesOf(r *page.Request) (data challengesView, err error) {
	live, err := challenges.Live(r.Ctx, r.Club, r.Player.ID)
	if err != nil || len(live) == 0 && !r.Settings.Challenges {
		return data, err
	}
	if data.Pulse, err = pulseOf(r, live); err != nil {
		return data, err
	}
	for _, ch := range live {
		data.Challenges = append(data.Challenges, ownChallengeOf(r, ch))
	}
	latest, err := challenges.Of(r.Ctx, r.Club, r.Player.ID, club.Page{Limit: latestChallenges + len(live)})
	if err != nil {
		return data, err
	}
	for _, ch := range latest {
		if !ch.Live() && r.Club.Now().Sub(ch.Issued) < latestLife {
			data.Latest.Items = append(data.Latest.Items, ownChallengeOf(r, ch).ChallengeLine)
		}
	}
	if !r.Settings.Challenges {
		return data, nil
	}
	return data, data.addOffers(r)
}

// addOffers fills in what a new challenge is made from.
func (data *challengesView) addOffers(r *page.Request) error {
	for _, id := range r.Games.IDs {
		name, err := r.Club.GameName(r.Ctx, id)
		if err != nil {
			return err
		}
		data.Games = append(data.Games, page.Option{Value: id, Label: r.Printer.Say(name)})
	}
	last, err := seasons.Appearances(r.Ctx, r.Club, r.Player.ID, false, club.Page{Limit: 1})
	if err != nil {
		return err
	}
	for _, a := range last {
		data.Game = a.Tournament.Game
	}
	if data.Names, err = view.PlayerNames(r); err != nil {
		return err
	}
	data.Names = slices.DeleteFunc(data.Names, func(name string) bool { return name == r.Player.Name })
	all, err := ladders.All(r.Ctx, r.Club)
	for _, l := range all {
		if l.Open {
			data.Ladders = append(data.Ladders, ownLadder{Ladder: l, Rank: l.RankOf(r.Player.ID), Targets: l.InReach(r.Player.ID)})
		}
	}
	return err
}

// pulseOf returns a stamp that changes whenever one of a player's live challenges
// does. It is taken before the rest of a page is read, so no change is missed.
func pulseOf(r *page.Request, live []challenges.Challenge) (string, error) {
	var beats [][2]int
	for _, ch := range live {
		beat := [2]int{ch.ID}
		if ch.Tournament != "" {
			t, err := r.Club.Tournament(r.Ctx, ch.Tournament)
			if err != nil {
				return "", err
			}
			beat[1] = t.Last().Seq
		}
		beats = append(beats, beat)
	}
	return page.Stamp(beats), nil
}

// sendPulse lets a page ask, cheaply and often, whether it is out of date.
func sendPulse(r *page.Request) error {
	live, err := challenges.Live(r.Ctx, r.Club, r.Player.ID)
	if err != nil {
		return err
	}
	pulse, err := pulseOf(r, live)
	if err != nil {
		return err
	}
	return r.Send("text/plain; charset=utf-8", []byte(pulse))
}

func issueChallenge(r *page.Request) error {
	ch, err := challenges.Issue(r.Ctx, r.Club, r.Actor, challenges.New{Game: r.Text("game"), Opponent: r.Text("opponent"), Ladder: r.Ticked("ladder")})
	if err != nil {
		return err
	}
	return r.Redirect(ownChallengeOf(r, ch).URL)
}

// pathChallenge returns the challenge that the path names, if it is the player's.
func pathChallenge(r *page.Request) (ownChallenge, error) {
	ch, err := view.PathChallenge(r)
	if err == nil && ch.Challenger.ID != r.Player.ID && ch.Opponent.ID != r.Player.ID {
		err = refusal.Forbidden("tournament.not_your_match")
	}
	return ownChallengeOf(r, ch), err
}

func answerChallenge(r *page.Request) error {
	ch, err := pathChallenge(r)
	if err != nil {
		return err
	}
	next := ownPath(r)
	switch r.Typed("answer") {
	case "accept":
		next = ch.URL
		_, err = challenges.Accept(r.Ctx, r.Club, r.Actor, ch.ID)
	case "decline":
		_, err = challenges.Decline(r.Ctx, r.Club, r.Actor, ch.ID, r.Confirmed())
	case "withdraw":
		_, err = challenges.Withdraw(r.Ctx, r.Club, r.Actor, ch.ID)
	default:
		err = errNoChoice
	}
	if err != nil {
		return err
	}
	return r.Redirect(next)
}

// playChallenge makes a move, and leaves it to the challenge's page to tell what came of it.
func playChallenge(r *page.Request) error {
	ch, err := pathChallenge(r)
	if err != nil {
		return err
	}
	if ch.Tournament == "" {
		return refusal.Conflict("challenge.no_match_yet")
	}
	change, err := playing.Submit(r.Ctx, r.Club, r.Actor, ch.Tournament, r.Printer, submission(r, 1))
	if err != nil {
		return err
	}
	t, m := change.Tournament, change.Tournament.Match(1)
	warnAfterMove(r, t, m)
	return r.Redirect(ch.URL + "#next")
}
