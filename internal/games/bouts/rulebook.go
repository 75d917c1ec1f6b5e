package bouts

import (
	"cmp"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/rulebook"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// Layout implements [rulebook.Game].
func (Game) Layout() rulebook.Layout {
	addend := func(name string) game.Field { return rulebook.Whole(name, -bout.MaxBonus, bout.MaxBonus) }
	several := func(kind game.FieldKind, names string) (fields []game.Field) {
		for name := range strings.FieldsSeq(names) {
			fields = append(fields, rulebook.Field(name, kind))
		}
		return fields
	}
	from := rulebook.Whole("from", -bout.MaxThreshold, bout.MaxThreshold)
	rising := func(a, b game.Values) int {
		x, _ := from.ReadNumber(a[from.Name]) // one that is no number is refused next
		y, _ := from.ReadNumber(b[from.Name])
		return x.Cmp(y)
	}
	margin, penalty, days := rulebook.Whole("margin", 1, bout.MaxThreshold), rulebook.Whole("penalty", 0, bout.MaxBonus), rulebook.Whole("days", 1, bout.MaxDays)
	places := locationField()
	for _, location := range bout.Locations() {
		places.Choices = append(places.Choices, string(location))
	}
	return rulebook.Layout{Game: ID, Sections: []rulebook.Section{
		rulebook.Heading(),
		{Name: "dice", Fields: []game.Field{
			rulebook.Whole("die", 2, bout.MaxFaces), rulebook.Whole("location_die", 2, bout.MaxFaces),
			addend("sword"), addend("shield"), addend("aim_handicap"), addend("aim_below"),
		}},
		{Name: "aim", Table: "aim", List: true, Order: rising, Fields: []game.Field{from, addend("modifier")}},
		{Name: "light", Table: "wounds.light", Fields: []game.Field{margin, penalty, days}},
		{Name: "medium", Table: "wounds.medium", Fields: []game.Field{margin, penalty, days}},
		{Name: "grave", Table: "wounds.grave", Fields: []game.Field{margin, days}},
		{Name: "locations", Table: "locations", List: true, Order: rising, Folded: true, Words: places, Fields: []game.Field{from, rulebook.Field("name", game.Text)}},
		{Name: "names", Table: "names", Folded: true, Fields: []game.Field{
			{Name: "charisma", Kind: game.Text}, {Name: "intelligence", Kind: game.Text}, {Name: "strength", Kind: game.Text},
			{Name: "sword", Kind: game.Text}, {Name: "shield", Kind: game.Text},
		}},
		{Name: "bonuses", Table: "bonuses", List: true, Order: rising, Folded: true, Fields: []game.Field{from, addend("bonus")}},
		{Name: "equipment", Table: "equipment", List: true, Folded: true, KeyFromLabel: true, Fields: append(several(game.Text, "key label"),
			addend("initiative"), addend("attack"), addend("defence"), rulebook.Whole("absorbs", 0, bout.MaxBonus))},
		{Name: "narration", Table: "narration", Folded: true, Fields: several(game.Lines, "tie opening parried touch light medium grave")},
	}}
}

// Under implements [game.Adaptable].
func (g Game) Under(text game.Rulebook) (game.Game, error) {
	if text == "" {
		return Game{}, nil
	}
	book := bout.Original()
	book.Aim, book.Locations = nil, nil // a list is replaced whole
	if err := rulebook.Decode(g.Layout(), text, book); err != nil {
		return nil, err
	}
	if book.Aim == nil {
		book.Aim = original.Aim
	}
	if book.Locations == nil {
		book.Locations = original.Locations
	}
	err := rulebook.Refusal(book.Check())
	for i, item := range book.Equipment {
		err = cmp.Or(err, rulebook.CheckKey("equipment", i, item.Key,
			"charisma", "intelligence", "strength", "sword", "epee", "shield", "bouclier", "penalty", "malus", "wound_penalty", "modifier", "modificateur", "reason"))
	}
	if err == nil {
		err = Game{own: book}.checkHeadings()
	}
	if err != nil {
		return nil, err
	}
	whole, err := rulebook.Encode(g.Layout(), book)
	return Game{own: book, text: whole}, err
}

// Starters implements [rulebook.Game].
func (g Game) Starters(p *locale.Printer) []rulebook.Named {
	book := bout.Original()
	book.Title = p.Say(game.Name(ID))
	text, _ := rulebook.Encode(g.Layout(), book) // it is small
	return []rulebook.Named{{ID: "d12", Text: text}}
}
