package tools

import (
	"cmp"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// A boutForm is two fighters and their terms as typed, for the part "bout-form".
type boutForm struct {
	Sides    [2]view.TypedFighter
	Terms    game.Group
	Rulebook view.RulebookChoice
	Past     string           // the ID of the tournament or friendly whose rulebook it goes by instead
	Warnings []locale.Message // once it is read
	game     bouts.Game
}

// Rules returns the rulebook that the form goes by.
func (f boutForm) Rules() *bout.Rulebook { return f.game.Rules() }

// rulesOf finds the rulebook of the form at an address.
func (f *boutForm) rulesOf(r *page.Request, address string) (err error) {
	if f.Past = r.Text("past"); f.Past != "" {
		t, err := r.Club.Tournament(r.Ctx, f.Past)
		if err != nil {
			return err
		}
		played, _ := t.Game.(bouts.Game)
		f.game = played.ByBonuses()
		return nil
	}
	f.Rulebook, err = view.OfferRulebooks(r, bouts.Game{}, address, false)
	f.game, _ = f.Rulebook.Game.(bouts.Game)
	return err
}

func typedBout(r *page.Request, address string) (form boutForm, err error) {
	if err := form.rulesOf(r, address); err != nil {
		return form, err
	}
	for i, side := range game.BothSides {
		prefix := side.String() + "_"
		form.Sides[i] = view.TypedFighter{
			Legend: r.Printer.T("bout_page.side_" + side.String()), Name: r.Text(prefix + "name"),
			Sheet: game.Group{Prefix: prefix, Fields: form.game.LooseSheet(), Filled: r.Values(prefix, form.game.LooseSheet())},
		}
	}
	options := bouts.Game{}.Info().Options
	form.Terms = game.Group{Fields: options, Filled: r.Values("", options)}
	return form, nil
}

func (f *boutForm) read() (called [2]string, fighters [2]bout.Fighter, terms bout.Terms, err error) {
	for i, side := range f.Sides {
		sheet, err := page.ReadGroup(side.Sheet)
		if err != nil {
			return called, fighters, terms, err
		}
		called[i], fighters[i] = cmp.Or(names.Excerpt(names.Clean(side.Name)), side.Legend), f.game.Fighter(sheet)
		f.Warnings = append(f.Warnings, f.game.Advise(called[i], sheet)...)
	}
	options, err := page.ReadGroup(f.Terms)
	return called, fighters, bouts.TermsOf(options), err
}

type boutCalculatorView struct {
	Form       boutForm
	Date, Dice string
	Report     *document.Document // nil until a bout is typed
}

func calculateBout(r *page.Request) error {
	form, err := typedBout(r, "/tools/bout")
	if err != nil {
		return err
	}
	data := boutCalculatorView{Form: form, Date: r.Text("date"), Dice: r.Text("dice")}
	if !r.Asks("a_charisma") {
		return r.Render("tool-bout", data)
	}
	called, fighters, terms, err := data.Form.read()
	if err != nil {
		return err
	}
	date, err := view.TypedDate(r)
	if err != nil {
		return err
	}
	dice, err := bouts.ParseDice(data.Dice)
	if err != nil {
		return err
	}
	account, err := data.Form.game.Fight(called, fighters, terms, cmp.Or(date, view.Today(r)), dice)
	if err != nil {
		return err
	}
	data.Report = new(bouts.Post(r.Printer, called, account))
	return r.Render("tool-bout", data)
}
