package battles

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules"
)

// The ids of the forms that take a slip. Recording and correcting differ, so
// that a form opened before someone else's slip came in cannot overwrite it.
const (
	RecordForm  = "slip"
	CorrectForm = "correction"
	ReportForm  = "report"
)

func prefix(side rules.Side) string { return side.String() + "_" }

func (p play) Forms(v game.View) []game.Form {
	var forms []game.Form
	var start *scored // what the slip's inputs hold at first
	for i, claim := range p.reports {
		if claim != nil && mayConfirm(v.Seat, sides[i]) {
			forms = append(forms, confirmForm(v, sides[i], claim.slip))
		}
		if claim != nil && (start == nil || sides[i] == v.Seat.Side) {
			start = claim
		}
	}
	record := func(halves [2]Half) game.Move { return RecordSlip(halves) }
	switch {
	case v.Seat.Referee && p.final != nil:
		return append(forms, slipForm(v, CorrectForm, p.final, record))
	case v.Seat.Referee:
		return append(forms, slipForm(v, RecordForm, start, record))
	case v.Seat.Side != rules.Nobody && p.final == nil:
		return append(forms, slipForm(v, ReportForm, start, func(halves [2]Half) game.Move { return ReportSlip(halves) }))
	default:
		return nil
	}
}

// The id of a confirmation holds a hash of the slip, so that nobody confirms a
// report that has changed since they read it.
func confirmForm(v game.View, author rules.Side, s slip) game.Form {
	hash := sha256.Sum256(fmt.Append(nil, s))
	return game.Form{
		ID:     fmt.Sprintf("confirm-%s-%x", author, hash[:8]),
		Title:  locale.M("battle_form.confirm_title", locale.Text("name", v.Name(author))),
		Help:   locale.M("battle_form.confirm_help", locale.Sub("result", s.summary(v.Names))),
		Submit: locale.M("battle_form.confirm_submit"),
		Build:  func(game.Values) (game.Move, error) { return ConfirmSlip{Of: author}, nil },
	}
}

func slipForm(v game.View, id string, start *scored, move func([2]Half) game.Move) game.Form {
	rare := []game.Field{absentField}
	if v.Seat.Referee {
		rare = slices.Concat(penaltyFields, rare)
	}
	var usual, byKind, incidents []game.Group
	for i, side := range sides {
		filled := game.Values{totalField.Name: v.Sheets[i][totalField.Name]}
		if start != nil {
			filled = start.slip.typed(v, i)
		}
		group := func(legend locale.Message, fields []game.Field, seldom bool) game.Group {
			inUse := slices.ContainsFunc(fields, func(f game.Field) bool { return filled[f.Name] != "" })
			return game.Group{Legend: legend, Prefix: prefix(side), Fields: fields, Filled: filled, Folded: seldom && !inUse}
		}
		name := locale.Text("name", v.Names[i])
		usual = append(usual, group(locale.Verbatim(v.Names[i]), battleFields, false))
		byKind = append(byKind, group(locale.M("battle_form.kinds", name), kindFields, true))
		incidents = append(incidents, group(locale.M("battle_form.rare", name), rare, true))
	}
	return game.Form{
		ID:     id,
		Title:  locale.M("battle_form.title_" + id),
		Help:   locale.M("battle_form.help_" + id),
		Submit: locale.M("battle_form.submit_" + id),
		Groups: slices.Concat(usual, byKind, incidents),
		Build: func(inputs game.Values) (game.Move, error) {
			halves, err := readHalves(inputs, v.Names)
			return move(halves), err
		},
	}
}

func readHalves(inputs game.Values, names [2]string) (halves [2]Half, err error) {
	for i, side := range sides {
		typed := game.Values{}
		for _, field := range SlipFields() {
			typed[field.Name] = inputs[prefix(side)+field.Name]
		}
		if halves[i], err = ReadHalf(typed); err != nil {
			return halves, Blame(err, side, names[i])
		}
	}
	return halves, nil
}

// typed returns side i of the slip as a person would type it: blank rather than 0.
func (s slip) typed(v game.View, i int) game.Values {
	h := s.half(v, i)
	values := h.Values()
	if !h.Total.IsZero() {
		values["total"] = quantity(v.Printer, h.Total)
	}
	if h.Lost != nil {
		values["lost"] = quantity(v.Printer, *h.Lost)
	}
	return values
}
