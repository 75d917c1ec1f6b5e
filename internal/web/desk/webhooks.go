package desk

import (
	"slices"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/feeds"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const webhooksPath = "/desk/club/webhooks"

func webhookRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, webhooksPath, listFeeds),
		page.Post(page.Organiser, webhooksPath, addWebhook).From(listFeeds),
		page.Post(page.Organiser, webhooksPath+"/channel", addChannel).From(listFeeds),
		page.Post(page.Organiser, webhooksPath+"/{number}/follow", withFeed(followTournaments)).From(listFeeds),
		page.Post(page.Organiser, webhooksPath+"/{number}/retry", withFeed(retryFeed)),
		page.Post(page.Organiser, webhooksPath+"/{number}/remove", withFeed(removeFeed)),
	}
}

type feedsView struct {
	Feeds  []feedCard
	New    feedCard // a channel to add
	Secret string   // of the webhook just added
}

// A feedCard is a feed with the tournaments that it could follow.
type feedCard struct {
	feeds.Feed
	Choices []feedChoice
}

type feedChoice struct {
	club.Summary
	Chosen bool
}

func listFeeds(r *page.Request) error { return showFeeds(r, "") }

func showFeeds(r *page.Request, secret string) error {
	list, err := feeds.List(r.Ctx, r.Club, r.Actor)
	if err != nil {
		return err
	}
	live, err := r.Club.Tournaments(r.Ctx, club.Filter{States: []tournament.State{tournament.Planned, tournament.Running}}, club.Page{})
	if err != nil {
		return err
	}
	card := func(f feeds.Feed) feedCard {
		card := feedCard{Feed: f}
		for _, t := range live {
			card.Choices = append(card.Choices, feedChoice{Summary: t, Chosen: slices.Contains(f.Tournaments, t.ID)})
		}
		return card
	}
	data := feedsView{Secret: secret, New: card(feeds.Feed{Tournaments: r.HTTP.PostForm["tournament"]})}
	data.New.Competitions, data.New.Friendlies = true, true
	for _, f := range list {
		data.Feeds = append(data.Feeds, card(f))
	}
	return r.Render("desk-webhooks", data)
}

// addWebhook answers with the secret itself, which no page shows again.
func addWebhook(r *page.Request) error {
	secret, err := feeds.AddWebhook(r.Ctx, r.Club, r.Actor, r.Text("address"))
	if err != nil {
		return err
	}
	return showFeeds(r, secret)
}

// choiceIn lets "only these" prevail over the box for all, which is ticked at first.
func choiceIn(r *page.Request) feeds.Choice {
	only := r.HTTP.PostForm["tournament"]
	return feeds.Choice{Competitions: r.Ticked("competitions") && only == nil, Friendlies: r.Ticked("friendlies"), Tournaments: only}
}

func addChannel(r *page.Request) error {
	if err := feeds.AddChannel(r.Ctx, r.Club, r.Actor, r.Text("address"), r.Text("name"), choiceIn(r)); err != nil {
		return err
	}
	return r.Redirect(webhooksPath, locale.M("feed.channel_added"))
}

// withFeed makes a handler of a change to the feed in the path, which returns what to say of it.
func withFeed(change func(*page.Request, int) (locale.Message, error)) page.Handler {
	return page.WithNumber("number", func(r *page.Request, id int) error {
		r.Back = webhooksPath
		done, err := change(r, id)
		if err != nil {
			return err
		}
		return r.Redirect(webhooksPath, done)
	})
}

func followTournaments(r *page.Request, id int) (locale.Message, error) {
	return locale.M("feed.followed"), feeds.Follow(r.Ctx, r.Club, r.Actor, id, choiceIn(r))
}

func retryFeed(r *page.Request, id int) (locale.Message, error) {
	if r.Ticked("skip") && !r.Confirmed() {
		return locale.Message{}, refusal.Unconfirmed("feed.would_skip")
	}
	return locale.M("feed.retried"), feeds.Retry(r.Ctx, r.Club, r.Actor, id, r.Ticked("skip"))
}

func removeFeed(r *page.Request, id int) (locale.Message, error) {
	if !r.Confirmed() {
		return locale.Message{}, refusal.Unconfirmed("feed.would_remove")
	}
	return locale.M("feed.removed"), feeds.Remove(r.Ctx, r.Club, r.Actor, id)
}

func feedTasks(r *page.Request) (tasks []view.Task, err error) {
	list, err := feeds.List(r.Ctx, r.Club, r.Actor)
	for _, f := range list {
		if f.Troubled() {
			tasks = append(tasks, view.Task{
				Text: locale.M("feed.task", locale.Text("name", f.Name)), Detail: f.Status(), Tone: page.ToneWarn,
				Action: view.TaskAction{Label: locale.M("feed.title"), URL: webhooksPath},
			})
		}
	}
	return tasks, err
}
