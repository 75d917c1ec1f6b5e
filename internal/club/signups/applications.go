package signups

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

// State is the state of a tournament's sign-ups by link.
type State struct {
	Token   string             // "" while they are closed
	Places  int                // while they are closed, those that it last had, or 0
	Waiting []club.Application // oldest first
}

// Of returns a tournament's link, and who waits for the referee.
func Of(ctx context.Context, c *club.Club, by club.Actor, t club.Tournament) (State, error) {
	return club.RefereeQuery(ctx, c, by, func(txn *club.Txn) (s State, err error) {
		link, err := LinkOf(txn, t)
		if err != nil {
			return s, err
		}
		if t.State() == tournament.Planned {
			s.Token, s.Places = link.Token, link.Places
		}
		s.Waiting, err = txn.Store.Applications(t.JournalID())
		return s, err
	})
}

// LinkOf returns a tournament's link. While there is none it has no token, and the places last given, if any.
func LinkOf(txn *club.Txn, t club.Tournament) (store.SignUpLink, error) {
	link, err := txn.Store.SignUpLinkOf(t.JournalID())
	if !errors.Is(err, store.ErrNotFound) {
		return link, err
	}
	programme, err := txn.Store.Programme(t.JournalID())
	return store.SignUpLink{JournalID: t.JournalID(), Places: programme.Places}, err
}

// PlacesField returns the field for how many entrants a link lets in.
func PlacesField() game.Field {
	return game.Field{Name: "places", Kind: game.Whole, Min: 2, Max: terms.MaxEntrants, Required: true}
}

// Open lets anyone who has the link enter, until the tournament has that
// many entrants or is drawn. If they are open already, only the places change.
func Open(ctx context.Context, c *club.Club, by club.Actor, id string, places int) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		t, err := txn.Tournament(id)
		if err != nil {
			return err
		}
		if _, err := PlacesField().Read(strconv.Itoa(places)); err != nil {
			return err
		}
		_, err = OpenIn(txn, t, places)
		return err
	})
}

// OpenIn is [Open] within a write, and returns the tournament once its waiting list
// has moved up. With 0 places it keeps those last given, and otherwise sets no limit.
func OpenIn(txn *club.Txn, t club.Tournament, places int) (club.Tournament, error) {
	if t.State() != tournament.Planned {
		return t, refusal.Conflict("join.too_late", locale.Text("title", t.Title))
	}
	link, err := LinkOf(txn, t)
	if err != nil || link.Token != "" && places == 0 {
		return t, err
	}
	link.Token, link.Places = cmp.Or(link.Token, club.NewToken()), cmp.Or(places, link.Places, terms.MaxEntrants)
	if err := txn.Store.SaveSignUpLink(link); err != nil {
		return t, err
	}
	change, err := txn.MoveUp(club.Change{Tournament: t})
	return change.Tournament, err
}

// Close revokes a tournament's link for good. Those who wait still do, and its number of places is remembered.
func Close(ctx context.Context, c *club.Club, by club.Actor, id string) error {
	return club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		t, err := txn.Tournament(id)
		if err != nil {
			return err
		}
		link, errLink := LinkOf(txn, t)
		programme, err := txn.Store.Programme(t.JournalID())
		if err := cmp.Or(errLink, err); err != nil {
			return err
		}
		programme.Places = link.Places
		return cmp.Or(txn.Store.SaveProgramme(t.JournalID(), programme), txn.Store.DeleteSignUpLink(t.JournalID()))
	})
}

// Accept enters the applicant, or gives their answers to the entry that they have already. The club
// takes the address that they gave only if withAddress, since mail from and to
// it then stands for the player.
func Accept(ctx context.Context, c *club.Club, by club.Actor, id string, application int, withAddress bool) (club.Change, error) {
	return club.RefereeAction(ctx, c, by, id, func(act *club.Action) error {
		a, err := findApplication(act, application)
		if err != nil {
			return err
		}
		entry := club.EntryOf(a, withAddress)
		switch {
		case !act.Tournament().Holds(a.Name):
			err = act.Enter([]club.Entry{entry})
		case a.Reason == club.ReasonAddress: // the rest was taken when they signed up
			_, _, err = act.Txn.FindOrCreatePlayer(entry)
		default:
			err = act.Update(act.EntrantNamed(a.Name), entry)
		}
		if err != nil {
			return err
		}
		return act.CloseApplication(a, false)
	})
}

// Decline forgets some applications.
func Decline(ctx context.Context, c *club.Club, by club.Actor, id string, applications ...int) error {
	_, err := club.RefereeAction(ctx, c, by, id, func(act *club.Action) error {
		for _, application := range applications {
			a, err := findApplication(act, application)
			if err != nil {
				return err
			}
			if err := act.CloseApplication(a, false); err != nil {
				return err
			}
		}
		return nil
	})
	return err
}

func findApplication(act *club.Action, id int) (club.Application, error) {
	waiting, err := act.Txn.Store.Applications(act.JournalID())
	if err != nil {
		return club.Application{}, err
	}
	i := slices.IndexFunc(waiting, func(a club.Application) bool { return a.ID == id })
	if i < 0 {
		return club.Application{}, refusal.Conflict("join.already_handled")
	}
	return waiting[i], nil
}

// PutBack returns to their place among those who wait whoever an undone step had entered.
func PutBack(act *club.Action, step int) error {
	kept, err := act.Txn.Store.KeptApplications(act.JournalID())
	for _, a := range kept {
		if err == nil && a.Step == step {
			a.Reason, a.Step, a.Waited = a.Waited, 0, ""
			act.Warn(locale.M("join.put_back", locale.Text("name", a.Name)))
			err = act.Txn.Store.SaveApplication(a)
		}
	}
	return err
}
