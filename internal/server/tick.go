package server

import (
	"context"
	"errors"
	"log/slog"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/discord"
	"github.com/arbitre-club/arbitre/internal/schedule"
	"github.com/arbitre-club/arbitre/internal/webhook"
)

// Ticked is what [Tick] did.
type Ticked struct {
	schedule.Tick
	webhook.Done
	discord.Messaged
}

// Tick does once what a server keeps doing: the schedule, then whatever is due to go out.
func Tick(ctx context.Context, c *club.Club) (done Ticked, err error) {
	log := slog.New(slog.DiscardHandler)
	keeper := NewKeeper(c, log)
	defer keeper.Post.Close()
	var errHooks, errDirect error
	done.Tick, err = keeper.Tick(ctx)
	done.Done, errHooks = (&webhook.Sender{Club: c, Log: log}).Deliver(ctx)
	done.Messaged, errDirect = discord.Bot{Settings: botSettings(c), Log: log}.Deliver(ctx)
	return done, errors.Join(err, errHooks, errDirect)
}
