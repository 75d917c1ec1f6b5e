package tournaments

import (
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

const apartPrefix = "apart_"

// separable returns the columns that can keep entrants apart.
func (t deskTournament) separable() column.Columns {
	return t.Columns().WithUsual().Where(func(c column.Column) bool {
		return c.Public && (t.Columns().Index(c.Name) >= 0 || t.Settings.Separates(c.Name))
	})
}

// apartInputs ask, for each column, until which round it keeps entrants apart.
func apartInputs(p *locale.Printer, t deskTournament) (inputs []page.Field) {
	for _, c := range t.separable() {
		rounds := t.Settings.RoundsApart(c.Name)
		input := page.Field{Kind: "select", Name: apartPrefix + c.Input(), Label: p.T("groups.keep_apart", locale.Sub("column", c.Label())), Value: strconv.Itoa(rounds)}
		for _, n := range slices.Compact(slices.Sorted(slices.Values([]int{0, 1, 2, 3, 4, 5, rounds, terms.MaxRounds}))) {
			label := p.T("groups.apart_until", locale.Count(n))
			switch n {
			case 0:
				label = p.T("groups.apart_never")
			case terms.MaxRounds:
				label = p.T("groups.apart_always")
			}
			input.Options = append(input.Options, page.Option{Value: strconv.Itoa(n), Label: label})
		}
		inputs = append(inputs, input)
	}
	return inputs
}

// typedApart reads those inputs, and lists only what differs from the defaults.
func typedApart(r *page.Request, t deskTournament) (apart []terms.Separation, err error) {
	for _, c := range t.separable() {
		rounds := t.Settings.RoundsApart(c.Name)
		if input := apartPrefix + c.Input(); r.HTTP.Form.Has(input) {
			if rounds, err = r.Whole(input, c.Label()); err != nil {
				return nil, err
			}
		}
		if rounds != (terms.Settings{}).RoundsApart(c.Name) {
			apart = append(apart, terms.Separation{Column: c.Name, Rounds: rounds})
		}
	}
	return apart, nil
}
