package tournaments

import (
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/agenda"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

type overviewView struct {
	T         deskTournament
	Tasks     []view.Task
	Lists     []deskMatchList
	Due       time.Time
	DueInput  string
	Undo      view.HistoryStep
	OwnHeroes *ownHeroes
}

// A deskMatchList is a round's matches, for the part "desk-matches".
type deskMatchList struct {
	Title  locale.Message
	Tables bool
	Lines  []deskMatchLine
}

type deskMatchLine struct {
	view.MatchLine
	Desk    string // its page
	Slip    string // where its slip is typed, if it has one
	Waiting [2]bool
	Late    bool
	Claim   locale.Message // zero unless a player has reported a result
}

func (t deskTournament) deskMatchLists(matches []*tournament.Match) (lists []deskMatchList) {
	for _, public := range t.ListsOf(matches) {
		list := deskMatchList{Title: public.Title, Tables: public.Tables}
		for _, l := range public.Lines {
			line := deskMatchLine{MatchLine: l, Desk: t.MatchURL(l.Match)}
			if slices.Contains(t.Agenda.Claimed, l.Match) {
				line.Claim = locale.M("desk_slips.claimed")
			} else if slices.Contains(t.Agenda.Disputed, l.Match) {
				line.Claim = locale.M("desk_slips.disputed")
			}
			if t.Tables() && t.Takes(l.Match, view.RefereeSeat) {
				line.Slip = t.SlipURL(l.Match)
			}
			if l.Open() && !t.Tables() {
				owing := agenda.Owing(l.Match)
				line.Waiting, line.Late = [2]bool{slices.Contains(owing, l.Sides[0]), slices.Contains(owing, l.Sides[1])}, l.Overdue(t.now)
			}
			list.Lines = append(list.Lines, line)
		}
		lists = append(lists, list)
	}
	return lists
}

func showDeskOverview(r *page.Request, t deskTournament) (err error) {
	data := overviewView{T: t, Due: t.NextDeadline(), DueInput: deadlineInput(r, t.NextDeadline())}
	if data.Tasks, err = tasksOf(r, t); err != nil {
		return err
	}
	if data.OwnHeroes, err = ownHeroesOf(r, t); err != nil {
		return err
	}
	data.Lists = t.deskMatchLists(t.CurrentMatches())
	data.Undo = t.undoable()
	return r.Render("desk-overview", data)
}

type roundView struct {
	T     deskTournament
	Round int
	Lists []deskMatchList
}

// RoundsDrawn lists the rounds so far, from 1.
func (t deskTournament) RoundsDrawn() []int {
	rounds := make([]int, t.Round())
	for i := range rounds {
		rounds[i] = i + 1
	}
	return rounds
}

func showDeskRound(r *page.Request, t deskTournament) error {
	round, err := t.PathRound(r)
	if err != nil {
		return err
	}
	return r.Render("desk-round", roundView{T: t, Round: round, Lists: t.deskMatchLists(t.MatchesIn(round))})
}
