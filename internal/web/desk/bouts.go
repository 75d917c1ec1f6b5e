package desk

import (
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type newFriendlyView struct {
	Sides       [2]view.TypedFighter
	Known       []fighterRow
	Rulebook    view.RulebookChoice
	Modifiers   [2]game.Group
	AskSheets   bool // the club has no fighter, or not one that was named
	Terms, Dice game.Group
	List        view.FriendlyList
}

func showNewFriendly(r *page.Request) (err error) {
	data := newFriendlyView{
		Terms: game.Group{Legend: locale.M("bout_desk.terms"), Fields: bouts.Game{}.Info().Options, Folded: true},
		Dice:  game.Group{Legend: locale.M("bout_form.dice"), Fields: []game.Field{{Name: "dice", Kind: game.Lines}}},
	}
	if data.Rulebook, err = offerBoutRules(r); err != nil {
		return err
	}
	for i, side := range game.BothSides {
		data.Modifiers[i] = game.Group{Legend: locale.M("field.modifier"), Prefix: side.String() + "_", Fields: bouts.ModifierFields(), Folded: true}
		data.Sides[i] = view.TypedFighter{
			Legend: r.Printer.T("bout_page.side_" + side.String()),
			Sheet:  game.Group{Legend: locale.M("bout_desk.new_sheet"), Prefix: side.String() + "_", Fields: data.Rulebook.Game.Info().Sheet, Folded: true},
		}
	}
	if data.Known, err = fighterRows(r, club.Page{}, view.Today(r)); err != nil {
		return err
	}
	data.AskSheets = len(data.Known) == 0 || r.Refused != nil && refusal.Is(r.Refused, refusal.KindNotFound)
	if data.List, err = view.ListOfFriendlies(r, "/desk/bouts"); err != nil {
		return err
	}
	return r.Render("desk-bouts", data)
}

func offerBoutRules(r *page.Request) (view.RulebookChoice, error) {
	return view.OfferRulebooks(r, bouts.Game{}, "/desk/bouts", true)
}

func openFriendly(r *page.Request) error {
	choice, err := offerBoutRules(r)
	if err != nil {
		return err
	}
	info := choice.Game.Info()
	n := fighters.NewFriendly{Options: r.Values("", info.Options), Rulebook: &info.Rulebook}
	for i, side := range game.BothSides {
		prefix := side.String() + "_"
		n.Fighters[i] = club.Entry{Name: r.Text(prefix + "name"), Sheet: r.Given(prefix, info.Sheet)}
		modify, err := bouts.ReadModify(side, r.Values(prefix, bouts.ModifierFields()))
		if refused, ok := refusal.As(err); ok {
			return refused.In(prefix + refused.Field)
		}
		n.Modifiers = append(n.Modifiers, modify)
	}
	if n.Date, err = view.TypedDate(r); err != nil {
		return err
	}
	// The button decides, whatever a browser has left among the dice.
	typed := r.Text("dice") != ""
	switch how := r.Typed("how"); {
	case how == "dice", how == "" && typed:
		dice, err := bouts.ParseDice(r.Typed("dice"))
		if err != nil {
			return err
		}
		n.Move, typed = bouts.Type{Dice: dice}, false
	case how == "pass":
		n.Move = bouts.Roll{Through: 1}
	case how != "announce":
		n.Move = bouts.Roll{}
	}
	done, err := fighters.OpenFriendly(r.Ctx, r.Club, r.Actor, n)
	if typed {
		done.Notices = append(done.Notices, locale.M("bout_desk.dice_unused"))
	}
	return backToFriendly(r, done, err)
}

// backToFriendly leads to a friendly's page after an action, unless it was refused.
func backToFriendly(r *page.Request, done fighters.BoutChange, err error) error {
	if err != nil {
		return err
	}
	r.Warn(done.Notices...)
	return r.Redirect(view.FriendlyDeskURL(done.Number))
}

type friendlyView struct {
	fighters.Bout
	URL       string
	Report    document.Document
	Odds      string      // the address of its odds
	Words     []game.Form // those still to be given
	Rolls     []game.Form
	Dice      *game.Form  // folded away
	Modifiers []game.Form // likewise
	Flags     []fighters.Flag
}

// Moves returns the rows of forms, in the order they are used.
func (f friendlyView) Moves() [][]game.Form { return [][]game.Form{f.Words, f.Rolls} }

func showFriendly(r *page.Request) error {
	b, err := view.PathFriendly(r)
	if err != nil {
		return err
	}
	data := friendlyView{Bout: b, URL: view.FriendlyDeskURL(b.Number), Report: b.Post(r.Printer), Odds: view.OddsURL(b.Tournament.ID, b.Names, b.Account)}
	for _, form := range friendlyForms(r, b) {
		switch {
		case strings.HasPrefix(form.ID, bouts.DiceForm):
			data.Dice = &form
		case strings.HasPrefix(form.ID, bouts.ModifierForm):
			data.Modifiers = append(data.Modifiers, form)
		case strings.HasPrefix(form.ID, bouts.WordForm):
			form.Help = locale.Message{} // the page says it once for both
			data.Words = append(data.Words, form)
		default:
			data.Rolls = append(data.Rolls, form)
		}
	}
	if data.Flags, err = fighters.MatchFlags(r.Ctx, r.Club, b.Tournament, b.Match); err != nil {
		return err
	}
	return r.Render("desk-bout", data)
}

func friendlyForms(r *page.Request, b fighters.Bout) []game.Form {
	return b.Tournament.Forms(r.Printer, b.Tournament.Labels, b.Match, b.Tournament.Seat(r.Actor, b.Match))
}

func playFriendly(r *page.Request, number int) error {
	done, err := fighters.PlayBout(r.Ctx, r.Club, r.Actor, fighters.BoutRef{Friendly: number}, func(b fighters.Bout) (game.Move, error) {
		for _, form := range friendlyForms(r, b) {
			if form.ID == r.Path("form") {
				return form.Move(r.Posted())
			}
		}
		return nil, refusal.Conflict("bout_desk.stale")
	})
	return backToFriendly(r, done, err)
}

func voidFriendly(r *page.Request, number int) error {
	done, err := fighters.VoidFriendly(r.Ctx, r.Club, r.Actor, number, r.Text("reason"))
	return backToFriendly(r, done, err)
}

// friendlyTasks lists the friendlies that were announced or begun, and not finished.
func friendlyTasks(r *page.Request) (tasks []view.Task, err error) {
	open, err := r.Club.Tournaments(r.Ctx, club.Filter{Friendly: true, Game: bouts.ID, States: []tournament.State{tournament.Running}}, club.Page{})
	for _, summary := range open {
		if summary.Auto { // a challenge, which its fighters roll
			continue
		}
		b, err := fighters.FindBout(r.Ctx, r.Club, fighters.BoutRef{Tournament: summary.ID, Match: 1})
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, view.Task{
			Text:   locale.M("bout_desk.unfinished", locale.Text("a", b.Names[0]), locale.Text("b", b.Names[1])),
			Action: view.TaskAction{Label: locale.M("bout_desk.go_on"), URL: view.FriendlyDeskURL(b.Number)},
		})
	}
	return tasks, err
}

