package battles

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/rules/battle"
)

// Recorded returns the slip that counts in a play, if one does, as the move that would record it.
func Recorded(of game.Play, text func(journal.Note) string) (halves RecordSlip, counts bool) {
	p, ok := of.(play)
	if !ok || p.final == nil {
		return halves, false
	}
	v := game.View{Text: text}
	return RecordSlip{p.final.slip.half(v, 0), p.final.slip.half(v, 1)}, true
}

// half returns side i of the slip as it was handed in.
func (s slip) half(v game.View, i int) Half {
	e := s[i]
	h := Half{Total: e.Total.Quantity, Routed: e.Routed, Demoralised: e.Demoralised, Penalty: e.Penalty, Reason: reasonOf(v, e), Absent: e.Absent}
	if e.Kinds != (battle.Losses{}) {
		h.Kinds = &e.Kinds
	} else if s.fought() || !e.Lost.IsZero() {
		h.Lost = &e.Lost.Quantity
	}
	return h
}

// Values returns the half in the form that [ReadHalf] takes, blank rather than 0.
func (h Half) Values() game.Values {
	values := game.Values{"reason": h.Reason}
	if !h.Total.IsZero() {
		values["total"] = h.Total.String()
	}
	if h.Lost != nil {
		values["lost"] = h.Lost.String()
	}
	kinds := cmp.Or(h.Kinds, &battle.Losses{})
	for name, n := range map[string]int{
		"demoralised": h.Demoralised, "penalty": h.Penalty,
		"elements": kinds.Elements, "halves": kinds.Halves, "baggage": kinds.Baggage, "baggage_in_combat": kinds.BaggageInCombat,
	} {
		if n != 0 {
			values[name] = strconv.Itoa(n)
		}
	}
	for name, ticked := range map[string]bool{"routed": h.Routed, "absent": h.Absent} {
		if ticked {
			values[name] = "1"
		}
	}
	return values
}

// CountsByKind reports whether a field of the slip counts one kind of losses.
func CountsByKind(f game.Field) bool {
	return slices.ContainsFunc(kindFields, func(kind game.Field) bool { return kind.Name == f.Name })
}
