// Package privacy exports and erases what the club holds about a person.
package privacy

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/record"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament/facts"
)

// PersonalData is all that the club holds about one player. It leaves out their
// private link and their sealed orders, which whoever hands it over must not see.
type PersonalData struct {
	Name          string                 `json:"name"`
	Club          string                 `json:"club"`
	Language      locale.Language        `json:"language"`
	Organiser     bool                   `json:"organiser"`
	Quiet         bool                   `json:"only_calls_by_mail,omitempty"`
	Addresses     []string               `json:"addresses,omitempty"`
	OutsideIDs    []personalID           `json:"outside_ids,omitempty"`
	Sheets        []personalSheet        `json:"sheets,omitempty"`
	Tournaments   []personalTournament   `json:"tournaments,omitempty"`
	Registrations []personalRegistration `json:"registrations,omitempty"`
	Seasons       []personalSeasonLine   `json:"seasons,omitempty"`
	Mail          []personalLine         `json:"mail,omitempty"`
	History       []personalLine         `json:"history,omitempty"`
	Applications  []personalLine         `json:"applications,omitempty"`
	Proposal      game.Values            `json:"proposed_sheet,omitempty"`
	Challenges    []personalLine         `json:"challenges,omitempty"`
	Mentions      []mention              `json:"mentions,omitempty"`
}

type personalSheet struct {
	Game           string            `json:"game"`
	Values         game.Values       `json:"values,omitempty"`
	StandingOrders bool              `json:"has_standing_orders,omitempty"`
	OldTraces      []json.RawMessage `json:"old_traces,omitempty"`
}

type personalTournament struct {
	ID           string         `json:"id"`
	Title        string         `json:"title"`
	Game         string         `json:"game"`
	Season       string         `json:"season,omitempty"`
	Sheet        game.Values    `json:"sheet,omitempty"`
	Rank         int            `json:"rank,omitempty"`
	SeasonPoints int            `json:"season_points"`
	Matches      []record.Match `json:"matches,omitempty"`
}

type personalLine struct {
	At         time.Time    `json:"at"`
	Kind       string       `json:"kind,omitempty"`
	Tournament string       `json:"tournament,omitempty"`
	State      string       `json:"state,omitempty"`
	Detail     string       `json:"detail,omitempty"`
	Reason     string       `json:"reason,omitempty"`
	Cells      column.Cells `json:"cells,omitempty"`
}

// A mention is a title, a note or another text that names a player, or that they wrote.
type mention struct {
	In   string `json:"in"`
	Text string `json:"text"`

	journal store.Journal
	note    *store.Note             // or
	reword  func(text string) error // for a text that is neither a title nor a note
	private bool                    // someone else's secret, which an export leaves out
}

// Export gathers what the club holds about a player. The club's history shows that it was asked for.
func Export(ctx context.Context, c *club.Club, by club.Actor, player int) (PersonalData, error) {
	if err := by.MustActFor(player); err != nil {
		return PersonalData{}, err
	}
	data, err := club.Query(ctx, c, func(txn *club.Txn) (PersonalData, error) { return gather(txn, player) })
	if err != nil {
		return data, err
	}
	return data, club.Write(ctx, c, by, func(txn *club.Txn) error { return txn.Log("export", player) })
}

func gather(txn *club.Txn, player int) (data PersonalData, err error) {
	p, err := txn.Player(player)
	if err != nil {
		return data, err
	}
	contact, err := txn.Contact(p)
	if err != nil {
		return data, err
	}
	data = PersonalData{Name: p.Name, Club: p.Club, Language: p.Language, Organiser: p.Organiser, Addresses: contact.Addresses}
	to, err := txn.Store.Listener(player)
	if data.Quiet = to.Quiet; err != nil {
		return data, err
	}
	if data.OutsideIDs, err = outsideIDs(txn, player); err != nil {
		return data, err
	}
	if data.Sheets, err = personalSheets(txn, player); err != nil {
		return data, err
	}
	if data.Tournaments, err = personalTournaments(txn, player); err != nil {
		return data, err
	}
	if data.Registrations, err = personalRegistrations(txn, player); err != nil {
		return data, err
	}
	if data.Seasons, err = personalSeasons(txn, player); err != nil {
		return data, err
	}
	if data.Mail, data.History, err = personalLines(txn, player); err != nil {
		return data, err
	}
	if data.Challenges, err = personalChallenges(txn, player); err != nil {
		return data, err
	}
	if data.Proposal, err = personalProposal(txn, player); err != nil {
		return data, err
	}
	found, err := search(txn, contact)
	data.Mentions = slices.DeleteFunc(found.texts, func(m mention) bool { return m.private })
	for _, a := range found.applications {
		data.Applications = append(data.Applications, personalLine{At: a.At, Detail: a.Name + " <" + a.Address + ">", Cells: a.Cells})
	}
	return data, err
}

func personalSheets(txn *club.Txn, player int) (sheets []personalSheet, err error) {
	for _, g := range txn.Club.Games() {
		id := g.Info().ID
		stored, err := txn.Store.Sheet(player, id)
		if err != nil {
			return nil, err
		}
		traces, err := txn.Store.OldTraces(player, id)
		if err != nil {
			return nil, err
		}
		sheet := personalSheet{Game: id, Values: stored.Values, StandingOrders: stored.StandingOrders != ""}
		for _, trace := range traces {
			sheet.OldTraces = append(sheet.OldTraces, trace.Data)
		}
		if len(sheet.Values) > 0 || sheet.StandingOrders || len(traces) > 0 {
			sheets = append(sheets, sheet)
		}
	}
	return sheets, nil
}

