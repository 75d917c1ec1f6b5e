package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/heroes"
	"github.com/arbitre-club/arbitre/internal/club/played"
	"github.com/arbitre-club/arbitre/internal/club/seasons"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/games/duels"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/duel"
)

func (a *app) playerCommand() *cobra.Command {
	return a.group("player",
		a.playerListCommand(),
		a.onPlayer("player_show", a.showPlayer),
		a.playerAddCommand(),
		a.playerEditCommand(),
		a.playerRenameCommand(),
		a.playerMergeCommand(),
		a.playerStandingCommand(),
		a.playerLinkCommand(),
		a.playerExportCommand(),
		a.playerEraseCommand(),
	)
}

// onPlayer returns a command whose first argument names a player.
func (a *app) onPlayer(key string, run func(ctx context.Context, c *club.Club, p club.Player, rest []string) error, more ...argument) *cobra.Command {
	return a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) error {
		p, err := c.PlayerNamed(ctx, args[0])
		if err != nil {
			return err
		}
		return run(ctx, c, p, args[1:])
	}, append([]argument{playerArg}, more...)...)
}

func (a *app) playerListCommand() *cobra.Command {
	return a.clubCommand("player_list", func(ctx context.Context, c *club.Club, args []string) error {
		players, err := contacts.List(ctx, c, strings.Join(args, ""), club.Page{})
		if err != nil {
			return err
		}
		rows := mapped(players, func(p club.Player) []string { return []string{p.Name, p.Club} })
		return a.printDocument(document.Of(document.Table{Columns: a.columns("name", "club"), Rows: rows}))
	}, argument{name: "text", optional: true})
}

func (a *app) showPlayer(ctx context.Context, c *club.Club, p club.Player, _ []string) error {
	contact, err := contacts.Of(ctx, c, referee, p.ID)
	if err != nil {
		return err
	}
	budget, err := c.Budget(ctx, p.ID)
	if err != nil {
		return err
	}
	appearances, err := seasons.Appearances(ctx, c, p.ID, false, club.Page{})
	if err != nil {
		return err
	}
	shownBudget := budget.String()
	if len(appearances) > 0 && !played.OnBudgets(c, appearances) {
		shownBudget = ""
	}
	var details document.List
	for _, detail := range [][2]string{{"club", p.Club}, {"email", strings.Join(contact.Addresses, ", ")}, {"language", string(contact.Language)}, {"budget", shownBudget}} {
		if detail[1] != "" {
			details = append(details, a.p.T("common.labelled", locale.Text("label", a.p.T("cli_column."+detail[0])), locale.Text("text", detail[1])))
		}
	}
	if p.Organiser {
		details = append(details, a.p.T("cli_club.organisers_hero"))
	}
	doc := document.Document{Title: p.Name, Blocks: []document.Block{details}}
	if len(appearances) > 0 {
		doc.Add(document.Table{Columns: a.columns("id", "title", "state", "#rank", "#season_points"), Rows: mapped(appearances, func(x club.Appearance) []string {
			return []string{x.Tournament.ID, x.Tournament.Title, a.p.Say(x.Tournament.State.Name()), blankIfZero(x.Rank), a.p.Exact(x.Worth)}
		})})
	}
	return a.printDocument(doc)
}

func (a *app) contactFlags(cmd *cobra.Command, entry *club.Entry) {
	cmd.Flags().StringArrayVar(&entry.Addresses, "email", nil, a.p.T("option.email"))
	cmd.Flags().StringVar(&entry.Club, "club", "", a.p.T("option.club"))
	choiceFlag(cmd, &entry.Language, "language", a.p.T("option.player_language"), asStrings(locale.Languages())...)
}

func (a *app) playerAddCommand() *cobra.Command {
	var entry club.Entry
	cmd := a.clubCommand("player_add", func(ctx context.Context, c *club.Club, args []string) error {
		entry.Name = args[0]
		p, err := contacts.AddPlayer(ctx, c, referee, entry)
		if err != nil {
			return err
		}
		a.sayAll(input.AddressWarnings(entry.Addresses...))
		return a.showPlayer(ctx, c, p, nil)
	}, argument{name: "name"})
	a.contactFlags(cmd, &entry)
	return cmd
}

