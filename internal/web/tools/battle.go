package tools

import (
	"cmp"
	"slices"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/battles"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/rules/battle"
)

type battleCalculatorView struct {
	Sides  [2]typedArmy
	Report *document.Document // nil until a battle is typed
}

// A typedArmy is one side of the calculator's form.
type typedArmy struct {
	Legend, Name string
	Usual, Rare  game.Group
	typed        game.Values
}

func typedArmies(r *page.Request) (armies [2]typedArmy) {
	fields := func(wanted ...string) []game.Field {
		return slices.DeleteFunc(battles.SlipFields(), func(f game.Field) bool { return !slices.Contains(wanted, f.Name) })
	}
	usual := fields("lost", "total", "demoralised", "routed")
	rare := fields("elements", "halves", "baggage", "baggage_in_combat", "penalty", "reason")
	for i, side := range game.BothSides {
		prefix := side.String() + "_"
		typed := r.Values(prefix, slices.Concat(usual, rare))
		armies[i] = typedArmy{
			Legend: r.Printer.T("calculator.side_" + side.String()), Name: r.Text(prefix + "name"), typed: typed,
			Usual: game.Group{Prefix: prefix, Fields: usual, Filled: typed},
			Rare:  game.Group{Prefix: prefix, Fields: rare, Filled: typed, Folded: true, Legend: locale.M("calculator.by_kind")},
		}
	}
	return armies
}

func (a typedArmy) army(player string) (battles.Army, error) {
	half, err := battles.ReadHalf(a.typed)
	if err != nil {
		return battles.Army{}, err
	}
	if half.Lost == nil && half.Kinds == nil {
		return battles.Army{}, refusal.Invalid("battle_refusal.no_losses").In("lost")
	}
	return half.Army(player)
}

func calculateBattle(r *page.Request) (err error) {
	data := battleCalculatorView{Sides: typedArmies(r)}
	if !r.Asks("a_total") {
		return r.Render("tool-battle", data)
	}
	var armies [2]battles.Army
	for i, side := range data.Sides {
		player := cmp.Or(names.Excerpt(names.Clean(side.Name)), side.Legend)
		if armies[i], err = side.army(player); err != nil {
			return battles.Blame(err, game.BothSides[i], player)
		}
	}
	result, err := battle.Score(armies[0].Slip, armies[1].Slip)
	if err != nil {
		return battles.Refusal(err)
	}
	data.Report = new(battles.Report(r.Printer, armies, result))
	return r.Render("tool-battle", data)
}
