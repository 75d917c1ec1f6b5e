package tools

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/web/chart"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules/duel"
)

type duelCalculatorView struct {
	Heroes  [2]typedHero
	Picture *chart.Duel // nil until a duel is typed
	Report  document.Document
}

// A typedHero is one side of the calculator's form.
type typedHero struct {
	Prefix               string
	Legend               string
	Name, Orders, Budget string
}

func typedHeroes(r *page.Request) (heroes [2]typedHero) {
	for i, side := range game.BothSides {
		prefix := side.String() + "_"
		heroes[i] = typedHero{
			Prefix: prefix, Legend: r.Printer.T("calculator.hero_" + side.String()),
			Name: r.Text(prefix + "name"), Orders: r.Text(prefix + "orders"),
			Budget: cmp.Or(r.Text(prefix+"budget"), duel.StartingBudget().String()),
		}
	}
	return heroes
}

// orders reads the hero's orders and checks them against the budget.
func (h typedHero) orders() (duel.Orders, error) {
	budget, err := duel.ParseBudget(h.Budget)
	if err != nil {
		return duel.Orders{}, page.BlameInput(duels.Refusal(err), h.Prefix+"budget")
	}
	orders, err := duels.ReadOrders(h.Orders, budget)
	return orders, page.BlameInput(err, h.Prefix+"orders")
}

func calculateDuel(r *page.Request) (err error) {
	data := duelCalculatorView{Heroes: typedHeroes(r)}
	if !r.Asks("a_orders") {
		return r.Render("tool-duel", data)
	}
	var heroes [2]string
	var orders [2]duel.Orders
	for i, hero := range data.Heroes {
		heroes[i] = cmp.Or(names.Excerpt(names.Clean(hero.Name)), hero.Legend)
		if orders[i], err = hero.orders(); err != nil {
			return err
		}
	}
	data.Picture, data.Report = view.DuelPicture(r.Printer, heroes, orders), duels.Report(r.Printer, heroes, orders)
	return r.Render("tool-duel", data)
}