func boutRoutes() []page.Route {
	fighter := withFighter(showFighter)
	return []page.Route{

		page.Get(page.Organiser, "/desk/bouts", showNewFriendly),
		page.Post(page.Organiser, "/desk/bouts", openFriendly).From(showNewFriendly),
		page.Get(page.Organiser, "/desk/bouts/{number}", showFriendly),
		page.Post(page.Organiser, "/desk/bouts/{number}/play/{form}", page.WithNumber("number", playFriendly)).From(showFriendly),
		page.Post(page.Organiser, "/desk/bouts/{number}/void", page.WithNumber("number", voidFriendly)).From(showFriendly),

		page.Get(page.Organiser, "/desk/fighters", listFighters).FromItself(),
		page.Post(page.Organiser, "/desk/fighters", addFighter).From(listFighters),
		page.Get(page.Organiser, "/desk/fighters/{player}", fighter).FromItself(),
		page.Post(page.Organiser, "/desk/fighters/{player}/sheet", withFighter(saveFighter)).From(fighter),
		page.Post(page.Organiser, "/desk/fighters/{player}/wounds", withFighter(addWound)).From(fighter),
		page.Post(page.Organiser, "/desk/fighters/{player}/wounds/{wound}/remove", withFighter(removeWound)).From(fighter),
		page.Get(page.Organiser, proposalsPath, showProposals),
		page.Post(page.Organiser, proposalsPath+"/{number}", page.WithNumber("number", answerProposal)).From(showProposals),
	}
}
