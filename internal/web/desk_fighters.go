package web

import (
	"cmp"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/games/bouts"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/rules/bout"
)

func fighterDeskURL(player int) string { return "/desk/fighters/" + strconv.Itoa(player) }

// A fighterRow is a fighter as they are today.
type fighterRow struct {
	Name, URL, Sheet string
	State            locale.Message
	Tone             string
}

func (s *Server) fighterRows(v *visit, page club.Page) ([]fighterRow, error) {
	fighters, err := s.club.Fighters(v.ctx, page)
	rows := make([]fighterRow, len(fighters))
	for i, f := range fighters {
		condition := f.Condition(v.today())
		rows[i] = fighterRow{
			Name: f.Name, URL: fighterDeskURL(f.ID), Sheet: bouts.DescribeFighter(v.printer, bouts.FighterOf(f.Sheet)),
			State: bouts.DescribeCondition(condition), Tone: conditionTone(condition),
		}
	}
	return rows, err
}

type fighterListView struct {
	Rows  []fighterRow
	Pager pager
	Sheet game.Group
}

func (s *Server) listFighters(v *visit) error {
	window, err := s.fighterRows(v, v.window())
	if err != nil {
		return err
	}
	view := fighterListView{Sheet: game.Group{Fields: bouts.Game{}.Info().Sheet}}
	view.Rows, view.Pager = paged(v, window)
	return v.render("desk-fighters", view)
}

func (s *Server) addFighter(v *visit) error { return s.keepFighter(v, v.text("name")) }

func (s *Server) saveFighter(v *visit) error {
	f, err := s.pathFighter(v)
	if err != nil {
		return err
	}
	return s.keepFighter(v, f.Name)
}

func (s *Server) keepFighter(v *visit, name string) error {
	f, err := s.club.SaveFighter(v.ctx, v.actor, name, v.values("", bouts.Game{}.Info().Sheet))
	if err != nil {
		return err
	}
	return v.redirect(fighterDeskURL(f.ID), locale.M("bout_desk.sheet_saved"))
}

func (s *Server) pathFighter(v *visit) (club.Fighter, error) {
	player, err := v.pathNumber("player")
	if err != nil {
		return club.Fighter{}, err
	}
	return s.club.Fighter(v.ctx, player)
}

type fighterView struct {
	club.Player
	URL          string
	Day          bout.Date
	Register     *woundsView
	Sheet, Wound game.Group
	Typed        []woundRow // those that can be struck out
	Flags        []club.Flag
}

// askFitness shows a fighter as of the day in ?date.
func (s *Server) askFitness(v *visit) error {
	day, err := typedDate(v)
	if err != nil {
		return err
	}
	return s.renderFighter(v, cmp.Or(day, v.today()))
}

func (s *Server) manageFighter(v *visit) error { return s.renderFighter(v, v.today()) }

func (s *Server) renderFighter(v *visit, day bout.Date) error {
	f, err := s.pathFighter(v)
	if err != nil {
		return err
	}
	view := fighterView{
		Player: f.Player, URL: fighterDeskURL(f.ID), Day: day, Register: woundsOf(v.printer, f, day),
		Sheet: game.Group{Fields: bouts.Game{}.Info().Sheet, Filled: f.Sheet}, Wound: game.Group{Fields: bouts.WoundFields()},
	}
	for _, wound := range f.Wounds {
		if wound.ID != 0 {
			view.Typed = append(view.Typed, woundRowOf(v.printer, wound))
		}
	}
	if view.Flags, err = s.club.Flags(v.ctx, f.ID); err != nil {
		return err
	}
	return v.render("desk-fighter", view)
}

func (s *Server) addWound(v *visit) error {
	player, err := v.pathNumber("player")
	if err != nil {
		return err
	}
	// The page that follows shows every flag, so the notices would say it twice.
	if _, err := s.club.AddWound(v.ctx, v.actor, player, v.values("", bouts.WoundFields())); err != nil {
		return err
	}
	return v.redirect(fighterDeskURL(player), locale.M("wounds.added"))
}

func (s *Server) removeWound(v *visit) error {
	player, errPlayer := v.pathNumber("player")
	wound, errWound := v.pathNumber("wound")
	if err := cmp.Or(errPlayer, errWound); err != nil {
		return err
	}
	if _, err := s.club.RemoveWound(v.ctx, v.actor, player, wound); err != nil {
		return err
	}
	return v.redirect(fighterDeskURL(player), locale.M("wounds.removed"))
}
