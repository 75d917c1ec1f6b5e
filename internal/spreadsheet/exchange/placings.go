package exchange

import (
	"context"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/circuit"
	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

const rankKey = "rank"

// rankForm takes "3", "3.", "3e", "3rd", "=3", "T3", "3-4" and "3 ex æquo".
var rankForm = lazyregexp.New(`^(?i)(?:[=#]|T-?)? ?(\d{1,4})(?:[.,]0*| ?[-–] ?\d{1,4}| ?(?:er|re|ère|e|è|ème|eme|st|nd|rd|th|°))? ?(?:=|ex[ -]?(?:ae|æ)quo)?$`)

// ImportPlacings counts an event in a season from a sheet of its final standings,
// as [circuit.Import] does, and returns what the referee should know of.
func ImportPlacings(ctx context.Context, c *club.Club, by club.Actor, id string, file spreadsheet.File, event circuit.Event, confirmed bool) ([]locale.Message, error) {
	r, err := newReader(file, append(columnsOf(nil, nil), spreadsheet.Column{Key: rankKey, Label: label(rankKey), Required: true, Numeric: true}))
	if err != nil {
		return nil, err
	}
	for _, row := range r.Rows {
		var placing circuit.Placing
		placing.Name, _ = r.name(row)
		if m := rankForm().FindStringSubmatch(row.Get(rankKey)); m != nil {
			placing.Rank, _ = strconv.Atoi(m[1])
		}
		if placing.Rank < 1 || placing.Rank > terms.MaxEntrants {
			r.Blame(row, rankKey, locale.M("circuit.bad_rank", locale.Excerpt("value", row.Get(rankKey)), locale.Int("max", terms.MaxEntrants)))
		}
		event.Placings = append(event.Placings, placing)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	notices, err := circuit.Import(ctx, c, by, id, event, confirmed)
	return append(r.Notes, notices...), err
}
