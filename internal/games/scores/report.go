package scores

import (
	"math/big"
	"slices"
	"strings"
	"unicode"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/slips"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/rulebook"
	"github.com/arbitre-club/arbitre/rules/formula"
	"github.com/arbitre-club/arbitre/rules/score"
)

// Explain gives the result, the figures, then how each side's points follow from them.
// It shows no formula: those are on the rulebook's page.
func (s *scale) Explain(v game.View, slip [2]entry, decisive bool) []document.Block {
	p := v.Printer
	blocks := []document.Block{document.Paragraph{Text: verdict(v, slip, decisive), Strong: true}, s.table(v, slip)}
	tallies, err := s.tally(slip)
	var steps document.List
	for i, e := range slip {
		name := locale.Text("name", v.Names[i])
		if err == nil && s != plain() { // only a forged slip fails
			for _, step := range (working{s, p, tallies[i], tallies[1-i]}).steps() {
				steps = append(steps, p.T("slip_refusal.whose", name, locale.Text("fault", step)))
			}
		}
		if !e.Penalty.IsZero() {
			steps = append(steps, p.T("slip.penalty", name, locale.ExactCount(e.Penalty), locale.Exact("share", e.Points), locale.Exact("points", e.net())))
		}
		if reason := slips.Reason(e, v.Text); reason != "" {
			steps = append(steps, p.T("slip.reason", name, locale.Text("reason", reason)))
		}
	}
	if blocks = append(blocks, steps); s.info.RulebookTitle != "" {
		blocks = append(blocks, document.Paragraph{Text: p.T("rulebook.played_by", locale.Text("title", s.info.RulebookTitle))})
	}
	return blocks
}

func verdict(v game.View, slip [2]entry, decisive bool) string {
	w, l, key := 0, 1, "slip.won"
	switch order := slip[0].Points.Cmp(slip[1].Points); {
	case order < 0:
		w, l = 1, 0
	case order == 0 && decisive:
		key = "score.replayed"
	case order == 0:
		key = "slip.drawn"
	}
	text := v.Printer.T(key, locale.Text("winner", v.Names[w]), locale.Exact("high", slip[w].Points), locale.Exact("low", slip[l].Points))
	if !slip[0].Penalty.IsZero() || !slip[1].Penalty.IsZero() {
		text += " " + v.Printer.T("slip.after_penalties",
			locale.Text("a", v.Names[w]), locale.Exact("points_a", slip[w].net()), locale.Text("b", v.Names[l]), locale.Exact("points_b", slip[l].net()))
	}
	return text
}

func (s *scale) table(v game.View, slip [2]entry) document.Table {
	p := v.Printer
	table := document.Table{Columns: []document.Column{{}, {Title: v.Names[0], Numeric: true}, {Title: v.Names[1], Numeric: true}}}
	// A row is left out when it is blank for both sides.
	row := func(label locale.Message, cell func(i int) string) {
		if left, right := cell(0), cell(1); left+right != "" {
			table.Rows = append(table.Rows, []string{p.Say(label), left, right})
		}
	}
	number := func(n exact.Number) string { return slips.Digits(p, n.String()) }
	row(s.info.Sheet[0].Label(), func(i int) string { return v.Sheets[i][armyField] })
	for _, f := range s.typed {
		if s != plain() {
			row(f.Label(), func(i int) string {
				if f.Kind == game.Flag {
					return p.Say(locale.YesNo(!slip[i].Figures[f.Name].IsZero()))
				}
				return number(slip[i].Figures[f.Name])
			})
		}
	}
	row(locale.M("field.penalty"), func(i int) string {
		if slip[i].Penalty.IsZero() {
			return ""
		}
		return number(slip[i].Penalty.Times(-1))
	})
	row(locale.M("field.points"), func(i int) string { return number(slip[i].net()) })
	return table
}

