package club

import (
	"cmp"
	"context"
	"maps"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/journal"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
)

// An Entry is an entrant as they were typed. A name that the club does not know
// makes a new player. What is left blank is taken from what the club knows.
type Entry struct {
	Name      string
	Addresses []string // added to the player's
	Language  string
	Club      string
	Sheet     game.Values
	StandIn   bool
}

// Enter adds entrants, all or none, or brings back some who had withdrawn.
func (c *Club) Enter(ctx context.Context, by Actor, id string, entries ...Entry) (Change, error) {
	return c.act(ctx, by, id, func(s *sitting) error { return s.enter(entries) })
}

func (s *sitting) enter(entries []Entry) error {
	if len(entries) > tournament.MaxEntrants {
		return refusal.TooLarge("tournament.full", locale.Count(tournament.MaxEntrants))
	}
	var newcomers []store.Player
	for _, entry := range entries {
		player, isNew, err := s.w.welcome(entry)
		if err != nil {
			return err
		}
		if isNew {
			newcomers = append(newcomers, player)
		}
		if err := s.enterPlayer(player, entry); err != nil {
			return err
		}
	}
	return s.noticeLookalikes(newcomers)
}

func (s *sitting) enterPlayer(player store.Player, entry Entry) error {
	number, err := s.number(player)
	if err != nil {
		return err
	}
	if s.tournament != nil {
		number = cmp.Or(s.entrantOf(player.ID), number)
	}
	sheet := game.Values{}
	if known := s.edit.Entrant(number); known != nil {
		maps.Copy(sheet, s.edit.Sheet(number, s.roster.Labels))
		entry.StandIn = entry.StandIn || known.StandIn
	} else if s.edit.Game.Info().KeepsSheet {
		kept, err := s.w.tx.Sheet(player.ID, s.edit.Settings.Game)
		if err != nil {
			return err
		}
		maps.Copy(sheet, kept.Values)
	}
	for name, value := range entry.Sheet {
		sheet[name] = cmp.Or(value, sheet[name])
	}
	profile, err := s.profile(number, Profile{Club: cmp.Or(entry.Club, player.Club), Sheet: sheet, StandIn: entry.StandIn})
	if err != nil {
		return err
	}
	return s.edit.Enter(number, profile)
}

// A Profile is what the referee says of an entrant, as it was typed.
type Profile struct {
	Club    string
	Sheet   game.Values
	StandIn bool
}

// Profile returns an entrant's profile, ready to be amended.
func (t Tournament) Profile(entrant int) Profile {
	e := t.Entrant(entrant)
	if e == nil {
		return Profile{}
	}
	sheet := game.Values{}
	maps.Copy(sheet, t.Sheet(entrant, t.Labels))
	return Profile{Club: t.Labels.Text(e.Club), Sheet: sheet, StandIn: e.StandIn}
}

// Amend replaces an entrant's profile.
func (c *Club) Amend(ctx context.Context, by Actor, id string, entrant int, typed Profile) (Change, error) {
	return c.act(ctx, by, id, func(s *sitting) error {
		if s.edit.Entrant(entrant) == nil {
			return refusal.NotFound("tournament.no_entrant", locale.Int("number", entrant))
		}
		profile, err := s.profile(entrant, typed)
		if err != nil {
			return err
		}
		return s.edit.Amend(entrant, profile)
	})
}

// profile reads a typed profile, and puts its texts beside the journal.
func (s *sitting) profile(number int, typed Profile) (tournament.Profile, error) {
	info := s.edit.Game.Info()
	profile, old := tournament.Profile{StandIn: typed.StandIn}, tournament.Profile{}
	if known := s.edit.Entrant(number); known != nil {
		old = known.Profile
	}
	club, err := cleanLabel("club", typed.Club)
	if err != nil {
		return profile, err
	}
	if profile.Sheet, err = game.ReadValues(info.Sheet, typed.Sheet); err != nil {
		return profile, err
	}
	if info.KeepsSheet {
		if err := s.w.keepSheet(s.roster.players[number], info.ID, profile.Sheet); err != nil {
			return profile, err
		}
	}
	for _, field := range info.Sheet {
		if text := profile.Sheet[field.Name]; field.Kind == game.Text && text != "" {
			var was journal.Note
			_ = was.UnmarshalText([]byte(old.Sheet[field.Name])) // stays zero if there was none
			note, err := s.noteOr(was, text)
			if err != nil {
				return profile, err
			}
			profile.Sheet[field.Name] = note.String()
		}
	}
	profile.Club, err = s.noteOr(old.Club, club)
	return profile, err
}

// noteOr returns an earlier note if it says the same, and otherwise a new one.
func (s *sitting) noteOr(earlier journal.Note, text string) (journal.Note, error) {
	if text != "" && s.Text(earlier) == text {
		return earlier, nil
	}
	return s.Note(text)
}

// noticeLookalikes points out new players whose names are close to those of
// players who were not entered, since that is how a slip splits a record in two.
func (s *sitting) noticeLookalikes(newcomers []store.Player) error {
	const mostComparisons = 100_000
	if len(newcomers) == 0 {
		return nil
	}
	players, err := s.w.tx.Players("", Page{})
	if err != nil {
		return err
	}
	var others []string
	for _, p := range players {
		if len(s.roster.numbers[p.ID]) == 0 {
			others = append(others, p.Name)
		}
	}
	for _, p := range newcomers[:min(len(newcomers), mostComparisons/(len(others)+1))] {
		if near := names.Near(p.Name, others); len(near) > 0 {
			s.notices = append(s.notices, locale.M("club.lookalike", locale.Text("name", p.Name), locale.Text("other", near[0])))
		}
	}
	return nil
}

// Withdraw takes entrants out of a tournament.
func (c *Club) Withdraw(ctx context.Context, by Actor, id string, entrants ...int) (Change, error) {
	return c.forEach(ctx, by, id, entrants, (*tournament.Edit).Withdraw)
}

// CheckIn records whether entrants are in the hall.
func (c *Club) CheckIn(ctx context.Context, by Actor, id string, present bool, entrants ...int) (Change, error) {
	return c.forEach(ctx, by, id, entrants, func(e *tournament.Edit, entrant int) error { return e.CheckIn(entrant, present) })
}

// SitOut leaves entrants out of a round not yet drawn, or puts them back in. Round 0 is the next.
func (c *Club) SitOut(ctx context.Context, by Actor, id string, round int, out bool, entrants ...int) (Change, error) {
	return c.forEach(ctx, by, id, entrants, func(e *tournament.Edit, entrant int) error { return e.SitOut(entrant, round, out) })
}

func (c *Club) forEach(ctx context.Context, by Actor, id string, entrants []int, action func(*tournament.Edit, int) error) (Change, error) {
	return c.act(ctx, by, id, func(s *sitting) error {
		for _, entrant := range entrants {
			if err := action(s.edit, entrant); err != nil {
				return err
			}
		}
		return nil
	})
}
