package desk

import (
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

func playerRoutes() []page.Route {
	const one = "/desk/players/{player}"
	show, standing := withContact(showContact), withContact(showTheirOrders)
	return []page.Route{
		page.Get(page.Organiser, "/desk/players", listContacts),
		page.Post(page.Organiser, "/desk/players", addPlayer).From(listContacts),
		page.Get(page.Organiser, one, show),
		page.Post(page.Organiser, one, withContact(editPlayer)).From(show),
		page.Post(page.Organiser, one+"/link", withContact(renewLink)),
		page.Post(page.Organiser, one+"/merge", withContact(mergePlayers)).From(show),
		page.Post(page.Organiser, one+"/export", withContact(exportPlayer)).Repeatable(), // posted, since it adds a line to the club's history
		page.Post(page.Organiser, one+"/erase", withContact(erasePlayer)),
		page.Get(page.Organiser, one+"/standing", standing),
		page.Post(page.Organiser, one+"/standing", withContact(leaveTheirOrders)).From(standing),
	}
}

// withContact gives a handler the player that the path names.
func withContact(h func(*page.Request, club.Contact) error) page.Handler {
	return page.WithNumber("player", func(r *page.Request, id int) error {
		if moved, err := view.FollowMerge(r, id); moved || err != nil {
			return err
		}
		contact, err := contacts.Of(r.Ctx, r.Club, r.Actor, id)
		if err != nil {
			return err
		}
		r.Back = view.PlayerDeskURL(id)
		return h(r, contact)
	})
}

type contactListView struct {
	Search   string
	Contacts []club.Contact
	Pager    page.Pager
}

func listContacts(r *page.Request) error {
	data := contactListView{Search: r.Text("q")}
	window, err := contacts.Search(r.Ctx, r.Club, r.Actor, data.Search, r.Window())
	if err != nil {
		return err
	}
	data.Contacts, data.Pager = page.Paged(r, window)
	return r.Render("desk-players", data)
}

func addPlayer(r *page.Request) error {
	player, err := contacts.AddPlayer(r.Ctx, r.Club, r.Actor, club.Entry{Name: r.Text("name"), Club: r.Text("club"), Addresses: []string{r.Text("email")}})
	if err != nil {
		return err
	}
	r.Warn(input.AddressWarnings(r.Text("email"))...)
	return r.Redirect(view.PlayerDeskURL(player.ID), locale.M("roll.added", locale.Text("name", player.Name)))
}

type contactView struct {
	club.Contact
	URL, Private, Profile string
	AddressLines, Seen    string
	Languages             []page.Option
	StandingOrders        heroes.StandingOrders
	Duellist              bool // or might become one, having played nothing yet
	Names                 []string
}

func contactStamp(c club.Contact) string {
	c.Link = "" // not part of the form
	return page.Stamp(c)
}

func showContact(r *page.Request, c club.Contact) (err error) {
	data := contactView{
		Contact: c, URL: view.PlayerDeskURL(c.ID), Private: club.PrivatePath(c.Link), Profile: view.ProfileURL(c.ID),
		AddressLines: strings.Join(c.Addresses, "\n"), Seen: r.Vouch(contactStamp(c)), Languages: view.LanguageOptions(),
	}
	if data.StandingOrders, err = heroes.StandingOrdersOf(r.Ctx, r.Club, r.Actor, c.ID); err != nil {
		return err
	}
	appearances, err := seasons.Appearances(r.Ctx, r.Club, c.ID, false, club.Page{})
	if err != nil {
		return err
	}
	data.Duellist = len(appearances) == 0 && r.Games.Budgets || played.OnBudgets(r.Club, appearances)
	if data.Names, err = view.PlayerNames(r); err != nil {
		return err
	}
	return r.Render("desk-player", data)
}

func editPlayer(r *page.Request, c club.Contact) error {
	if err := r.RefuseStale(contactStamp(c)); err != nil {
		return err
	}
	addresses := strings.FieldsFunc(r.Typed("email"), func(r rune) bool { return strings.ContainsRune("\r\n,;", r) })
	err := contacts.EditPlayer(r.Ctx, r.Club, r.Actor, c.ID, func(c *club.Contact) {
		c.Name, c.Club, c.Language, c.Organiser = r.Text("name"), r.Text("club"), locale.Language(r.Text("language")), r.Ticked("organiser")
		c.Addresses = addresses
	})
	if err != nil {
		return err
	}
	r.Warn(input.AddressWarnings(addresses...)...)
	return r.Redirect(r.Back, locale.M("roll.saved"))
}

func renewLink(r *page.Request, c club.Contact) error {
	if !r.Confirmed() {
		return refusal.Unconfirmed("roll.would_renew", locale.Text("name", c.Name))
	}
	if _, err := contacts.RenewLink(r.Ctx, r.Club, r.Actor, c.ID); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("roll.renewed", locale.Text("name", c.Name)))
}

func mergePlayers(r *page.Request, kept club.Contact) error {
	other, err := r.Club.PlayerNamed(r.Ctx, r.Text("other"))
	if err != nil {
		return page.BlameInput(err, "other")
	}
	if _, err := contacts.MergePlayers(r.Ctx, r.Club, r.Actor, other.ID, kept.ID); err != nil {
		return err
	}
	return r.Redirect(r.Back, locale.M("roll.merged", locale.Text("other", other.Name), locale.Text("name", kept.Name)))
}

func showTheirOrders(r *page.Request, c club.Contact) error {
	return view.ShowStandingOrders(r, c.Player, view.PlayerDeskURL(c.ID))
}

func leaveTheirOrders(r *page.Request, c club.Contact) error {
	return view.LeaveStandingOrders(r, c.Player, view.PlayerDeskURL(c.ID))
}
