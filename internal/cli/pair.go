package cli

import (
	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/pairing"
)

func (a *app) pairCommand() *cobra.Command {
	return a.group("pair", a.pairSwissCommand())
}

func (a *app) pairSwissCommand() *cobra.Command {
	cmd := a.command("pair_swiss", fileArg)
	cmd.Long = a.p.T("pair.swiss_long")
	out := a.outputFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		text, err := a.readText(cmd.Context(), args[0], maxFieldBytes)
		if err != nil {
			return err
		}
		field, err := readSwissField(text)
		if err != nil {
			return err
		}
		round, err := pairing.Swiss(field.Field)
		if err != nil {
			return err
		}
		draw := swissDraw{field, round}
		if out.wantsJSON() {
			a.sayAll(draw.warnings())
			return a.writeJSON(draw.result())
		}
		return out.write(draw.report(a.p), nil)
	}
	return cmd
}

// A swissDraw is a field and the round made of it.
type swissDraw struct {
	field swissField
	round pairing.Round
}

type swissResult struct {
	Pairs [][2]string `json:"pairs"`
	Bye   *string     `json:"bye"`
}

func (d swissDraw) result() swissResult {
	var result swissResult
	for _, pair := range d.round.Pairs {
		result.Pairs = append(result.Pairs, [2]string{d.field.ids[pair.A], d.field.ids[pair.B]})
	}
	if d.round.Bye != pairing.Nobody {
		result.Bye = &d.field.ids[d.round.Bye]
	}
	return result
}

func (d swissDraw) warnings() []locale.Message {
	var warnings []locale.Message
	if n := d.round.Cost.Rematches; n > 0 {
		warnings = append(warnings, locale.M("pair.rematches", locale.Count(n)))
	}
	if ahead := d.round.LookAhead; ahead.Playable < ahead.Planned {
		warnings = append(warnings, locale.M("pair.rematches_ahead", locale.Int("playable", ahead.Playable), locale.Int("planned", ahead.Planned)))
	}
	if n := len(d.field.gone); n > 0 {
		warnings = append(warnings, locale.M("pair.gone", locale.Count(n), locale.Excerpt("id", d.field.gone[0])))
	}
	return warnings
}

func (d swissDraw) report(p *locale.Printer) document.Document {
	doc := document.Document{Title: p.T("pair.title", locale.Count(len(d.field.ids)))}
	for _, warning := range d.warnings() {
		doc.Add(document.Paragraph{Text: p.Say(warning), Strong: true})
	}
	player, points := document.Column{Title: p.T("pair.player")}, document.Column{Title: p.T("pair.points"), Numeric: true}
	table := document.Table{Columns: []document.Column{player, points, {Title: p.T("pair.opponent")}, points, {Title: p.T("pair.why")}}}
	for _, pair := range d.round.Pairs {
		table.Rows = append(table.Rows, []string{
			d.field.ids[pair.A], d.points(p, d.field.Players[pair.A].Points),
			d.field.ids[pair.B], d.points(p, d.field.Players[pair.B].Points),
			p.Say(d.why(p, pair)),
		})
	}
	doc.Add(table, document.Paragraph{Text: p.Say(d.whyBye())})
	if d.round.LookAhead.Changed {
		doc.Add(document.Paragraph{Text: p.T("pair.looked_ahead")})
	}
	squares := float64(d.round.Cost.SquaredGaps) / d.field.scale / d.field.scale
	doc.Add(document.Paragraph{Text: p.T("pair.best", locale.Decimal("sum", squares, maxPointPlaces))})
	return doc
}

// points writes scaled points as the file had them.
func (d swissDraw) points(p *locale.Printer, scaled int) string {
	return p.Decimal(float64(scaled)/d.field.scale, maxPointPlaces)
}

func (d swissDraw) why(p *locale.Printer, pair pairing.Pair) locale.Message {
	why := locale.M("pair.level")
	if pair.Gap > 0 {
		why = locale.M("pair.gap", locale.Text("gap", d.points(p, pair.Gap)))
	}
	if pair.Clubmates {
		why = locale.M("pair.clubmates", locale.Sub("why", why))
	}
	if pair.Rematch {
		return locale.M("pair.rematch", locale.Sub("why", why))
	}
	return locale.M("pair.first_meeting", locale.Sub("why", why))
}

func (d swissDraw) whyBye() locale.Message {
	if d.round.Bye == pairing.Nobody {
		return locale.Message{}
	}
	id := locale.Text("id", d.field.ids[d.round.Bye])
	switch {
	case d.round.Cost.ByeSkips > 0:
		return locale.M("pair.bye_moved", id)
	case d.field.Players[d.round.Bye].HadBye:
		return locale.M("pair.bye_again", id)
	default:
		return locale.M("pair.bye", id)
	}
}
