package web

import (
	"html/template"
	"slices"

	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/web/desk"
	"github.com/arbitre-club/arbitre/internal/web/desk/computer"
	"github.com/arbitre-club/arbitre/internal/web/desk/tournaments"
	"github.com/arbitre-club/arbitre/internal/web/help"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/player"
	"github.com/arbitre-club/arbitre/internal/web/public"
	"github.com/arbitre-club/arbitre/internal/web/tools"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

// Config is what a site is made from.
type Config = page.Config

// New returns the site.
func New(config Config) (*page.Server, error) {
	return page.NewServer(config, templates, slices.Concat(
		public.Routes(),
		player.Routes(),
		tools.Routes(),
		desk.Routes(),
		tournaments.Routes(),
		computer.Routes(),
		help.Routes(),
	))
}

var templates = page.NewTemplates(
	template.FuncMap{
		"tournamentURL": view.TournamentURL, "helpFor": help.For, "webcal": view.Webcal, "listLimits": view.ListLimits,
		"minPassword": func() int { return access.MinPassword },
	},
	view.Templates, public.Templates, player.Templates, tools.Templates, desk.Templates, tournaments.Templates,
	computer.Templates, help.Templates,
)
