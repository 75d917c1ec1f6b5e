package registration

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/circuit"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// A Sequel names a copy of a tournament, as in [club.NewTournament].
type Sequel struct{ ID, Title, Season string }

// Copy creates a tournament with another's settings, columns, place, description, fee and
// number of places. It has no entrant and no date, its sign-ups are closed, and any
// lists are hidden again. The timetable follows once it is given a first day.
func Copy(ctx context.Context, c *club.Club, by club.Actor, id string, sequel Sequel) (change club.Change, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		old, err := txn.Tournament(id)
		if err != nil {
			return err
		}
		if err := tournament.CheckCompetition(old.Settings.Format); err != nil {
			return err
		}
		n := club.NewTournament{ID: sequel.ID, Title: cmp.Or(sequel.Title, old.Title), Season: sequel.Season, Game: old.Settings.Game, Like: &old.Settings, Columns: old.Columns()}
		if change, err = txn.CreateTournament(n); err != nil {
			return err
		}
		if old.AsksForLists() {
			_, err = txn.RunAction(change.Tournament.ID, func(act *club.Action) error {
				return act.SaveRegistration(store.Registration{Columns: old.Columns(), Lists: store.ListsHidden})
			})
		}
		return cmp.Or(err, editProgramme(txn, change.Tournament, func(p *store.Programme) error {
			was, err := txn.Store.Programme(old.JournalID())
			link, errLink := signups.LinkOf(txn, old)
			*p = store.Programme{
				Place: was.Place, Description: was.Description, Fee: was.Fee, Currency: was.Currency, Pairs: was.Pairs, Unlisted: was.Unlisted,
				Places: link.Places, Former: was.Former,
			}
			if was.From == "" && len(was.Timetable) > 0 {
				was.From = was.Timetable[0].At.In(txn.Settings.Zone).Format(time.DateOnly)
			}
			if was.From != "" {
				p.Former = &store.Programme{From: was.From, To: was.To, Timetable: was.Timetable}
			}
			return cmp.Or(err, errLink)
		}))
	})
	return change, err
}

// takeFormer gives a copy that has just been dated its original's timetable and
// length, at the same times of day. A timetable of its own replaces them.
func takeFormer(p *store.Programme, zone *time.Location) {
	if p.Former == nil || p.From == "" && len(p.Timetable) == 0 {
		return
	}
	former := Programme{Programme: *p.Former}
	if p.Former = nil; len(p.Timetable) > 0 {
		return
	}
	first, _ := Programme{Programme: *p}.Days()
	was, last := former.Days()
	days := int((first.Unix() - was.Unix()) / (24 * 60 * 60))
	for _, s := range former.Timetable {
		p.Timetable = append(p.Timetable, store.Session{At: s.At.In(zone).AddDate(0, 0, days).UTC(), Title: s.Title})
	}
	if former.To != "" {
		p.To = cmp.Or(p.To, last.AddDate(0, 0, days).Format(time.DateOnly))
	}
}

// Deletable reports whether nothing has been played in a tournament: it has no
// result but byes, and no player or referee has made a move.
func Deletable(t club.Tournament) bool {
	return !t.Traits().Friendly && !slices.ContainsFunc(t.Matches(), func(m *tournament.Match) bool {
		return !m.Unopposed() && (m.Outcome != nil || len(m.Attempts) > 1 || m.Play().Progress().Score != "" || t.Entries()[m.Revision-1].Step != drawnAt(t, m))
	})
}

// drawnAt returns the step at which a match was drawn.
func drawnAt(t club.Tournament, m *tournament.Match) int {
	for _, entry := range slices.Backward(t.Entries()) {
		if _, drawn := entry.Fact.(facts.Drawn); drawn && entry.Match == m.ID {
			return entry.Step
		}
	}
	return 0
}

// Delete removes a tournament for good, with its entries, cells and lists. Its players stay in the club.
func Delete(ctx context.Context, c *club.Club, by club.Actor, id string, confirmed bool) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		t, err := txn.Tournament(id)
		if err != nil {
			return err
		}
		title := locale.Text("title", t.Title)
		if !Deletable(t) {
			return refusal.Conflict("sequel.played", title)
		}
		if !confirmed {
			waiting, err1 := txn.Store.Applications(t.JournalID())
			lists, err2 := txn.Store.ArmyLists(t.JournalID())
			question := refusal.Unconfirmed("sequel.would_delete", title, locale.Int("entrants", len(t.Entrants())), locale.Int("waiting", len(waiting)))
			if len(lists) > 0 {
				question = question.With(locale.M("sequel.lists_go", locale.Count(len(lists))))
			}
			if t.State() == tournament.Running {
				question = question.With(locale.M("sequel.nobody_told"))
			}
			return cmp.Or[error](err1, err2, question)
		}
		if err := circuit.Unweigh(txn, t); err != nil {
			return err
		}
		if err := remove(txn, t); err != nil {
			return err
		}
		return txn.Log("tournament_deleted", 0)
	})
}

// remove deletes a tournament's journal. Feeds that may have heard of a draw in it are told.
func remove(txn *club.Txn, t club.Tournament) error {
	if !slices.ContainsFunc(t.Entries(), func(e *journal.Entry) bool { _, drawn := e.Fact.(facts.Drawn); return drawn }) {
		return txn.Store.DeleteJournal(t.JournalID())
	}
	if err := txn.Store.BuryJournal(t.JournalID(), t.ID, t.Title); err != nil {
		return err
	}
	return txn.Store.AddEvents([]club.Event{{At: txn.Now, Type: club.TournamentDeleted, JournalID: t.JournalID()}})
}
