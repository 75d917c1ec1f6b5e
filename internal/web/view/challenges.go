package view

import (
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A ChallengeLine is a challenge as lists show it, for the part "challenge-list".
type ChallengeLine struct {
	challenges.Challenge
	Told   locale.Message
	Status locale.Message
	Why    locale.Message // it is void
	URL    string         // "" if it leads nowhere
}

// ChallengeLineOf words a challenge, which leads to its match if it has one.
func ChallengeLineOf(ch challenges.Challenge) ChallengeLine {
	line := ChallengeLine{Challenge: ch, Told: challenges.Tell(ch), Why: challenges.WhyVoid(ch), Status: locale.M("challenge.state_" + string(ch.State))}
	if ch.Friendly == tournament.Over {
		line.Status = locale.M("challenge.played")
	}
	if ch.Tournament != "" {
		line.URL = friendlyURL(ch.Tournament)
	}
	return line
}

// ListOfChallenges returns the page that the request asks for. Unless base is "", each leads to its own page below it.
func ListOfChallenges(r *page.Request, base string) (list page.List[ChallengeLine], err error) {
	window, err := challenges.List(r.Ctx, r.Club, r.Window())
	window, list.Pager = page.Paged(r, window)
	for _, ch := range window {
		line := ChallengeLineOf(ch)
		if base != "" {
			line.URL = base + "/" + strconv.Itoa(ch.ID)
		}
		list.Items = append(list.Items, line)
	}
	return list, err
}

// PathChallenge returns the challenge that the path names.
func PathChallenge(r *page.Request) (challenges.Challenge, error) {
	number, err := r.PathNumber("number")
	if err != nil {
		return challenges.Challenge{}, err
	}
	return challenges.Find(r.Ctx, r.Club, number)
}
