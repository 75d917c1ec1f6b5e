// Package fighters is what the club does for the bout alone: sheets, friendly
// bouts, and the wound register.
package fighters

import (
	"cmp"
	"context"
	"maps"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/store"
	"github.com/arbitre-club/arbitre/rules/bout"
)

// A Fighter is a player as the bout knows them. All of it is public.
type Fighter struct {
	club.Player
	Game   bouts.Game  // under the rulebook that the club has adopted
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
	fighter := f.Game.Fighter(f.Sheet)
	fighter.Penalty = f.Condition(date).Penalty
	return fighter
}

// Describe lists the fighter's sheet, as it was typed.
func (f Fighter) Describe(p *locale.Printer) string { return f.Game.DescribeSheet(p, f.Sheet) }

// Game returns the bout under the rulebook that someone chose, as [club.Txn.GameUnder] does.
func Game(ctx context.Context, c *club.Club, choice *game.Rulebook) (bouts.Game, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (bouts.Game, error) { return gameUnder(txn, choice) })
}

func gameUnder(txn *club.Txn, choice *game.Rulebook) (bouts.Game, error) {
	g, err := txn.GameUnder(bouts.ID, choice)
	adapted, _ := g.(bouts.Game)
	return adapted, err
}

// Fights reports whether a player has anything to do with the bout.
func Fights(ctx context.Context, c *club.Club, player int) (bool, error) {
	return club.Glance(ctx, c, func(txn *club.Txn) (bool, error) { return txn.Store.HasSheetOrTraces(player, bouts.ID) })
}

// FindFighter returns a player's sheet and wounds.
func FindFighter(ctx context.Context, c *club.Club, player int) (Fighter, error) {
	return club.Query(ctx, c, func(txn *club.Txn) (Fighter, error) { return loadFighter(txn, player) })
}

func loadFighter(txn *club.Txn, player int) (Fighter, error) {
	p, err := txn.Player(player)
	if err != nil {
		return Fighter{}, err
	}
	sheet, err := txn.Store.Sheet(player, bouts.ID)
	if err != nil {
		return Fighter{}, err
	}
	g, err := gameUnder(txn, nil)
	if err != nil {
		return Fighter{}, err
	}
	return withWounds(txn, g, store.PlayerSheet{Player: p, Values: sheet.Values})
}

func withWounds(txn *club.Txn, g bouts.Game, s store.PlayerSheet) (Fighter, error) {
	wounds, err := loadWounds(txn, s.ID)
	return Fighter{Player: club.PublicPlayer(s.Player), Game: g, Sheet: s.Values, Wounds: wounds}, err
}

// Fighters lists the players who have a sheet for the bout, by name.
func Fighters(ctx context.Context, c *club.Club, page club.Page) ([]Fighter, error) {
	return list(ctx, c, page, false)
}

// ByFamilyName is [Fighters] for people to read.
func ByFamilyName(ctx context.Context, c *club.Club, page club.Page) ([]Fighter, error) {
	return list(ctx, c, page, true)
}

func list(ctx context.Context, c *club.Club, page club.Page, byFamilyName bool) ([]Fighter, error) {
	return club.Query(ctx, c, func(txn *club.Txn) ([]Fighter, error) {
		g, err := gameUnder(txn, nil)
		if err != nil {
			return nil, err
		}
		sheets, err := txn.Store.PlayerSheets(bouts.ID)
		if byFamilyName {
			names.SortPeople(sheets, func(s store.PlayerSheet) string { return s.Name })
		}
		sheets = store.PageOf(sheets, page)
		fighters := make([]Fighter, len(sheets))
		for i := 0; err == nil && i < len(sheets); i++ {
			fighters[i], err = withWounds(txn, g, sheets[i])
		}
		return fighters, err
	})
}

// SaveFighter sets some fields of a fighter's sheet, and keeps the others. A
// name that the club does not know makes a new player.
func SaveFighter(ctx context.Context, c *club.Club, by club.Actor, name string, typed game.Values) (saved Fighter, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		saved, err = saveFighter(txn, name, typed)
		return err
	})
	return saved, err
}

// AddFighter is [SaveFighter] for a sheet that is meant to be new, and so names what it would overwrite.
func AddFighter(ctx context.Context, c *club.Club, by club.Actor, name string, typed game.Values) (saved Fighter, err error) {
	err = club.RefereeWrite(ctx, c, by, func(txn *club.Txn) error {
		p, _, err := txn.FindOrCreatePlayer(club.Entry{Name: name})
		if err != nil {
			return err
		}
		old, err := loadFighter(txn, p.ID)
		if err != nil {
			return err
		}
		if saved, err = saveFighter(txn, name, typed); err != nil {
			return err
		}
		_, err = txn.Losing(game.SheetLosses(p.Name, old.Game.Info().Sheet, old.Sheet, saved.Sheet)...)
		return err
	})
	return saved, err
}

func saveFighter(txn *club.Txn, name string, typed game.Values) (saved Fighter, err error) {
	p, _, err := txn.FindOrCreatePlayer(club.Entry{Name: name})
	if err := cmp.Or(err, club.RefuseErased(p)); err != nil {
		return saved, err
	}
	if saved, err = loadFighter(txn, p.ID); err != nil {
		return saved, err
	}
	fields := saved.Game.Info().Sheet
	sheet := saved.Sheet.Only(fields)
	maps.Copy(sheet, typed)
	if sheet, err = game.ReadValues(fields, sheet); err != nil {
		return saved, err
	}
	saved.Sheet = saved.Sheet.Replace(fields, sheet)
	if err := txn.KeepSheet(p.ID, bouts.ID, saved.Sheet); err != nil {
		return saved, err
	}
	return saved, txn.Log("sheet", p.ID)
}

// Today returns the date in the club's time zone.
func Today(ctx context.Context, c *club.Club) (bout.Date, error) {
	settings, err := club.Query(ctx, c, (*club.Txn).ReadSettings)
	if err != nil {
		return bout.Date{}, err
	}
	return bout.DateOf(c.Now().In(settings.Zone)), nil
}

// Card tells a fighter's sheet, their condition on a day, and some of their wounds.
func (f Fighter) Card(p *locale.Printer, day bout.Date, wounds []Wound) document.Document {
	var lines document.List
	for _, wound := range wounds {
		lines = append(lines, p.T("fighter_cli.wound", locale.Text("wound", bouts.DescribeInjury(p, wound.Injury)),
			locale.Sub("source", wound.Source()), locale.Text("recovery", bouts.DescribeRecovery(p, wound.Injury))))
	}
	return document.Document{Title: f.Name, Blocks: []document.Block{
		document.Paragraph{Text: f.Describe(p)}, document.Paragraph{Text: p.Say(bouts.Fitness(f.Name, day, f.Injuries())), Strong: true}, lines,
	}}
}
