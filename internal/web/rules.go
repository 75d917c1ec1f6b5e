package web

import (
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

type rulesView struct {
	Awards []awardRow
}

// awardResults names the rows of [tournament.Awards.Rows], as the end of a catalogue key.
var awardResults = []string{"winner", "finalist", "semi", "quarter", "consoled", "sixteen", "earlier"}

// An awardRow is what one result earns in each grade.
type awardRow struct {
	Result       locale.Message
	Petit, Grand tournament.Award
}

// showRules has a template for each language: the rules are prose, not labels.
func (s *Server) showRules(v *visit) error {
	var view rulesView
	petit, grand := tournament.Petit.Awards(), tournament.Grand.Awards()
	for i, result := range awardResults {
		view.Awards = append(view.Awards, awardRow{Result: locale.M("rules.row_" + result), Petit: *petit.Rows()[i], Grand: *grand.Rows()[i]})
	}
	return v.render("rules-"+string(v.printer.Language()), view)
}
