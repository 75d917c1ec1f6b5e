package coach

import (
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
	"github.com/arbitre-club/arbitre/solver"
)

// listed is how many of a strategy's sets a report shows.
const listed = 10

// Means returns the mean points of a strategy's highest attack, of its second
// highest and so on, and likewise of its defences.
func Means(s solver.Strategy) (attack, defence [duel.Rounds]float64) {
	add := func(means *[duel.Rounds]float64, line [duel.Rounds]int, p float64) {
		slices.Sort(line[:])
		for i, points := range line {
			means[duel.Rounds-1-i] += p * float64(points)
		}
	}
	for _, entry := range s {
		add(&attack, entry.Attack, entry.P)
		add(&defence, entry.Defence, entry.P)
	}
	return attack, defence
}

// RoundShares returns how often a round gets each defence (the row, from 1) with
// each attack (the column, from 1), up to the highest that the strategy plays.
func RoundShares(s solver.Strategy) [][]float64 {
	var attack, defence int
	for _, entry := range s {
		attack, defence = max(attack, slices.Max(entry.Attack[:])), max(defence, slices.Max(entry.Defence[:]))
	}
	shares := make([][]float64, defence)
	for i := range shares {
		shares[i] = make([]float64, attack)
	}
	for _, entry := range s {
		for round := range duel.Rounds {
			shares[entry.Defence[round]-1][entry.Attack[round]-1] += entry.P / duel.Rounds
		}
	}
	return shares
}

// SolutionReport tells the value of a duel and how each hero plays it.
func SolutionReport(p *locale.Printer, pair Pair, s solver.Solution) document.Document {
	doc := document.Document{Title: p.T("coach.solution", locale.Sub("budgets", Versus(pair)))}
	doc.Add(document.Paragraph{Text: p.Say(Value(pair, s)), Strong: true})
	strategies := []solver.Strategy{s.A, s.B}
	if pair[0] == pair[1] {
		strategies = strategies[:1]
	}
	for i, strategy := range strategies {
		doc.Add(document.Heading(p.T("coach.playing", budgetArg("budget", pair[i]))))
		doc.Add(Likeliest(p, strategy).Blocks...)
		doc.Add(meansTable(p, strategy))
	}
	return doc
}

// Value says what perfect play gives the first hero.
func Value(pair Pair, s solver.Solution) locale.Message {
	return locale.M("coach.value", budgetArg("a", pair[0]), budgetArg("b", pair[1]), locale.Percent("chance", s.WinA, 2))
}

// Likeliest lists a strategy's likeliest sets of orders.
func Likeliest(p *locale.Printer, s solver.Strategy) document.Document {
	table := document.Table{Columns: []document.Column{{Title: p.T("duel_report.orders")}, {Title: p.T("coach.played"), Numeric: true}}}
	for _, entry := range s[:min(listed, len(s))] {
		table.Rows = append(table.Rows, []string{entry.String(), Chance(p, entry.P)})
	}
	return document.Of(document.Paragraph{Text: p.T("coach.sets", locale.Count(len(s)))}, table)
}

func meansTable(p *locale.Printer, s solver.Strategy) document.Table {
	table := document.Table{
		Columns: []document.Column{{Title: p.T("coach.means")}},
		Rows:    [][]string{{p.T("sealing.line_attack")}, {p.T("sealing.line_defence")}},
	}
	attack, defence := Means(s)
	for i := range duel.Rounds {
		table.Columns = append(table.Columns, document.Column{Title: strconv.Itoa(i + 1), Numeric: true})
		table.Rows[0] = append(table.Rows[0], p.Decimal(attack[i], 1))
		table.Rows[1] = append(table.Rows[1], p.Decimal(defence[i], 1))
	}
	return table
}

// Chance writes a probability as every report of the coach does.
func Chance(p *locale.Printer, chance float64) string { return p.Percent(chance, 1) }