func personalTournaments(txn *club.Txn, player int) (played []personalTournament, err error) {
	appearances, err := seasons.AppearancesIn(txn, player, false, club.Page{})
	for _, a := range slices.Backward(appearances) {
		t, err := txn.Tournament(a.Tournament.ID)
		if err != nil {
			return nil, err
		}
		part := personalTournament{
			ID: t.ID, Title: t.Title, Game: t.Settings.Game, Season: t.Season, Sheet: t.ProfileFor(club.AsPlayer(player), a.Number).Sheet, Rank: a.Rank, SeasonPoints: a.Worth.Round(),
		}
		for _, m := range t.MatchesOf(a.Number) {
			part.Matches = append(part.Matches, record.MatchOf(m, t.Labels))
		}
		played = append(played, part)
	}
	return played, err
}

func personalLines(txn *club.Txn, player int) (mail, history []personalLine, err error) {
	notices, err := txn.Store.NoticesOf(player)
	if err != nil {
		return nil, nil, err
	}
	for _, n := range notices {
		if n.Kind == store.NoticeRelayed {
			mail = append(mail, personalLine{At: n.Queued, Kind: "reply", Tournament: n.Tournament, Detail: n.Detail})
		}
		mail = append(mail, personalLine{At: n.Queued, Kind: string(n.Kind), Tournament: n.Tournament, State: string(n.State), Detail: n.Fault.In(txn.Printer().Language())})
	}
	strays, err := txn.Store.IntakesFromElsewhere(player)
	if err != nil {
		return nil, nil, err
	}
	for _, i := range strays {
		mail = append(mail, personalLine{At: i.Received, Kind: "reply", State: i.Outcome, Detail: i.Sender})
	}
	events, err := txn.Store.HistoryOf(player)
	for _, e := range events {
		history = append(history, personalLine{At: e.At, Kind: e.Kind})
	}
	return mail, history, err
}

// mentions are the places where free text names a player or gives their address.
type mentions struct {
	texts        []mention
	ids          []store.Journal
	applications []store.Application
}

func search(txn *club.Txn, who club.Contact) (found mentions, err error) {
	terms := append([]string{who.Name}, who.Addresses...)
	tells := func(text string) bool {
		return slices.ContainsFunc(terms, func(term string) bool { return names.Mentions(text, term) })
	}
	written, err := remarksBy(txn, who.ID)
	if err != nil {
		return found, err
	}
	clubs, err := clubNotesOf(txn, who.ID)
	if err != nil {
		return found, err
	}
	if found.texts, err = pairsNamedAfter(txn, who.ID, tells); err != nil {
		return found, err
	}
	voided, errVoided := voidNotesAbout(txn, tells)
	deleted, err := deletedTitlesAbout(txn, tells)
	if found.texts = slices.Concat(found.texts, voided, deleted); errVoided != nil || err != nil {
		return found, cmp.Or(errVoided, err)
	}
	_, err = txn.EachJournal(func(j store.Journal) error {
		if tells(j.Title) {
			found.texts = append(found.texts, mention{In: j.Slug, Text: j.Title, journal: j})
		}
		if tells(j.Slug) {
			found.ids = append(found.ids, j)
		}
		notes, err := txn.Store.Notes(j.ID)
		if err != nil {
			return err
		}
		registration, err := txn.Store.Registration(j.ID)
		if err != nil {
			return err
		}
		hidden := registration.Lists == store.ListsHidden // so a note may be a rival's army
		for _, n := range notes {
			if tells(n.Text) || written[n.Note] || clubs[n.Note] {
				found.texts = append(found.texts, mention{In: j.Slug, Text: n.Text, journal: j, note: &n, private: hidden && !clubs[n.Note]})
			}
		}
		beside, err := mentionsBeside(txn, j, registration, who.ID, tells)
		if found.texts = append(found.texts, beside...); err != nil {
			return err
		}
		applications, err := txn.Store.KeptApplications(j.ID)
		for _, a := range applications {
			if slices.ContainsFunc(append(a.Members, a.Name), func(name string) bool { return names.Same(name, who.Name) }) { // an address may be a whole family's
				found.applications = append(found.applications, a)
			}
		}
		return err
	})
	return found, err
}

// deletedTitlesAbout finds a player in the titles that are kept of deleted tournaments.
func deletedTitlesAbout(txn *club.Txn, tells func(string) bool) (found []mention, err error) {
	deleted, err := txn.Store.Journals(store.Deleted)
	for _, j := range deleted {
		if tells(j.Title) {
			found = append(found, mention{In: j.Slug, Text: j.Title, journal: j})
		}
	}
	return found, err
}

// clubNotesOf returns the notes that give a player's club in their entries, undone and amended ones included.
func clubNotesOf(txn *club.Txn, player int) (map[journal.Note]bool, error) {
	notes := map[journal.Note]bool{}
	ids, err := txn.Store.Rostered(player)
	for _, id := range ids {
		t, err := txn.Tournament(id)
		if err != nil {
			return nil, err
		}
		for _, entry := range t.Entries() {
			switch f := entry.Fact.(type) {
			case facts.Entered:
				notes[f.Club] = notes[f.Club] || t.PlayerOf(f.Entrant) == player
			case facts.Amended:
				notes[f.Club] = notes[f.Club] || t.PlayerOf(f.Entrant) == player
			}
		}
	}
	return notes, err
}
