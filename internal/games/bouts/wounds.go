package bouts

import (
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// WoundFields lists what is asked about a wound taken outside Arbitre.
func WoundFields() []game.Field {
	wound, location := game.Field{Name: "wound", Kind: game.Choice, Required: true}, game.Field{Name: "location", Kind: game.Choice}
	for _, w := range bout.Wounds() {
		wound.Choices = append(wound.Choices, string(w))
	}
	for _, l := range bout.Locations() {
		location.Choices = append(location.Choices, string(l))
	}
	date := DateField()
	date.Required = true
	return []game.Field{wound, location, date}
}

// ReadInjury reads what was typed in the [WoundFields].
func ReadInjury(typed game.Values) (bout.Injury, error) {
	read, err := game.ReadValues(WoundFields(), typed)
	if err != nil {
		return bout.Injury{}, err
	}
	date, err := bout.ParseDate(read["date"])
	return bout.Injury{Wound: bout.Wound(read["wound"]), Location: bout.Location(read["location"]), Date: date}, err
}

// DescribeInjury gives an injury's day, kind and location.
func DescribeInjury(p *locale.Printer, injury bout.Injury) string {
	return p.Date(injury.Date.Time()) + ", " + p.Say(DescribeWound(injury.Wound, injury.Location))
}

// DescribeCondition says in a few words what a fighter's wounds cost.
func DescribeCondition(c bout.Condition) locale.Message {
	switch {
	case c.Unfit:
		return locale.M("wounds.out")
	case c.Penalty > 0:
		return locale.M("wounds.penalty", locale.Text("penalty", signed(-c.Penalty)))
	default:
		return locale.M("wounds.no_penalty")
	}
}
