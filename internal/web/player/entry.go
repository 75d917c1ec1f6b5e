package player

import (
	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// An ownEntry is what a tournament asks of the player besides playing: a fee, an army list.
type ownEntry struct {
	T view.PublicTournament
	registration.Line
	Home, URL string         // their private page, and that of their list
	Closed    locale.Message // why they can hand in no list; zero while they can
}

func entryIn(r *page.Request, t view.PublicTournament) (entry ownEntry, err error) {
	entry = ownEntry{T: t, Home: ownPath(r), URL: ownPath(r) + t.URL + "/list"}
	if entry.Line, err = registration.LineOf(r.Ctx, r.Club, r.Actor, t.Tournament, t.EntrantOf(r.Player.ID)); err != nil {
		return entry, err
	}
	entry.Closed = registration.Closed(t.Tournament, t.Programme, entry.List, r.Club.Now())
	return entry, nil
}

// ownEntries returns those that ask something of the player.
func ownEntries(r *page.Request, live []club.Appearance) (entries []ownEntry, err error) {
	for _, a := range live {
		found, err := r.Club.TournamentAt(r.Ctx, a.Heading)
		if err != nil {
			return nil, err
		}
		t := view.TournamentOf(r, found)
		if t.Programme, err = registration.ProgrammeOf(r.Ctx, r.Club, a.Tournament); err != nil {
			return nil, err
		}
		if !t.AsksForLists() && !registration.Charges(found, t.Programme.Programme) {
			continue
		}
		entry, err := entryIn(r, t)
		if err != nil {
			return nil, err
		}
		if !entry.Withdrawn && (t.AsksForLists() || entry.Unpaid) {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

func showOwnList(r *page.Request, t view.PublicTournament) error {
	if !t.AsksForLists() || t.EntrantOf(r.Player.ID) == 0 {
		return page.ErrNoPage
	}
	entry, err := entryIn(r, t)
	if err != nil {
		return err
	}
	return r.Render("private-list", entry)
}

func sendOwnList(r *page.Request, t view.PublicTournament) error {
	return view.SendList(r, r.Actor, t.Tournament, t.EntrantOf(r.Player.ID))
}

func handInOwnList(r *page.Request, t view.PublicTournament) error {
	return view.HandInList(r, t.ID, t.EntrantOf(r.Player.ID))
}
