package club

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/store"
)

// A Contact is a player with what only they and the referee may see.
type Contact struct {
	Player
	Language  locale.Language // "" for the club's
	Addresses []string        // the main one first
	Link      string          // the token of their private link
}

// PrivatePath returns where the site shows the page of the player with that link.
func PrivatePath(link string) string { return "/p/" + link }

// Contact returns a player's contact details.
func (c *Club) Contact(ctx context.Context, by Actor, player int) (Contact, error) {
	if err := by.mustActFor(player); err != nil {
		return Contact{}, err
	}
	return query(ctx, c, func(w *work) (Contact, error) {
		p, err := w.player(player)
		if err != nil {
			return Contact{}, err
		}
		return w.contact(p)
	})
}

// Contacts returns the contact details of a tournament's entrants, by name.
func (c *Club) Contacts(ctx context.Context, by Actor, t Tournament) ([]Contact, error) {
	return refereeQuery(ctx, c, by, func(w *work) (contacts []Contact, err error) {
		players, err := w.tx.PlayersIn(t.book.journal.ID)
		for _, p := range players {
			if t.EntrantOf(p.ID) == 0 {
				continue
			}
			contact, err := w.contact(p)
			if err != nil {
				return nil, err
			}
			contacts = append(contacts, contact)
		}
		return contacts, err
	})
}

// FindContacts is [Club.Players] with contact details.
func (c *Club) FindContacts(ctx context.Context, by Actor, search string, page Page) ([]Contact, error) {
	return refereeQuery(ctx, c, by, func(w *work) ([]Contact, error) {
		players, err := w.tx.Players(names.Key(search), page)
		contacts := make([]Contact, len(players))
		for i := 0; err == nil && i < len(players); i++ {
			contacts[i], err = w.contact(players[i])
		}
		return contacts, err
	})
}

func (w *work) contact(p store.Player) (Contact, error) {
	addresses, err := w.tx.Addresses(p.ID)
	return Contact{Player: publicPlayer(p), Language: p.Language, Addresses: addresses, Link: p.Link}, err
}

// AddPlayer adds a player to the club.
func (c *Club) AddPlayer(ctx context.Context, by Actor, entry Entry) (player Player, err error) {
	err = c.referee(ctx, by, func(w *work) error {
		p, isNew, err := w.welcome(entry)
		if player = publicPlayer(p); err == nil && !isNew {
			return refusal.Conflict("club.name_taken", locale.Text("name", p.Name)).In("name")
		}
		return err
	})
	return player, err
}

// welcome finds or adds the player that an entry names, and keeps what it tells of them.
func (w *work) welcome(entry Entry) (p store.Player, isNew bool, err error) {
	name, err := cleanName(entry.Name)
	if err != nil {
		return p, false, err
	}
	p, err = w.tx.PlayerByKey(names.Key(name))
	if isNew = errors.Is(err, store.ErrNotFound); isNew {
		p = store.Player{Name: name, Key: names.Key(name), Link: newToken()}
		err = w.tx.AddPlayer(&p)
	}
	if err != nil || entry.Club == "" && entry.Language == "" && len(entry.Addresses) == 0 {
		return p, isNew, err
	}
	contact, err := w.contact(p)
	if err != nil {
		return p, isNew, err
	}
	contact.Club, contact.Language = cmp.Or(entry.Club, p.Club), cmp.Or(locale.Language(entry.Language), p.Language)
	contact.Addresses = slices.Concat(entry.Addresses, contact.Addresses)
	p, err = w.saveContact(p, contact)
	return p, isNew, err
}

// EditPlayer changes a player's name, club, language, addresses or organiser
// mark. A new name shows everywhere, past tournaments included.
func (c *Club) EditPlayer(ctx context.Context, by Actor, player int, change func(*Contact)) error {
	return c.referee(ctx, by, func(w *work) error {
		p, err := w.player(player)
		if err != nil {
			return err
		}
		contact, err := w.contact(p)
		if err != nil {
			return err
		}
		change(&contact)
		if _, err := w.saveContact(p, contact); err != nil {
			return err
		}
		return w.log("player", player)
	})
}

func (w *work) saveContact(old store.Player, typed Contact) (p store.Player, err error) {
	p = store.Player{ID: old.ID, Link: old.Link, Organiser: typed.Organiser}
	if p.Name, err = cleanName(typed.Name); err != nil {
		return p, err
	}
	if p.Club, err = cleanLabel("club", typed.Club); err != nil {
		return p, err
	}
	if typed.Language != "" {
		if p.Language, err = readLanguage(string(typed.Language)); err != nil {
			return p, err
		}
	}
	addresses, err := cleanAddresses(typed.Addresses)
	if err != nil {
		return p, err
	}
	if p.Key = names.Key(p.Name); p.Name != old.Name {
		if err := w.claimName(p); err != nil {
			return p, err
		}
	}
	if err := w.tx.SavePlayer(p); err != nil {
		return p, err
	}
	return p, w.tx.SaveAddresses(p.ID, addresses)
}

// claimName refuses a new name that is another player's, and has journals show it.
func (w *work) claimName(p store.Player) error {
	other, err := w.tx.PlayerByKey(p.Key)
	if err == nil && other.ID != p.ID {
		return refusal.Conflict("club.name_taken", locale.Text("name", other.Name)).In("name")
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return w.tx.TouchLabelsOf(p.ID)
}

// RenewLink revokes a player's private link and returns the token of a new one.
func (c *Club) RenewLink(ctx context.Context, by Actor, player int) (token string, err error) {
	err = c.referee(ctx, by, func(w *work) error {
		p, err := w.player(player)
		if err != nil {
			return err
		}
		token = newToken()
		p.Link = token
		if err := w.tx.SavePlayer(p); err != nil {
			return err
		}
		return w.log("link", player)
	})
	return token, err
}

// MergePlayers makes one player of two who are the same person. The first goes,
// and the second takes over their results, gains and addresses.
func (c *Club) MergePlayers(ctx context.Context, by Actor, from, into int) error {
	return c.referee(ctx, by, func(w *work) error {
		var both [2]Contact
		var kept store.Player
		for i, id := range []int{from, into} {
			var err error
			if kept, err = w.player(id); err != nil {
				return err
			}
			if both[i], err = w.contact(kept); err != nil {
				return err
			}
		}
		if err := w.mayMerge(both[0].Player, both[1].Player); err != nil {
			return err
		}
		if err := w.tx.MergePlayers(from, into); err != nil {
			return err
		}
		merged := both[1]
		merged.Club, merged.Organiser = cmp.Or(merged.Club, both[0].Club), merged.Organiser || both[0].Organiser
		merged.Addresses = append(merged.Addresses, both[0].Addresses...)
		if _, err := w.saveContact(kept, merged); err != nil {
			return err
		}
		if err := w.tx.TouchLabelsOf(into); err != nil {
			return err
		}
		return w.log("merge", into)
	})
}

func (w *work) mayMerge(a, b Player) error {
	if a.ID == b.ID {
		return refusal.Invalid("club.merge_same", locale.Text("name", a.Name))
	}
	shared, err := w.tx.SharedTournaments(a.ID, b.ID)
	if len(shared) > 0 {
		return refusal.Conflict("club.merge_shared", locale.Text("a", a.Name), locale.Text("b", b.Name), locale.List("tournaments", shared))
	}
	return err
}
