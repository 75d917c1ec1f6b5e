package tournaments

import (
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type listsView struct {
	T        deskTournament
	Lines    []registration.Line
	Deadline string
}

func showLists(r *page.Request, t deskTournament) error {
	register, err := sortedRegister(r, t)
	if err != nil {
		return err
	}
	programme, err := registration.ProgrammeOf(r.Ctx, r.Club, t.Summary())
	if err != nil {
		return err
	}
	return r.Render("desk-lists", listsView{T: t, Lines: register.Lines, Deadline: deadlineInput(r, programme.ListsDue)})
}

func askForLists(r *page.Request, t deskTournament) error {
	due, err := input.Time(r.Typed("deadline"), registration.DeadlineHour, r.Printer.Zone())
	if err == nil {
		err = registration.AskForLists(r.Ctx, r.Club, r.Actor, t.ID, due)
	}
	if err != nil {
		return err
	}
	return r.Redirect(t.Desk+"/lists", locale.M("lists.asked"))
}

func revealLists(r *page.Request, t deskTournament) error {
	r.Back = t.Desk + "/lists"
	if err := registration.Reveal(r.Ctx, r.Club, r.Actor, t.ID, r.Confirmed()); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("lists.revealed"))
}

type listView struct {
	T deskTournament
	registration.Line
}

func showList(r *page.Request, t deskTournament, entrant int) error {
	line, err := registration.LineOf(r.Ctx, r.Club, r.Actor, t.Tournament, entrant)
	if err != nil {
		return err
	}
	return r.Render("desk-list", listView{T: t, Line: line})
}

func sendList(r *page.Request, t deskTournament, entrant int) error {
	return view.SendList(r, r.Actor, t.Tournament, entrant)
}

func handInList(r *page.Request, t deskTournament, entrant int) error {
	return view.HandInList(r, t.ID, entrant)
}

func reviewList(r *page.Request, t deskTournament, entrant int) error {
	verdict := registration.Verdict{Accept: r.Ticked("accept"), Reason: r.Typed("reason"), Seen: int64(r.Vouched())}
	if err := registration.Review(r.Ctx, r.Club, r.Actor, t.ID, entrant, verdict); err != nil {
		return err
	}
	if verdict.Accept {
		return r.Redirect(t.Desk+"/lists", locale.M("lists.now_accepted"))
	}
	return r.Redirect(t.Desk+"/lists", locale.M("lists.now_returned"))
}
