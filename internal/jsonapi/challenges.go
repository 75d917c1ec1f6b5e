package jsonapi

import (
	"math"
	"time"

	"github.com/arbitre-club/arbitre/internal/club/challenges"
	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/ratings"
)

// A Challenge is one player's offer of a friendly to another.
type Challenge struct {
	ID         int              `json:"id"`
	State      challenges.State `json:"state" enum:"open,accepted,declined,withdrawn,lapsed,voided"`
	VoidReason string           `json:"void_reason,omitempty" enum:"off,untold,unasked,erased" doc:"Why it is void, unless the referee voided it."`
	VoidNote   string           `json:"void_note,omitempty" doc:"The referee's reason, if it was never accepted. Otherwise its friendly's history has it."`
	Game       string           `json:"game"`
	Challenger string           `json:"challenger"`
	Opponent   string           `json:"opponent"`
	Ladder     bool             `json:"ladder" doc:"It is for the opponent's place on the game's ladder."`
	Issued     time.Time        `json:"issued"`
	Expires    time.Time        `json:"expires" doc:"When it lapses, if it is still open."`
	Tournament string           `json:"tournament,omitempty" doc:"Once accepted, it is match 1 of this friendly, with the challenger as side a."`
}

// ChallengeOf describes a challenge.
func ChallengeOf(ch challenges.Challenge) Challenge {
	return Challenge{
		ID: ch.ID, State: ch.State, VoidReason: string(ch.VoidReason), VoidNote: ch.VoidNote, Game: ch.Game, Challenger: ch.Challenger.Name, Opponent: ch.Opponent.Name,
		Ladder: ch.Ladder, Issued: ch.Issued, Expires: ch.Expires, Tournament: ch.Tournament,
	}
}

// A Ladder is a game's ladder, the top rung first.
type Ladder struct {
	Game  string `json:"game"`
	Open  bool   `json:"open"`
	Reach int    `json:"reach" doc:"How many places above their own a member may challenge."`
	Rungs []Rung `json:"rungs"`
}

// A Rung is a member's place on a ladder.
type Rung struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Ties   int    `json:"draws"`
	Losses int    `json:"losses"`
}

// LadderOf describes a ladder.
func LadderOf(l ladders.Ladder) Ladder {
	ladder := Ladder{Game: l.Game, Open: l.Open, Reach: l.Reach, Rungs: make([]Rung, len(l.Rungs))}
	for i, r := range l.Rungs {
		ladder.Rungs[i] = Rung{Rank: r.Rank, Name: r.Name, Wins: r.Wins, Ties: r.Ties, Losses: r.Losses}
	}
	return ladder
}

// A RatedPlayer is a line of a game's ratings.
type RatedPlayer struct {
	Rank        int     `json:"rank"`
	Name        string  `json:"name"`
	Rating      float64 `json:"rating"`
	Deviation   float64 `json:"deviation"`
	Games       int     `json:"games"`
	Provisional bool    `json:"provisional"`
}

// RatedPlayerOf describes a rating, to one decimal place.
func RatedPlayerOf(r ratings.Row) RatedPlayer {
	return RatedPlayer{
		Rank: r.Rank, Name: r.Name, Rating: math.Round(10*r.Value) / 10, Deviation: math.Round(10*r.Deviation) / 10,
		Games: r.Games, Provisional: r.Provisional(),
	}
}
