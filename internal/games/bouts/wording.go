package bouts

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// signed writes a modifier: "+2", "−1", "0".
func signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return figure(n)
}

// figure writes a number with a true minus sign.
func figure(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// day fills {{.date}}.
func day(d bout.Date) locale.Arg { return locale.Date("date", d.Time()) }

func labelled(p *locale.Printer, label, text string) string {
	return p.T("common.labelled", locale.Text("label", label), locale.Text("text", text))
}

// DescribeSheet lists a sheet as it was typed. Where it holds statistics, each is followed by its bonus.
func (g Game) DescribeSheet(p *locale.Printer, sheet game.Values) string {
	book, f := g.Rules(), g.Fighter(sheet)
	if len(book.Bonuses) == 0 {
		return describeFighter(p, book, f)
	}
	var parts []string
	for _, name := range statistics {
		parts = append(parts, fmt.Sprintf("%s\u00a0%s\u00a0(%s)", term(p, book, name), figure(sheet.Int(name)), signed(book.Bonus(sheet.Int(name)))))
	}
	return strings.Join(append(parts, besidesBonuses(p, book, f)...), ", ")
}

func describeFighter(p *locale.Printer, book *bout.Rulebook, f bout.Fighter) string {
	var parts []string
	for i, bonus := range []int{f.Charisma, f.Intelligence, f.Strength} {
		parts = append(parts, addend(term(p, book, statistics[i]), bonus))
	}
	return strings.Join(append(parts, besidesBonuses(p, book, f)...), ", ")
}

// besidesBonuses lists a fighter's equipment, modifier and penalty.
func besidesBonuses(p *locale.Printer, book *bout.Rulebook, f bout.Fighter) (parts []string) {
	if f.Sword {
		parts = append(parts, term(p, book, "sword"))
	}
	if f.Shield {
		parts = append(parts, term(p, book, "shield"))
	}
	for _, item := range book.Equipment {
		if f.Gear.Has(item.Key) {
			parts = append(parts, itemName(item))
		}
	}
	if f.Modifier != 0 {
		parts = append(parts, addend(p.T("bout_term.one_off"), f.Modifier))
	}
	if f.Penalty != 0 {
		parts = append(parts, addend(p.T("bout_term.wounds"), -f.Penalty))
	}
	return parts
}

// term returns the word for a statistic, the sword or the shield.
func term(p *locale.Printer, book *bout.Rulebook, name string) string {
	return cmp.Or(ownName(book, name), p.T("bout_term."+name))
}

// addend writes something added to a die: "strength +2".
func addend(term string, n int) string { return term + "\u00a0" + signed(n) }

// describeTerms says when the bout ends and how it is read.
func describeTerms(p *locale.Printer, book *bout.Rulebook, t bout.Terms) string {
	sentences := []string{p.T("bout_post.terms_passes", locale.Count(t.Passes), locale.Int("die", book.Die))}
	if title := names.Clean(book.Title); title != "" {
		sentences = append(sentences, p.T("rulebook.played_by", locale.Text("title", title)))
	}
	if t.FirstBlood {
		sentences = append(sentences, p.T("bout_post.terms_first_blood"))
	}
	if t.Touches > 0 {
		sentences = append(sentences, p.T("bout_post.terms_touches", locale.Count(t.Touches)))
	}
	if t.SuddenDeath {
		sentences = append(sentences, p.T("bout_post.terms_sudden_death"))
	}
	if t.Reading == bout.Posted {
		sentences = append(sentences, p.T("bout_post.terms_posted"))
	}
	return strings.Join(sentences, " ")
}

// DescribeWound names a wound, with its location if it has one: "light wound to the leg".
func DescribeWound(wound bout.Wound, location bout.Location) locale.Message {
	name := locale.M("bout_wound." + string(wound))
	if location == "" {
		return name
	}
	return locale.M("bout_wound.located", locale.Sub("wound", name), where(location))
}

// where fills {{.where}}: "to the leg".
func where(location bout.Location) locale.Arg {
	if !slices.Contains(bout.Locations(), location) {
		return locale.Text("where", "("+string(location)+")") // no preposition fits every word
	}
	return locale.Sub("where", locale.M("bout_where."+string(location)))
}

// locationName names a location on its own.
func locationName(location bout.Location) locale.Message {
	return locationField().ChoiceLabel(string(location))
}

// DescribeStage says what a wound costs during one stage of its healing.
func DescribeStage(injury bout.Injury, stage bout.Stage) locale.Message {
	if stage.Wound == bout.Grave {
		return locale.M("bout_wound.stage_unfit", day(stage.Last))
	}
	return locale.M("bout_wound.stage", locale.Text("penalty", signed(-injury.Rule(stage.Wound).Penalty)), day(stage.Last))
}

// DescribeRecovery gives the dates of an injury's healing.
func DescribeRecovery(p *locale.Printer, injury bout.Injury) string {
	var steps []string
	for _, stage := range injury.Stages() {
		steps = append(steps, p.Say(DescribeStage(injury, stage)))
	}
	return strings.Join(append(steps, p.T("bout_wound.healed", day(injury.HealedOn()))), ", ")
}

// Fitness answers "can they fight on that day, and at what penalty?".
func Fitness(name string, date bout.Date, injuries []bout.Injury) locale.Message {
	who, condition := locale.Text("name", name), bout.ConditionOn(date, injuries)
	switch {
	case condition.Unfit:
		back := date
		for bout.ConditionOn(back, injuries).Unfit {
			back = back.AddDays(1)
		}
		return locale.M("bout_wound.unfit", who, day(date), locale.Date("back", back.Time()),
			locale.Text("penalty", signed(-bout.ConditionOn(back, injuries).Penalty)))
	case condition.Penalty > 0:
		return locale.M("bout_wound.hampered", who, day(date), locale.Text("penalty", signed(-condition.Penalty)))
	default:
		return locale.M("bout_wound.fit", who, day(date))
	}
}

func forfeitMessage(names [2]string, forfeit [2]bool) locale.Message {
	if forfeit[0] && forfeit[1] {
		return locale.M("bout_post.both_forfeit")
	}
	if forfeit[0] {
		names[0], names[1] = names[1], names[0]
	}
	return locale.M("bout_post.forfeit", locale.Text("winner", names[0]), locale.Text("loser", names[1]))
}

// Outcome says in a sentence how a bout ended, or where it stands.
func Outcome(names [2]string, a Account) locale.Message {
	if a.Forfeit != [2]bool{} {
		return forfeitMessage(names, a.Forfeit)
	}
	r := a.Result
	high, low := r.TouchesA, r.TouchesB
	if r.Winner == game.BothSides[1] {
		names[0], names[1], high, low = names[1], names[0], low, high
	}
	args := []locale.Arg{locale.Text("first", names[0]), locale.Text("second", names[1]), locale.Count(high), locale.Int("other", low)}
	switch {
	case !a.Begun():
		return locale.M("bout_post.not_begun")
	case !a.Over():
		return locale.M("bout_post.goes_on", args...)
	case r.EndedBy == bout.ByPasses && high == 0:
		return locale.M("bout_post.draw_untouched")
	case r.EndedBy == bout.ByPasses && high == low:
		return locale.M("bout_post.draw", args...)
	default:
		return locale.M("bout_post.end_"+string(r.EndedBy), args...)
	}
}
