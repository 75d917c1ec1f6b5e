package desk

import (
	"cmp"
	"context"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/fighters"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func fighterDeskURL(player int) string { return "/desk/fighters/" + strconv.Itoa(player) }

// A fighterRow is a fighter as they are on some day.
type fighterRow struct {
	Name, URL, Sheet string
	State            locale.Message
	Tone             string
}

func fighterRows(r *page.Request, window club.Page, day bout.Date) ([]fighterRow, error) {
	fighters, err := fighters.ByFamilyName(r.Ctx, r.Club, window)
	rows := make([]fighterRow, len(fighters))
	for i, f := range fighters {
		condition := f.Condition(day)
		rows[i] = fighterRow{
			Name: f.Name, URL: fighterDeskURL(f.ID), Sheet: f.Describe(r.Printer),
			State: bouts.DescribeCondition(condition), Tone: view.ConditionTone(condition),
		}
	}
	return rows, err
}

type fighterListView struct {
	Day   bout.Date
	Rows  []fighterRow
	Pager page.Pager
	Sheet game.Group
}

// askedDay returns the day in ?date, or else today.
func askedDay(r *page.Request) (day bout.Date, err error) {
	if r.Asks("date") {
		day, err = view.TypedDate(r)
	}
	return cmp.Or(day, view.Today(r)), err
}

func listFighters(r *page.Request) error {
	day, err := askedDay(r)
	if err != nil {
		return err
	}
	window, err := fighterRows(r, r.Window(), day)
	if err != nil {
		return err
	}
	g, err := fighters.Game(r.Ctx, r.Club, nil)
	if err != nil {
		return err
	}
	data := fighterListView{Day: day, Sheet: game.Group{Fields: g.Info().Sheet}}
	data.Rows, data.Pager = page.Paged(r, window)
	return r.Render("desk-fighters", data)
}

// addFighter leads back to the list, ready for the next sheet.
func addFighter(r *page.Request) error {
	return keepFighter(r, fighters.AddFighter, r.Text("name"), "/desk/fighters")
}

func saveFighter(r *page.Request, f fighters.Fighter) error {
	if err := r.RefuseStale(page.Stamp(f.Sheet)); err != nil {
		return err
	}
	return keepFighter(r, fighters.SaveFighter, f.Name, r.Back)
}

type sheetSaver func(context.Context, *club.Club, club.Actor, string, game.Values) (fighters.Fighter, error)

func keepFighter(r *page.Request, save sheetSaver, name, next string) error {
	g, err := fighters.Game(r.Ctx, r.Club, nil)
	if err != nil {
		return err
	}
	f, err := save(r.Ctx, r.Club, r.Actor, name, r.Values("", g.Info().Sheet))
	if err != nil {
		return err
	}
	r.Warn(g.Advise(f.Name, f.Sheet)...)
	return r.Redirect(next, locale.M("bout_desk.sheet_saved", locale.Text("name", f.Name)))
}

// withFighter gives a handler the fighter that the path names.
func withFighter(h func(*page.Request, fighters.Fighter) error) page.Handler {
	return withContact(func(r *page.Request, c club.Contact) error {
		f, err := fighters.FindFighter(r.Ctx, r.Club, c.ID)
		if err != nil {
			return err
		}
		r.Back = fighterDeskURL(f.ID)
		return h(r, f)
	})
}

type fighterView struct {
	club.Player
	URL, Seen    string
	Day          bout.Date
	Register     *view.WoundRegister
	Sheet, Wound game.Group
	Typed        []view.WoundRow // those that can be struck out
	Flags        []fighters.Flag
}

func showFighter(r *page.Request, f fighters.Fighter) error {
	day, err := askedDay(r)
	if err != nil {
		return err
	}
	data := fighterView{
		Player: f.Player, URL: fighterDeskURL(f.ID), Seen: r.Vouch(page.Stamp(f.Sheet)), Day: day,
		Sheet: game.Group{Fields: f.Game.Info().Sheet, Filled: f.Sheet}, Wound: game.Group{Fields: f.Game.WoundFields()},
	}
	if data.Register, err = view.WoundsOf(r, f, day); err != nil {
		return err
	}
	for _, wound := range f.Wounds {
		if wound.ID != 0 {
			data.Typed = append(data.Typed, view.WoundRowOf(r.Printer, wound))
		}
	}
	if data.Flags, err = fighters.Flags(r.Ctx, r.Club, f.ID); err != nil {
		return err
	}
	return r.Render("desk-fighter", data)
}

func addWound(r *page.Request, f fighters.Fighter) error {
	// The page that follows shows every flag, so the notices would say it twice.
	if _, err := fighters.AddWound(r.Ctx, r.Club, r.Actor, f.ID, r.Values("", f.Game.WoundFields())); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("wounds.added"))
}

func removeWound(r *page.Request, f fighters.Fighter) error {
	wound, err := r.PathNumber("wound")
	if err != nil {
		return err
	}
	if _, err := fighters.RemoveWound(r.Ctx, r.Club, r.Actor, f.ID, wound); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("wounds.removed"))
}