func labelOf(f score.Figure) string { return rulebook.Label(f.Label, f.Key) }

func (s *scale) caseName(index int) locale.Message {
	name := locale.M("score.case", locale.Int("number", index+1))
	if label := names.Clean(s.Cases[index].Label); label != "" {
		return locale.M("score.case_labelled", locale.Sub("case", name), locale.Text("label", label))
	}
	return name
}

// A working is one side's arithmetic, being told to one reader.
type working struct {
	*scale
	p        *locale.Printer
	me, them score.Tally
}

func (w working) steps() (steps []string) {
	for _, f := range w.Figures {
		if f.Formula != "" {
			kind := w.sound.Kind(f.Key)
			steps = append(steps, w.from(f.Formula, labelOf(f)+" = "+w.equation(f.Formula, kind, w.me.Figures[f.Key])))
		}
	}
	held := w.Cases[w.me.Case]
	name := locale.Sub("case", w.caseName(w.me.Case))
	switch {
	case w.me.Case < len(w.Cases)-1:
		steps = append(steps, w.from(held.When, w.p.T("score.case_holds", name)))
	case w.me.Case > 0:
		steps = append(steps, w.p.T("score.last_case", name))
	}
	points := w.equation(held.Points, score.Number, w.me.Unrounded)
	if w.me.Points.Cmp(w.me.Unrounded) != 0 {
		points = w.p.T("battle_report.rounded", locale.Text("value", points), locale.Text("rounded", w.value(score.Number, w.me.Points)))
	}
	return append(steps, w.from(held.Points, w.p.T("score.points", locale.Text("working", points))))
}

// from ends a step with the figures that its formula reads, by their labels.
func (w working) from(text, step string) string {
	var read []string
	formula.Rewrite(text, func(word string) string {
		if f, value, theirs := w.figure(word); f != nil {
			told := w.p.T(locale.Either(theirs, "score.their_figure", "score.own_figure"), locale.Text("label", labelOf(*f)), locale.Text("value", value))
			if !slices.Contains(read, told) {
				read = append(read, told)
			}
		}
		return word
	})
	if len(read) == 0 {
		return step + "."
	}
	return w.p.T("score.from", locale.Text("step", step), locale.List("figures", read))
}

var signs = strings.NewReplacer("*", "×", "/", "÷", "-", "−")

// equation writes a formula's value, after its sum in figures if it needs only the four operations.
func (w working) equation(text string, kind score.Kind, result *big.Rat) string {
	value, simple := w.value(kind, result), kind == score.Number
	sum := signs.Replace(formula.Rewrite(names.Clean(text), func(word string) string {
		switch f, shown, _ := w.figure(word); {
		case f == nil:
			simple = simple && !strings.ContainsFunc(word, unicode.IsLetter)
			return slips.Digits(w.p, word)
		case strings.HasPrefix(shown, "−"):
			return "(" + shown + ")"
		default:
			return shown
		}
	}))
	if !simple || strings.Trim(sum, "()") == value {
		return value
	}
	return sum + " = " + value
}

// figure returns the figure that a word of a formula names, or nil, with its value and whether it is the opponent's.
func (w working) figure(word string) (f *score.Figure, value string, theirs bool) {
	owner, key, _ := strings.Cut(word, ".")
	at := slices.IndexFunc(w.Figures, func(f score.Figure) bool { return f.Key == key })
	tally, named := map[string]score.Tally{"me": w.me, "them": w.them}[owner]
	if !named || at < 0 {
		return nil, "", false
	}
	return &w.Figures[at], w.value(w.sound.Kind(key), tally.Figures[key]), owner == "them"
}

func (w working) value(kind score.Kind, value *big.Rat) string {
	if value == nil {
		value = new(big.Rat)
	}
	if kind == score.Flag {
		return w.p.Say(locale.YesNo(value.Sign() != 0))
	}
	return slips.Fraction(w.p, value, exact.Places)
}
