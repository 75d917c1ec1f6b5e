package battles

import (
	"encoding/json"
	"fmt"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules"
	"github.com/arbitre-club/arbitre/rules/battle"
)

// A slip is a result slip as the journal keeps it, side A first.
type slip [2]entry

// An entry is one side of a slip.
type entry struct {
	Total       figure        `json:"total"`
	Lost        figure        `json:"lost"`
	Kinds       battle.Losses `json:"kinds,omitzero"` // if the losses were counted by kind
	Routed      bool          `json:"routed,omitempty"`
	Demoralised int           `json:"demoralised,omitempty"`
	Penalty     int           `json:"penalty,omitempty"`
	Reason      journal.Note  `json:"reason,omitzero"`
	Absent      bool          `json:"absent,omitempty"`
}

// A figure is a quantity written as text, since a fact holds no fractional number.
type figure struct{ battle.Quantity }

func (f figure) MarshalJSON() ([]byte, error) { return json.Marshal(f.String()) }

// forRules returns what the scale needs of an entry.
func (e entry) forRules() battle.Slip {
	return battle.Slip{Total: e.Total.Quantity, Lost: e.Lost.Quantity, Routed: e.Routed, Demoralised: e.Demoralised, Penalty: e.Penalty}
}

func (s slip) fought() bool { return !s[0].Absent && !s[1].Absent }

// score returns the zero result for a battle that was not fought.
func (s slip) score() (battle.Result, error) {
	if !s.fought() {
		return battle.Result{}, nil
	}
	return battle.Score(s[0].forRules(), s[1].forRules())
}

// agrees reports whether two slips tell the same battle, however the losses were counted.
func (s slip) agrees(other slip) bool {
	for i := range s {
		if s[i].forRules() != other[i].forRules() || s[i].Absent != other[i].Absent {
			return false
		}
	}
	return true
}

// summary gives a slip's result in a few words.
func (s slip) summary(names [2]string) locale.Message {
	switch {
	case s[0].Absent && s[1].Absent:
		return locale.M("battle_slip.both_absent")
	case s[0].Absent:
		return locale.M("battle_slip.absent", locale.Text("name", names[0]))
	case s[1].Absent:
		return locale.M("battle_slip.absent", locale.Text("name", names[1]))
	}
	result, _ := s.score() // a slip is checked as it joins a play
	return locale.M("battle_slip.score", locale.Text("a", names[0]), locale.Text("score", scoreline(result)), locale.Text("b", names[1]))
}

func scoreline(r battle.Result) string { return fmt.Sprintf("%d–%d", r.A.Points, r.B.Points) }

// recorded is the referee's slip. It replaces any slip or report before it.
type recorded struct {
	Slip       slip `json:"slip"`
	Correction bool `json:"correction,omitempty"`
}

func (recorded) Kind() string { return "battle/recorded" }

func (f recorded) Tell(v game.View) locale.Message {
	key := "battle_slip.recorded"
	if f.Correction {
		key = "battle_slip.corrected"
	}
	return locale.M(key, locale.Sub("result", f.Slip.summary(v.Names)))
}

// reported is a player's slip, which does not count yet. It replaces that player's last.
type reported struct {
	By   rules.Side `json:"by"`
	Slip slip       `json:"slip"`
}

func (reported) Kind() string { return "battle/reported" }

func (f reported) Tell(v game.View) locale.Message {
	return locale.M("battle_slip.reported", locale.Text("name", v.Name(f.By)), locale.Sub("result", f.Slip.summary(v.Names)))
}

// confirmed makes a player's report count.
type confirmed struct {
	Of      rules.Side `json:"of"`                // whose report
	Referee bool       `json:"referee,omitempty"` // confirmed by the referee rather than the opponent
}

func (confirmed) Kind() string { return "battle/confirmed" }

func (f confirmed) Tell(v game.View) locale.Message {
	author := locale.Text("author", v.Name(f.Of))
	if f.Referee {
		return locale.M("battle_slip.confirmed_by_referee", author)
	}
	return locale.M("battle_slip.confirmed", locale.Text("name", v.Name(f.Of.Other())), author)
}
