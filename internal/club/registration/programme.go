// Package registration is what surrounds a tournament that people travel to: its
// programme, the organiser's columns, fees and army lists. None of it is a fact
// of the journal, so none of it is in the record or is taken back by undo.
package registration

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// The limits of a programme.
const (
	MaxDescription = 10_000 // characters
	MaxSessions    = 200
)

// A Programme is what is announced of a tournament.
type Programme struct {
	store.Programme

	// While its page offers to sign up:
	SignUpToken   string
	Left, Waiting int // places, and people on the waiting list
}

// ProgrammeOf returns a tournament's programme.
func ProgrammeOf(ctx context.Context, c *club.Club, t club.Summary) (Programme, error) {
	return club.Glance(ctx, c, func(txn *club.Txn) (p Programme, err error) {
		if p.Programme, err = txn.Store.Programme(t.JournalID); err != nil || p.Unlisted || t.State != tournament.Planned {
			return p, err
		}
		link, err := txn.Store.SignUpLinkOf(t.JournalID)
		if err != nil {
			return p, club.OrElse(err, nil)
		}
		waiting, err := txn.WaitingList(t.JournalID)
		p.SignUpToken, p.Left, p.Waiting = link.Token, max(link.Places-t.Entrants-len(waiting), 0), len(waiting)
		return p, err
	})
}

// Announced reports whether the programme has anything to show.
func (p Programme) Announced() bool {
	return p.From != "" || p.Place != "" || p.Description != "" || len(p.Timetable) > 0 || p.Fee != 0 || p.SignUpToken != "" || !p.ListsDue.IsZero()
}

// Days returns the first and the last day, which are zero if there are none.
func (p Programme) Days() (first, last time.Time) {
	first, _ = time.Parse(time.DateOnly, p.From)
	last, _ = time.Parse(time.DateOnly, cmp.Or(p.To, p.From))
	return first, last
}

// Ahead reports whether the first day is yet to come.
func (p Programme) Ahead(now time.Time, zone *time.Location) bool {
	return now.In(zone).Format(time.DateOnly) < p.From
}

// When words the days. It is zero if there are none.
func (p Programme) When() locale.Message {
	switch first, last := p.Days(); {
	case first.IsZero():
		return locale.Message{}
	case first.Equal(last):
		return locale.M("programme.day", locale.Date("day", first))
	default:
		return locale.M("programme.days", locale.Date("first", first), locale.Date("last", last))
	}
}

// A Fact is one short thing that a programme says.
type Fact struct {
	Label locale.Message
	Text  string
}

// Facts words the days, the place, the fee and the lists' deadline, where there are any.
func (p Programme) Facts(printer *locale.Printer) []Fact {
	facts := []Fact{{locale.M("programme.when"), printer.Say(p.When())}, {locale.M("field.place"), p.Place}}
	if p.Fee != 0 {
		facts = append(facts, Fact{locale.M("programme.fee"), p.Currency.Show(printer, p.Fee)})
	}
	if !p.ListsDue.IsZero() {
		facts = append(facts, Fact{locale.M("lists.due"), printer.Time(p.ListsDue)})
	}
	return slices.DeleteFunc(facts, func(f Fact) bool { return f.Text == "" })
}

// TypedFee writes the fee as a [ProgrammeChange] takes it.
func (p Programme) TypedFee(printer *locale.Printer) string {
	if p.Fee == 0 {
		return ""
	}
	return p.Fee.Typed(printer) + "\u00a0" + string(p.Currency)
}

// Paragraphs returns the description, cut at its blank lines.
func (p Programme) Paragraphs() []string {
	return slices.DeleteFunc(strings.Split(p.Description, "\n\n"), func(text string) bool { return strings.TrimSpace(text) == "" })
}

// A Session is a line of a timetable.
type Session struct {
	At    time.Time
	Title locale.Message
	Round bool
}

var namedRound = lazyregexp.New(`(?i)^(?:round|ronde) ?(\d{1,3})\b`)

// Sessions returns the timetable, with its rounds numbered on from any that is named as one.
func (p Programme) Sessions() (sessions []Session) {
	round := 0
	for _, s := range p.Timetable {
		session := Session{At: s.At, Title: locale.Verbatim(s.Title), Round: s.Title == ""}
		if m := namedRound().FindStringSubmatch(s.Title); m != nil {
			round, _ = strconv.Atoi(m[1])
			session.Round = true
		} else if session.Round {
			round++
			session.Title = locale.M("round.numbered", locale.Int("round", round))
		}
		sessions = append(sessions, session)
	}
	return sessions
}

// TypedTimetable writes the timetable as a [ProgrammeChange] takes it.
func (p Programme) TypedTimetable(zone *time.Location) string {
	var lines []string
	for _, s := range p.Timetable {
		lines = append(lines, strings.TrimSpace(s.At.In(zone).Format("2006-01-02 15:04 ")+s.Title))
	}
	return strings.Join(lines, "\n")
}

