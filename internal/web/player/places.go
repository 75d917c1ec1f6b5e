package player

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/ladders"
	"github.com/arbitre-club/arbitre/internal/club/members"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// A place is what a player may do about their place in a tournament, for the part "place".
type place struct {
	Action    string
	CheckIn   bool // a roll call awaits them
	CheckedIn bool
	Next      int  // the round that they may sit out, or 0
	SitsOut   bool // of that round
}

// placeIn returns nil in a friendly, and once the player has left or lost their place.
func placeIn(r *page.Request, t view.PublicTournament, entrant int) *place {
	e := t.Entrant(entrant)
	if e == nil || e.Withdrawn || t.Traits().Friendly {
		return nil
	}
	p := place{Action: ownPath(r) + "/t/" + t.ID, CheckedIn: e.CheckedIn && !t.Started()}
	if !e.CheckedIn && !t.Started() {
		present, _ := t.RollCall()
		p.CheckIn = (t.Tables() || len(present) > 0) && !t.Programme.Ahead(r.Club.Now(), r.Printer.Zone())
	}
	if !t.Traits().Bracket && t.Round() < t.Rounds() {
		p.Next = t.Round() + 1
		p.SitsOut = slices.Contains(e.SitsOut, p.Next)
	}
	return &p
}

type opening struct {
	members.Opening
	Action string
	Sheet  game.Group
	Cells  []page.Field
}

func openingsOf(r *page.Request) (openings []opening, err error) {
	found, err := members.Openings(r.Ctx, r.Club, r.Player.ID)
	for _, o := range found {
		if o.Waiting && o.Left <= 0 { // it is among their waiting lists
			continue
		}
		openings = append(openings, opening{Opening: o, Action: ownPath(r) + "/t/" + o.ID, Sheet: game.Group{Fields: o.Fields}, Cells: view.CellInputs(r.Printer, o.Asked, nil)})
	}
	return openings, err
}

var errNoChoice = refusal.Invalid("web.unreadable")

// changePlace does what the button that was pressed says.
func changePlace(r *page.Request) error {
	round, err := r.Whole("round", locale.M("column.round"))
	if err != nil {
		return err
	}
	id, told := r.Path("id"), locale.M("private.taken")
	switch do := r.Typed("do"); do {
	case "enter":
		told, err = enter(r, id)
	case "withdraw":
		told, err = members.Withdraw(r.Ctx, r.Club, r.Actor, id, r.Confirmed())
	case "check-in":
		err = members.CheckIn(r.Ctx, r.Club, r.Actor, id)
	case "sit-out", "sit-in":
		err = members.SitOut(r.Ctx, r.Club, r.Actor, id, round, do == "sit-out")
	default:
		err = errNoChoice
	}
	if err != nil {
		return err
	}
	return r.Redirect(ownPath(r), told)
}

func enter(r *page.Request, id string) (locale.Message, error) {
	openings, err := members.Openings(r.Ctx, r.Club, r.Player.ID)
	if err != nil {
		return locale.Message{}, err
	}
	var sheet game.Values
	if i := slices.IndexFunc(openings, func(o members.Opening) bool { return o.ID == id }); i >= 0 {
		sheet = r.Given("", openings[i].Fields)
		for _, c := range openings[i].Asked {
			sheet[c.Input()] = r.Typed(c.Input())
		}
	}
	return members.Enter(r.Ctx, r.Club, r.Actor, id, sheet)
}

func changeRung(r *page.Request) (err error) {
	told := locale.M("ladder.joined")
	switch r.Typed("do") {
	case "join":
		err = ladders.Join(r.Ctx, r.Club, r.Actor, r.Path("game"), r.Player.ID)
	case "leave":
		told, err = locale.M("ladder.left"), ladders.Leave(r.Ctx, r.Club, r.Actor, r.Path("game"), r.Player.ID, r.Confirmed())
	default:
		err = errNoChoice
	}
	if err != nil {
		return err
	}
	return r.Redirect(ownPath(r), told)
}
