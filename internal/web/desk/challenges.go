package desk

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const challengesPath = "/desk/challenges"

func challengeRoutes() []page.Route {
	const one, ladder = challengesPath + "/{number}", "/desk/ladders/{game}"
	return []page.Route{
		page.Get(page.Organiser, challengesPath, showChallenges),
		page.Get(page.Organiser, one, showChallenge),
		page.Post(page.Organiser, one+"/void", page.WithNumber("number", voidChallenge)).From(showChallenge),
		page.Post(page.Organiser, one+"/redact", page.WithNumber("number", removeRemark)).From(showChallenge),
		page.Post(page.Organiser, ladder, setLadder).From(showChallenges),
		page.Post(page.Organiser, ladder+"/members", changeMember).From(showChallenges),
		page.Get(page.Organiser, playerSettingsPath, showPlayerSettings),
		page.Post(page.Organiser, playerSettingsPath, savePlayerSettings).From(showPlayerSettings),
	}
}

type challengesView struct {
	List    page.List[view.ChallengeLine]
	Ladders []ladders.Ladder // at least one for each game played; its Reach is 0 if it was never opened
	Names   []string
}

// DefaultReach is what the form of a ladder that was never opened offers.
func (challengesView) DefaultReach() int { return ladders.DefaultReach }

func showChallenges(r *page.Request) (err error) {
	var data challengesView
	if data.List, err = view.ListOfChallenges(r, challengesPath); err != nil {
		return err
	}
	if data.Ladders, err = ladders.All(r.Ctx, r.Club); err != nil {
		return err
	}
	for _, gameID := range r.Games.IDs {
		if !slices.ContainsFunc(data.Ladders, func(l ladders.Ladder) bool { return l.Game == gameID }) {
			var unopened ladders.Ladder
			unopened.Game = gameID
			if unopened.GameName, err = r.Club.GameName(r.Ctx, gameID); err != nil {
				return err
			}
			data.Ladders = append(data.Ladders, unopened)
		}
	}
	if data.Names, err = view.PlayerNames(r); err != nil {
		return err
	}
	return r.Render("desk-challenges", data)
}

type challengeView struct {
	view.ChallengeLine
	Path    string
	Summary locale.Message // of its match
	Remarks []challenges.Remark
}

func showChallenge(r *page.Request) error {
	ch, err := view.PathChallenge(r)
	if err != nil {
		return err
	}
	data := challengeView{ChallengeLine: view.ChallengeLineOf(ch), Path: challengesPath + "/" + r.Path("number")}
	if ch.Tournament != "" {
		t, err := r.Club.Tournament(r.Ctx, ch.Tournament)
		if err != nil {
			return err
		}
		data.Summary, data.Remarks = t.Match(1).Summary(t.Labels), challenges.Remarks(t)
	}
	return r.Render("desk-challenge", data)
}

func voidChallenge(r *page.Request, number int) error {
	ch, warnings, err := challenges.Void(r.Ctx, r.Club, r.Actor, number, r.Text("reason"))
	if err != nil {
		return err
	}
	return r.Redirect(challengesPath, append([]locale.Message{challenges.Tell(ch)}, warnings...)...)
}

func removeRemark(r *page.Request, number int) error {
	remark, err := r.Whole("remark", locale.M("cli_column.serial"))
	if err != nil {
		return err
	}
	r.Back = challengesPath + "/" + r.Path("number")
	if err := challenges.RemoveRemark(r.Ctx, r.Club, r.Actor, number, remark, r.Confirmed()); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("challenge.remark_removed"))
}
