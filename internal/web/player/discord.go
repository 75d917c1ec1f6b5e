package player

import (
	"github.com/arbitre-club/arbitre/internal/club/outside"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A discordCard is a player's Discord account, or the code that links one.
type discordCard struct {
	outside.ID
	URL, Code string
}

// discordCardOf is nil in a club that has no bot.
func discordCardOf(r *page.Request) (*discordCard, error) {
	if bot, err := outside.FindBot(r.Ctx, r.Club); err != nil || !bot.Exists() {
		return nil, err
	}
	ids, err := outside.Of(r.Ctx, r.Club, r.Actor, r.Player.ID)
	if err != nil {
		return nil, err
	}
	card := &discordCard{ID: outside.On(ids, outside.Discord), URL: ownPath(r) + "/discord"}
	if card.Service == "" {
		card.Code, err = outside.Code(r.Ctx, r.Club, r.Actor, r.Player.ID)
	}
	return card, err
}

func chooseDirect(r *page.Request) error {
	if err := outside.SetDirect(r.Ctx, r.Club, r.Actor, r.Player.ID, r.Ticked("direct")); err != nil {
		return err
	}
	return r.Redirect(ownPath(r), outside.TellDirect(r.Ticked("direct")))
}

func unlinkDiscord(r *page.Request) error {
	if err := outside.Set(r.Ctx, r.Club, r.Actor, r.Player.ID, outside.Discord, ""); err != nil {
		return err
	}
	return r.Redirect(ownPath(r), locale.M("outside.unlinked", locale.Text("name", r.Player.Name)))
}