// editPlayer changes a player and shows the result.
func (a *app) editPlayer(ctx context.Context, c *club.Club, id int, change func(*club.Contact)) error {
	var addresses []string
	if err := contacts.EditPlayer(ctx, c, referee, id, func(c *club.Contact) { change(c); addresses = c.Addresses }); err != nil {
		return err
	}
	a.sayAll(input.AddressWarnings(addresses...))
	p, err := c.Player(ctx, id)
	if err != nil {
		return err
	}
	return a.showPlayer(ctx, c, p, nil)
}

func (a *app) playerEditCommand() *cobra.Command {
	var cmd *cobra.Command
	var typed club.Entry
	var organiser bool
	cmd = a.onPlayer("player_edit", func(ctx context.Context, c *club.Club, p club.Player, _ []string) error {
		return a.editPlayer(ctx, c, p.ID, func(contact *club.Contact) {
			ifGiven(cmd, "email", &contact.Addresses, typed.Addresses)
			ifGiven(cmd, "club", &contact.Club, typed.Club)
			ifGiven(cmd, "language", &contact.Language, locale.Language(typed.Language))
			ifGiven(cmd, "organiser", &contact.Organiser, organiser)
		})
	})
	a.contactFlags(cmd, &typed)
	cmd.Flags().BoolVar(&organiser, "organiser", false, a.p.T("option.organiser"))
	return cmd
}

func (a *app) playerRenameCommand() *cobra.Command {
	return a.onPlayer("player_rename", func(ctx context.Context, c *club.Club, p club.Player, rest []string) error {
		return a.editPlayer(ctx, c, p.ID, func(contact *club.Contact) { contact.Name = rest[0] })
	}, argument{name: "new_name"})
}

func (a *app) playerMergeCommand() *cobra.Command {
	kept := playerArg
	kept.name = "kept_name"
	return a.onPlayer("player_merge", func(ctx context.Context, c *club.Club, p club.Player, rest []string) error {
		into, err := c.PlayerNamed(ctx, rest[0])
		if err != nil {
			return err
		}
		losses, err := contacts.MergePlayers(ctx, c, referee, p.ID, into.ID)
		if err != nil {
			return err
		}
		a.sayAll(losses)
		return a.showPlayer(ctx, c, into, nil)
	}, kept)
}

func (a *app) playerStandingCommand() *cobra.Command {
	var remove bool
	cmd := a.onPlayer("player_standing", func(ctx context.Context, c *club.Club, p club.Player, rest []string) error {
		var orders *duel.Orders
		if len(rest) > 0 && !remove {
			typed, err := duel.ParseOrders(rest[0])
			if err != nil {
				return duels.Refusal(err)
			}
			orders = &typed
		}
		if orders != nil || remove {
			if err := heroes.LeaveStandingOrders(ctx, c, referee, p.ID, orders); err != nil {
				return err
			}
		}
		standing, err := heroes.StandingOrdersOf(ctx, c, referee, p.ID)
		key := "cli_club.standing_none"
		if standing.Lapsed {
			key = "cli_club.standing_lapsed"
		} else if standing.Left {
			key = "cli_club.standing_left"
		}
		a.print(locale.M(key, locale.Text("name", p.Name), locale.Text("budget", standing.Budget.String())))
		return err
	}, ordersArg.maybe())
	cmd.Flags().BoolVar(&remove, "remove", false, a.p.T("option.remove_standing"))
	return cmd
}

func (a *app) playerLinkCommand() *cobra.Command {
	var renew bool
	cmd := a.onPlayer("player_link", func(ctx context.Context, c *club.Club, p club.Player, _ []string) error {
		if renew {
			if _, err := contacts.RenewLink(ctx, c, referee, p.ID); err != nil {
				return err
			}
		}
		contact, err := contacts.Of(ctx, c, referee, p.ID)
		if err == nil {
			a.print(locale.Verbatim(a.site + club.PrivatePath(contact.Link)))
		}
		return err
	})
	cmd.Flags().BoolVar(&renew, "renew", false, a.p.T("option.renew"))
	return cmd
}
