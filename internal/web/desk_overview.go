package web

import (
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

type deskOverviewView struct {
	T         deskTournament
	Chores    []chore
	Champions []string
	Lists     []deskMatchList
	Due       time.Time
	DueInput  string
	Undo      publicStep
	OwnHeroes *ownHeroes
}

// A deskMatchList is a round's matches, for the part "desk-matches".
type deskMatchList struct {
	Title  locale.Message
	Tables bool
	Lines  []deskMatchLine
}

type deskMatchLine struct {
	matchLine
	Desk    string // its page
	Slip    string // where its slip is typed, if it has one
	Waiting [2]bool
	Late    bool
	Claimed bool
}

func (s *Server) deskMatchLists(t deskTournament, matches []*tournament.Match) (lists []deskMatchList) {
	for _, public := range t.matchLists(matches) {
		list := deskMatchList{Title: public.Title, Tables: public.Tables}
		for _, l := range public.Lines {
			line := deskMatchLine{matchLine: l, Desk: t.MatchURL(l.Match), Claimed: slices.Contains(t.Agenda.Claimed, l.Match)}
			if t.Tables() && t.Takes(l.Match, refereeSeat) {
				line.Slip = t.SlipURL(l.Match)
			}
			if l.Open() && !t.Tables() {
				line.Waiting, line.Late = l.Play().Progress().Awaited, l.Overdue(s.club.Now())
			}
			list.Lines = append(list.Lines, line)
		}
		lists = append(lists, list)
	}
	return lists
}

func (s *Server) showDeskOverview(v *visit, t deskTournament) (err error) {
	view := deskOverviewView{T: t, Champions: t.championNames(), Due: t.NextDeadline(), DueInput: v.deadlineInput(t.NextDeadline())}
	if view.Chores, err = s.choresOf(v, t); err != nil {
		return err
	}
	if view.OwnHeroes, err = s.ownHeroesOf(v, t); err != nil {
		return err
	}
	view.Lists = s.deskMatchLists(t, t.currentMatches())
	view.Undo = t.undoable()
	return v.render("desk-overview", view)
}

type deskRoundView struct {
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

func (s *Server) showDeskRound(v *visit, t deskTournament) error {
	round, err := t.round(v)
	if err != nil {
		return err
	}
	return v.render("desk-round", deskRoundView{T: t, Round: round, Lists: s.deskMatchLists(t, t.MatchesIn(round))})
}
