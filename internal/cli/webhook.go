package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/feeds"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

func (a *app) webhookCommand() *cobra.Command {
	return a.group("webhook", a.webhookAddCommand(), a.webhookChannelCommand(), a.webhookFollowCommand(),
		a.webhookListCommand(), a.webhookRetryCommand(), a.webhookRemoveCommand())
}

func (a *app) webhookAddCommand() *cobra.Command {
	return a.clubCommand("webhook_add", func(ctx context.Context, c *club.Club, args []string) error {
		secret, err := feeds.AddWebhook(ctx, c, referee, args[0])
		if err != nil {
			return err
		}
		a.say(locale.M("feed.shown_once"))
		_, err = fmt.Fprintln(a.stdout, secret)
		return err
	}, argument{name: "url"})
}

// followFlags adds the flags that say what a channel follows. With none, that is everything.
func (a *app) followFlags(cmd *cobra.Command) func() feeds.Choice {
	var choice feeds.Choice
	cmd.Flags().StringArrayVar(&choice.Tournaments, "tournament", nil, a.p.T("feed.flag_tournament"))
	cmd.Flags().BoolVar(&choice.Competitions, "all-tournaments", false, a.p.T("feed.competitions"))
	cmd.Flags().BoolVar(&choice.Friendlies, "friendlies", false, a.p.T("feed.friendlies"))
	return func() feeds.Choice {
		if choice.Tournaments == nil && !choice.Competitions && !choice.Friendlies {
			return feeds.Choice{Competitions: true, Friendlies: true}
		}
		return choice
	}
}

func (a *app) webhookChannelCommand() *cobra.Command {
	var name string
	var choice func() feeds.Choice
	cmd := a.clubCommand("webhook_channel", func(ctx context.Context, c *club.Club, args []string) error {
		return a.done(feeds.AddChannel(ctx, c, referee, args[0], name, choice()), locale.M("feed.channel_added"))
	}, argument{name: "url"})
	choice = a.followFlags(cmd)
	cmd.Flags().StringVar(&name, "name", "", a.p.T("feed.name_help"))
	return cmd
}

// feedCommand returns a command that changes the feed whose number it is given.
func (a *app) feedCommand(key string, done locale.Message, change func(context.Context, *club.Club, int) error) *cobra.Command {
	return a.clubCommand(key, func(ctx context.Context, c *club.Club, args []string) error {
		id, err := readNumber(args[0], "feed.bad_number")
		if err != nil {
			return err
		}
		return a.done(change(ctx, c, id), done)
	}, argument{name: "feed", suggest: func(ctx context.Context, c *club.Club, _ []string) ([]string, error) {
		list, err := feeds.List(ctx, c, referee)
		return mapped(list, func(f feeds.Feed) string { return strconv.Itoa(f.ID) + "\t" + f.Name }), err
	}})
}

func (a *app) webhookFollowCommand() *cobra.Command {
	var choice func() feeds.Choice
	cmd := a.feedCommand("webhook_follow", locale.M("feed.followed"), func(ctx context.Context, c *club.Club, id int) error {
		return feeds.Follow(ctx, c, referee, id, choice())
	})
	choice = a.followFlags(cmd)
	return cmd
}

func (a *app) webhookRetryCommand() *cobra.Command {
	var skip bool
	cmd := a.feedCommand("webhook_retry", locale.M("feed.retried"), func(ctx context.Context, c *club.Club, id int) error {
		return feeds.Retry(ctx, c, referee, id, skip)
	})
	cmd.Flags().BoolVar(&skip, "skip", false, a.p.T("feed.skip"))
	return cmd
}

func (a *app) webhookRemoveCommand() *cobra.Command {
	return a.feedCommand("webhook_remove", locale.M("feed.removed"), func(ctx context.Context, c *club.Club, id int) error {
		return feeds.Remove(ctx, c, referee, id)
	})
}

type feedJSON struct {
	ID             int       `json:"id"`
	Kind           string    `json:"kind"`
	Name           string    `json:"name"`
	AllTournaments bool      `json:"all_tournaments"`
	Tournaments    []string  `json:"tournaments,omitempty"`
	Friendlies     bool      `json:"friendlies"`
	Waiting        int       `json:"waiting"`
	Delivered      time.Time `json:"delivered,omitzero"`
	Fault          string    `json:"fault,omitempty"`
	Status         string    `json:"status"`
}

func (a *app) webhookListCommand() *cobra.Command {
	return a.outputCommand("webhook_list", func(ctx context.Context, c *club.Club, _ []string, out *output) error {
		list, err := feeds.List(ctx, c, referee)
		if err != nil {
			return err
		}
		block := a.tableOr("feed.none", a.columns("#feed", "name", "feed_kind", "feed_status"), mapped(list, func(f feeds.Feed) []string {
			return []string{strconv.Itoa(f.ID), f.Name, a.p.T("feed.kind_" + string(f.Kind)), a.p.Say(f.Status())}
		}))
		return out.write(document.Of(block), mapped(list, func(f feeds.Feed) feedJSON {
			return feedJSON{
				ID: f.ID, Kind: string(f.Kind), Name: f.Name, AllTournaments: f.Competitions, Tournaments: f.Tournaments, Friendlies: f.Friendlies,
				Waiting: f.Waiting, Delivered: f.Delivered, Fault: string(f.Fault), Status: a.p.Say(f.Status()),
			}
		}))
	})
}
