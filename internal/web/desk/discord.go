package desk

import (
	"os"

	"github.com/arbitre-club/arbitre/internal/club/outside"
	"github.com/arbitre-club/arbitre/internal/discord"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const discordPath = "/desk/club/discord"

// No page here calls Discord: the server's bot does, and records how that went.
func discordRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, discordPath, showDiscord),
		page.Post(page.Organiser, discordPath, saveBotToken).From(showDiscord),
		page.Post(page.Organiser, discordPath+"/test", testBot),
		page.Post(page.Organiser, discordPath+"/forget", forgetBot),
		page.Post(page.Organiser, discordPath+"/requests/{number}", page.WithNumber("number", answerLinkRequest)),
		page.Post(page.Organiser, discordPath+"/unlink/{player}", page.WithNumber("player", unlinkPlayer)),
	}
}

func botSettings(r *page.Request) discord.Settings {
	return discord.Settings{Club: r.Club, Getenv: os.Getenv}
}

type discordView struct {
	Bot      outside.Bot
	Settings discord.Settings
	Requests []outside.Request
	Linked   []outside.ID
	Pager    page.Pager
}

func showDiscord(r *page.Request) (err error) {
	data := discordView{Settings: botSettings(r)}
	if data.Bot, err = outside.FindBot(r.Ctx, r.Club); err != nil {
		return err
	}
	if data.Requests, err = outside.Requests(r.Ctx, r.Club, r.Actor); err != nil {
		return err
	}
	linked, err := outside.Find(r.Ctx, r.Club, r.Actor, outside.Discord, "")
	if err != nil {
		return err
	}
	data.Linked, data.Pager = page.PagedAmong(r, linked)
	return r.RenderLive("desk-discord", "bot-status", data)
}

func saveBotToken(r *page.Request) error {
	if err := botSettings(r).Save(r.Ctx, r.Actor, r.Text("token")); err != nil {
		return err
	}
	return r.Redirect(discordPath, locale.M("bot.saved"))
}

func testBot(r *page.Request) error {
	if err := botSettings(r).Reconnect(r.Ctx, r.Actor); err != nil {
		return err
	}
	return r.Redirect(discordPath)
}

func forgetBot(r *page.Request) error {
	if r.Back = discordPath; !r.Confirmed() {
		return refusal.Unconfirmed("bot.would_forget")
	}
	if err := botSettings(r).Forget(r.Ctx, r.Actor); err != nil {
		return err
	}
	return r.Redirect(discordPath, locale.M("bot.forgotten"))
}

func answerLinkRequest(r *page.Request, number int) error {
	if err := outside.Answer(r.Ctx, r.Club, r.Actor, number, r.Ticked("approve")); err != nil {
		return err
	}
	return r.Redirect(discordPath, locale.M("outside.answered"))
}

func unlinkPlayer(r *page.Request, id int) error {
	player, err := r.Club.Player(r.Ctx, id)
	if err != nil {
		return err
	}
	name := locale.Text("name", player.Name)
	if r.Back = discordPath; !r.Confirmed() {
		return refusal.Unconfirmed("outside.would_unlink", name)
	}
	if err := outside.Set(r.Ctx, r.Club, r.Actor, id, outside.Discord, ""); err != nil {
		return err
	}
	return r.Redirect(discordPath, locale.M("outside.unlinked", name))
}

func discordTasks(r *page.Request) (tasks []view.Task, err error) {
	action := view.TaskAction{Label: locale.M("bot.title"), URL: discordPath}
	bot, err := outside.FindBot(r.Ctx, r.Club)
	if err != nil {
		return nil, err
	}
	if bot.Troubled() {
		tasks = append(tasks, view.Task{Text: locale.M("bot.task"), Detail: bot.Status(), Tone: page.ToneWarn, Action: action})
	}
	requests, err := outside.Requests(r.Ctx, r.Club, r.Actor)
	if len(requests) > 0 {
		tasks = append(tasks, view.Task{Text: locale.M("outside.task", locale.Count(len(requests))), Tone: page.ToneGood, Action: action})
	}
	return tasks, err
}
