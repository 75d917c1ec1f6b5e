package jsonapi

import (
	"encoding/json"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/club/rulebooks"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/groups"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// A Listing is a tournament in a list.
type Listing struct {
	ID       string           `json:"id"`
	Title    string           `json:"title"`
	Game     string           `json:"game"`
	Format   terms.Format     `json:"format"`
	Season   string           `json:"season,omitempty"`
	State    tournament.State `json:"state"`
	Entrants int              `json:"entrants"`
}

// ListingOf describes a tournament in a list.
func ListingOf(t club.Summary) Listing {
	return Listing{ID: t.ID, Title: t.Title, Game: t.Game, Format: t.Format, Season: t.Season, State: t.State, Entrants: t.Entrants}
}

// A Match is a match with every entry of the journal that is about it and in force.
type Match struct {
	record.Match
	Entries []json.RawMessage `json:"entries"`
}

// MatchesOf describes some of a tournament's matches.
func MatchesOf(t club.Tournament, matches ...*tournament.Match) []Match {
	described, byID := make([]Match, len(matches)), map[int][]*Match{}
	for i, m := range matches {
		described[i] = Match{Match: record.MatchOf(m, t.Labels), Entries: []json.RawMessage{}}
		byID[m.ID] = append(byID[m.ID], &described[i])
	}
	for entry := range t.InForce() {
		for _, m := range byID[entry.Match] {
			m.Entries = append(m.Entries, entry.JSON())
		}
	}
	return described
}

// A Bout is a friendly or a tournament's bout, with every die.
type Bout struct {
	Number     int       `json:"number,omitempty"` // of a friendly
	Tournament string    `json:"tournament"`
	Match      int       `json:"match"`
	Names      [2]string `json:"names"`
	Voided     bool      `json:"voided"`
	bouts.Account
}

// BoutOf describes a bout. None of its lists is null.
func BoutOf(b fighters.Bout) Bout {
	account := b.Account
	account.Result.Passes = append([]bout.Pass{}, account.Result.Passes...)
	for i, carried := range account.Carried {
		account.Carried[i] = append([]bout.Injury{}, carried...)
	}
	return Bout{Number: b.Number, Tournament: b.Tournament.ID, Match: b.Match.ID, Names: b.Names, Voided: b.Voided(), Account: account}
}

// A Season is a season's table.
type Season struct {
	ID        string           `json:"id"`
	Title     string           `json:"title"`
	Standings []SeasonStanding `json:"standings"`
}

// A SeasonStanding is a player's points, and their budget for the next tournament.
type SeasonStanding struct {
	Rank        int     `json:"rank"`
	Name        string  `json:"name"`
	Points      int     `json:"points"` // rounded
	Attack      int     `json:"attack"`
	Defence     int     `json:"defence"`
	ExactPoints float64 `json:"exact_points"`
}

// SeasonOf describes a season.
func SeasonOf(s seasons.Table) Season {
	season := Season{ID: s.ID, Title: s.Title, Standings: make([]SeasonStanding, len(s.Rows))}
	for i, r := range s.Rows {
		season.Standings[i] = SeasonStanding{Rank: r.Rank, Name: r.Name, Points: r.Points.Round(), ExactPoints: r.Points.Float(), Attack: r.Budget.Attack, Defence: r.Budget.Defence}
	}
	return season
}

// A Team is the entrants who have one value in a column, with the sum of their points.
type Team struct {
	Rank        int      `json:"rank"`
	Name        string   `json:"name"`
	Points      int      `json:"points"` // rounded
	ExactPoints float64  `json:"exact_points"`
	Members     []string `json:"members"` // best first
}

// TeamsOf ranks a tournament's teams. It has none unless a public column says who is in which.
func TeamsOf(t club.Tournament) (teams []Team) {
	for _, g := range groups.By(t.Tournament, t.Labels, column.Team) {
		team := Team{Rank: g.Rank, Name: g.Value, Points: g.Points.Round(), ExactPoints: g.Points.Float()}
		for _, row := range g.Rows {
			team.Members = append(team.Members, t.Name(row.Entrant))
		}
		teams = append(teams, team)
	}
	return teams
}

// A Rulebook is a rulebook in a list.
type Rulebook struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Title   string `json:"title"`
	Adopted bool   `json:"adopted"`
}

// RulebookOf describes a rulebook in a list.
func RulebookOf(s rulebooks.Saved) Rulebook {
	return Rulebook{ID: s.ID, Game: s.Game.Info().ID, Title: s.Title(), Adopted: s.Adopted}
}
