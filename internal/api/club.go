package api

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
)

func (s *Server) addClub() {
	read(s, route{id: "get-club", path: "/club", summary: "Get the club's settings"}, (*call).getClub)
	write(s, route{id: "configure-club", path: "/club/settings", summary: "Change the club's settings"}, (*call).configureClub, (*call).getClub)
}

// A Club is the club's own settings.
type Club struct {
	Name            string      `json:"name"`
	Language        string      `json:"language" enum:"fr,en"`
	Zone            string      `json:"zone" doc:"Such as Europe/Paris."`
	Paused          bool        `json:"paused" doc:"Nothing is sent, and nothing closes by itself."`
	Challenges      bool        `json:"challenges" doc:"Players may challenge each other."`
	ChallengeDays   int         `json:"challenge_days" doc:"To answer a challenge, and then to play it."`
	ChallengeBudget game.Budget `json:"challenge_budget" doc:"Of both sides of a challenge to a duel."`
	ChallengePasses int         `json:"challenge_passes" doc:"Of a challenge to a bout."`
	Coach           bool        `json:"coach" doc:"The site offers the coach and the solver."`
	Notices         bool        `json:"notices" doc:"Players are written to about every game, not only about their duels."`
}

func (c *call) getClub(*Wording) (Club, error) {
	s, err := c.club.Settings(c.ctx)
	return Club{
		Name: s.Name, Language: string(s.Language), Zone: s.Zone.String(), Paused: s.Paused, Challenges: s.Challenges,
		ChallengeDays: s.ChallengeDays, ChallengeBudget: cmp.Or(s.ChallengeBudget, c.club.Games().Budgets().Start), Coach: s.Coach, Notices: s.Notices,
		ChallengePasses: s.ChallengePasses,
	}, err
}

// A ClubChange changes the club's settings. What is left out stays as it is.
type ClubChange struct {
	Name            *string `json:"name"`
	Language        *string `json:"language" enum:"fr,en"`
	Zone            *string `json:"zone"`
	Paused          *bool   `json:"paused"`
	Challenges      *bool   `json:"challenges"`
	ChallengeDays   *int    `json:"challenge_days"`
	ChallengeBudget *string `json:"challenge_budget" doc:"Such as 21/18."`
	ChallengePasses *int    `json:"challenge_passes"`
	Coach           *bool   `json:"coach"`
	Notices         *bool   `json:"notices"`
}

func (c *call) configureClub(_ *Wording, body ClubChange) error {
	return c.club.ChangeSettings(c.ctx, c.actor, club.SettingsChange{
		Name: body.Name, Language: body.Language, Zone: body.Zone, Paused: body.Paused, Players: club.PlayerSettingsChange{
			Challenges: body.Challenges, ChallengeDays: typed(body.ChallengeDays), ChallengeBudget: body.ChallengeBudget, Coach: body.Coach, Notices: body.Notices,
			ChallengePasses: typed(body.ChallengePasses),
		},
	})
}
