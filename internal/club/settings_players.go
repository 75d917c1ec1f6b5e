package club

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// PlayerSettings say what a club lets its players do, and what it tells them.
type PlayerSettings = store.PlayerSettings

// A PlayerSettingsChange holds new [PlayerSettings] as they were typed. A nil field stays as it is.
type PlayerSettingsChange struct {
	Challenges, Coach, Notices                      *bool
	ChallengeDays, ChallengeBudget, ChallengePasses *string
}

func (change PlayerSettingsChange) onto(s PlayerSettings, budgets game.BudgetRules) (PlayerSettings, error) {
	s.Challenges = *cmp.Or(change.Challenges, &s.Challenges)
	s.Coach = *cmp.Or(change.Coach, &s.Coach)
	s.Notices = *cmp.Or(change.Notices, &s.Notices)
	if change.ChallengeDays != nil {
		days, err := game.Field{Name: "challenge_days", Kind: game.Whole, Min: 1, Max: 365, Required: true}.Read(*change.ChallengeDays)
		if err != nil {
			return s, err
		}
		s.ChallengeDays, _ = strconv.Atoi(days) // it was read as a whole number
	}
	if change.ChallengePasses != nil {
		passes, err := game.Field{Name: "challenge_passes", Kind: game.Whole, Min: 1, Max: 100, Default: strconv.Itoa(s.ChallengePasses)}.Read(*change.ChallengePasses)
		if err != nil {
			return s, err
		}
		s.ChallengePasses, _ = strconv.Atoi(passes) // likewise
	}
	if typed := change.ChallengeBudget; typed != nil {
		text := cmp.Or(strings.ReplaceAll(*typed, " ", ""), budgets.Start.String())
		if err := s.ChallengeBudget.UnmarshalText([]byte(text)); err != nil || !budgets.Allow(s.ChallengeBudget) {
			return s, refusal.Invalid("duel_refusal.budget", locale.Excerpt("text", *typed),
				locale.Int("min", budgets.Min), locale.Decimal("max", float64(budgets.Max), 0)).In("challenge_budget")
		}
		if s.ChallengeBudget == budgets.Start {
			s.ChallengeBudget = game.Budget{}
		}
	}
	return s, nil
}
