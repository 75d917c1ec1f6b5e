package club

import (
	"context"
	"maps"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// A Fighter is a player as the bout knows them. All of it is public.
type Fighter struct {
	Player
	Sheet  game.Values // nil if they have none
	Wounds []Wound     // oldest first, healed ones included
}

// Injuries returns the fighter's wounds without their sources.
func (f Fighter) Injuries() []bout.Injury {
	injuries := make([]bout.Injury, len(f.Wounds))
	for i, wound := range f.Wounds {
		injuries[i] = wound.Injury
	}
	return injuries
}

// Condition returns what the fighter's wounds cost on that day.
func (f Fighter) Condition(date bout.Date) bout.Condition {
	return bout.ConditionOn(date, f.Injuries())
}

// On returns the fighter as they would enter a bout on that day.
func (f Fighter) On(date bout.Date) bout.Fighter {
	fighter := bouts.FighterOf(f.Sheet)
	fighter.Penalty = f.Condition(date).Penalty
	return fighter
}

// Fighter returns a player's sheet and wounds.
func (c *Club) Fighter(ctx context.Context, player int) (Fighter, error) {
	return query(ctx, c, func(w *work) (Fighter, error) { return w.fighter(player) })
}

func (w *work) fighter(player int) (Fighter, error) {
	p, err := w.player(player)
	if err != nil {
		return Fighter{}, err
	}
	sheet, err := w.tx.Sheet(player, bouts.ID)
	if err != nil {
		return Fighter{}, err
	}
	return w.withWounds(store.PlayerSheet{Player: p, Values: sheet.Values})
}

func (w *work) withWounds(s store.PlayerSheet) (Fighter, error) {
	wounds, err := w.wounds(s.ID)
	return Fighter{Player: publicPlayer(s.Player), Sheet: s.Values, Wounds: wounds}, err
}

// Fighters lists the players who have a sheet for the bout, by name.
func (c *Club) Fighters(ctx context.Context, page Page) ([]Fighter, error) {
	return query(ctx, c, func(w *work) ([]Fighter, error) {
		sheets, err := w.tx.PlayerSheets(bouts.ID, page)
		fighters := make([]Fighter, len(sheets))
		for i := 0; err == nil && i < len(sheets); i++ {
			fighters[i], err = w.withWounds(sheets[i])
		}
		return fighters, err
	})
}

// SaveFighter sets some fields of a fighter's sheet, and keeps the others. A
// name that the club does not know makes a new player.
func (c *Club) SaveFighter(ctx context.Context, by Actor, name string, typed game.Values) (saved Fighter, err error) {
	err = c.referee(ctx, by, func(w *work) error {
		p, _, err := w.welcome(Entry{Name: name})
		if err != nil {
			return err
		}
		if saved, err = w.fighter(p.ID); err != nil {
			return err
		}
		sheet := game.Values{}
		maps.Copy(sheet, saved.Sheet)
		maps.Copy(sheet, typed)
		if saved.Sheet, err = game.ReadValues(bouts.Game{}.Info().Sheet, sheet); err != nil {
			return err
		}
		if err := w.keepSheet(p.ID, bouts.ID, saved.Sheet); err != nil {
			return err
		}
		return w.log("sheet", p.ID)
	})
	return saved, err
}

// Today returns the date in the club's time zone.
func (c *Club) Today(ctx context.Context) (bout.Date, error) {
	settings, err := query(ctx, c, (*work).readSettings)
	if err != nil {
		return bout.Date{}, err
	}
	return bout.DateOf(c.now().In(settings.Zone)), nil
}
