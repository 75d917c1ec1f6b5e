package web

import (
	"encoding/json"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// vouch returns the value of the hidden input "seen", which tells the state that
// a form was filled in against. A form that comes back for a mere slip of the pen
// keeps its own, so that it is still found stale.
func (v *visit) vouch(current string) string {
	if typed := v.r.PostForm.Get("seen"); typed != "" && !v.conflicted() {
		return typed
	}
	return current
}

func (v *visit) conflicted() bool { return v.refused != nil && v.refused.Kind == refusal.KindConflict }

// seen returns the revision that a match's form vouches for.
func (v *visit) seen(m *tournament.Match) string { return v.vouch(strconv.Itoa(m.Revision)) }

// vouched reads back what [visit.seen] put in a form. 0 vouches for nothing.
func (v *visit) vouched() int {
	revision, _ := strconv.Atoi(v.typed("seen"))
	return revision
}

// stamp stands in for a revision where a form replaces a record that has none.
func stamp[Record any](shown Record) string {
	data, _ := json.Marshal(shown) // plain data, which always encodes
	return shortHash(data)
}

// refuseStale stops a form left open from undoing what was saved meanwhile.
func (v *visit) refuseStale(current string) error {
	if seen := v.typed("seen"); seen != "" && seen != current {
		return refusal.Conflict("desk.stale")
	}
	return nil
}