// A ProgrammeChange is a programme as it was typed. What is nil stays as it is.
type ProgrammeChange struct {
	From, To, Place, Description, Fee *string
	// Timetable has a line for each session: a day, unless it is that of the line
	// above or the first day, then a time, then a title unless it is a round.
	Timetable       *string
	Unlisted, Pairs *bool
}

// ChangeProgramme changes a tournament's programme.
func ChangeProgramme(ctx context.Context, c *club.Club, by club.Actor, id string, change ProgrammeChange) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		t, err := txn.Tournament(id)
		if err != nil {
			return err
		}
		return editProgramme(txn, t, func(p *store.Programme) error { return change.onto(p, txn.Settings.Zone) })
	})
}

func editProgramme(txn *club.Txn, t club.Tournament, edit func(*store.Programme) error) error {
	p, err := txn.Store.Programme(t.JournalID())
	if err == nil {
		err = edit(&p)
	}
	if err != nil {
		return err
	}
	p.Changed = txn.Now.UTC()
	return txn.Store.SaveProgramme(t.JournalID(), p)
}

func (change ProgrammeChange) onto(p *store.Programme, zone *time.Location) error {
	err := cmp.Or(
		read(&p.From, change.From, game.Field{Name: "first_day", Kind: game.Date}.Read),
		read(&p.To, change.To, game.Field{Name: "last_day", Kind: game.Date}.Read),
		read(&p.Place, change.Place, game.Field{Name: "place", Kind: game.Text}.Read),
		read(&p.Description, change.Description, func(typed string) (string, error) { return readLines("description", typed, MaxDescription) }),
		read(&p.Fee, change.Fee, func(typed string) (column.Sum, error) { return readFee(typed, &p.Currency) }),
		read(&p.Timetable, change.Timetable, func(typed string) ([]store.Session, error) { return readTimetable(typed, p.From, zone) }),
	)
	takeFormer(p, zone)
	if change.Unlisted != nil {
		p.Unlisted = *change.Unlisted
	}
	if change.Pairs != nil {
		p.Pairs = *change.Pairs
	}
	if err == nil && p.To != "" && (p.From == "" || p.To < p.From) {
		return refusal.Invalid("programme.days_reversed").In("last_day")
	}
	return err
}

func read[T any](kept *T, typed *string, parse func(string) (T, error)) (err error) {
	if typed != nil {
		*kept, err = parse(*typed)
	}
	return err
}

// readLines tidies a text of several lines, and refuses more than limit characters.
func readLines(field, typed string, limit int) (string, error) {
	text := strings.TrimSpace(strings.ToValidUTF8(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(typed), ""))
	if utf8.RuneCountInString(text) > limit {
		label := game.Field{Name: field}.Label()
		return "", refusal.Invalid("value.too_long", locale.Sub("field", label), locale.Excerpt("value", text), locale.Int("limit", limit)).In(field)
	}
	return text, nil
}

// readFee also changes the currency, if it names one.
func readFee(typed string, currency *column.Currency) (column.Sum, error) {
	if typed = names.Clean(typed); typed == "" {
		return 0, nil
	}
	fee, named, ok := column.ReadPrice(typed)
	if !ok {
		return 0, refusal.Invalid("programme.bad_fee", locale.Excerpt("value", typed)).In("fee")
	}
	*currency = cmp.Or(named, *currency, column.Euro)
	return fee, nil
}

var sessionForm = lazyregexp.New(`^(?:(\d{4}-\d\d?-\d\d?)[ T])?(\d\d?)(?::(\d\d)| ?h(?: ?(\d\d))?)(?: (.+))?$`)

var dayFirst = lazyregexp.New(`^(\d\d?)/(\d\d?)/(\d{4}) `)

func readTimetable(typed, day string, zone *time.Location) (sessions []store.Session, err error) {
	for line := range strings.Lines(typed) {
		if line = names.Clean(line); line == "" {
			continue
		}
		var at time.Time
		m, err := sessionForm().FindStringSubmatch(dayFirst().ReplaceAllString(line, "$3-$2-$1 ")), errors.ErrUnsupported
		if m != nil {
			day = cmp.Or(m[1], day)
			at, err = time.ParseInLocation("2006-1-2 15:04", day+" "+m[2]+":"+cmp.Or(m[3], m[4], "00"), zone)
		}
		if err != nil || utf8.RuneCountInString(m[5]) > names.MaxLength {
			return nil, refusal.Invalid("programme.bad_session", locale.Excerpt("value", line), locale.Int("max", names.MaxLength)).In("timetable")
		}
		if sessions = append(sessions, store.Session{At: at.UTC(), Title: m[5]}); len(sessions) > MaxSessions {
			return nil, refusal.TooLarge("programme.many_sessions", locale.Int("max", MaxSessions)).In("timetable")
		}
	}
	slices.SortStableFunc(sessions, func(a, b store.Session) int { return a.At.Compare(b.At) })
	return sessions, nil
}
