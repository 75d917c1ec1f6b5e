package store

import (
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// Settings are the club's own.
type Settings struct {
	Name     string
	Language locale.Language
	Zone     string // an IANA name
	Paused   bool   // no mail moves and no deadline closes
	Logo     string // its file name, or ""; see [Tx.SaveLogo]
	Games    string // the IDs of those that it says it plays, separated by spaces
	PlayerSettings
}

// PlayerSettings say what a club lets its players do, and what it tells them.
type PlayerSettings struct {
	Challenges      bool        // players may challenge each other
	ChallengeDays   int         // to answer a challenge, and then to play it
	ChallengeBudget game.Budget // of both sides of a challenge; zero for the starting one
	ChallengePasses int         // of a challenge to a bout
	Coach           bool        // the site offers the coach and the solver
	Notices         bool        // players are written to about every game, not only about their duels
}

// Settings returns the club's settings. The writes of a group read them once, unless one changes them.
func (t *Tx) Settings() (Settings, error) {
	if t.settings != nil {
		return *t.settings, nil
	}
	settings, err := one(t, func(s *Settings) []any {
		return []any{&s.Name, &s.Language, &s.Zone, &s.Paused, &s.Logo, &s.Games, &s.Challenges, &s.ChallengeDays, asText{&s.ChallengeBudget}, &s.Coach, &s.Notices, &s.ChallengePasses}
	}, `SELECT name, language, zone, paused, logo, games, challenges, challenge_days, challenge_budget, coach, notices, challenge_passes FROM club`)
	if err == nil && t.group != 0 {
		t.settings = &settings
	}
	return settings, err
}

// SaveSettings replaces the club's settings.
func (t *Tx) SaveSettings(s Settings) error {
	t.settings = nil
	return t.exec(`UPDATE club SET name = $1, language = $2, zone = $3, paused = $4,
		challenges = $5, challenge_days = $6, challenge_budget = $7, coach = $8, notices = $9, games = $10, challenge_passes = $11`,
		s.Name, string(s.Language), s.Zone, s.Paused, s.Challenges, s.ChallengeDays, s.ChallengeBudget.String(), s.Coach, s.Notices, s.Games, s.ChallengePasses)
}

// GamesInUse returns those of some games that have an open ladder, or a tournament or a friendly that was not called off.
func (t *Tx) GamesInUse(ids []string) ([]string, error) {
	args := []any{string(tournament.CalledOff)}
	rows := bind(&args, "(?)", ids...)
	return all(t, itself[string], `SELECT column1 FROM (VALUES `+rows+`) AS games
		WHERE COALESCE((SELECT 1 FROM tournaments WHERE game = column1 AND state <> $1 LIMIT 1), (SELECT 1 FROM ladders WHERE game = column1 AND open)) = 1`, args...)
}

// LanguageChosen reports whether somebody has set the club's language.
func (t *Tx) LanguageChosen() (bool, error) {
	return one(t, itself[bool], `SELECT language_chosen FROM club`)
}

// MarkLanguageChosen records that somebody has. It writes only the first time.
func (t *Tx) MarkLanguageChosen() error {
	if chosen, err := t.LanguageChosen(); chosen || err != nil {
		return err
	}
	return t.exec(`UPDATE club SET language_chosen = TRUE`)
}
