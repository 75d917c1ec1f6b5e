package tournaments

import (
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// ownHeroes asks a referee which hero is theirs.
type ownHeroes struct {
	URL    string
	Marked []club.Contact
	Others []page.Option
}

// ownHeroesOf returns nil unless duels are about to be drawn: the mark protects
// only those that open after it is made.
func ownHeroesOf(r *page.Request, t deskTournament) (*ownHeroes, error) {
	if !t.Game.Info().Sealed || t.State() != tournament.Planned || !t.Agenda.Drawable {
		return nil, nil
	}
	contacts, err := contacts.OfEntrants(r.Ctx, r.Club, r.Actor, t.Tournament)
	own := &ownHeroes{URL: t.Desk + "/own-hero"}
	for _, c := range contacts {
		if c.Organiser {
			own.Marked = append(own.Marked, c)
		} else {
			own.Others = append(own.Others, page.Option{Value: strconv.Itoa(c.ID), Label: c.Name})
		}
	}
	return own, err
}

func markOwnHero(r *page.Request, t deskTournament) error {
	player, err := r.Whole("player", locale.M("own_hero.label"))
	if err != nil {
		return err
	}
	if err := contacts.EditPlayer(r.Ctx, r.Club, r.Actor, player, func(c *club.Contact) { c.Organiser = true }); err != nil {
		return err
	}
	return r.Redirect(t.Desk, locale.M("own_hero.marked"))
}
