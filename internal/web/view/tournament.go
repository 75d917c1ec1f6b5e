package view

import (
	"slices"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/posts"
	"github.com/arbitre-club/arbitre/internal/club/registration"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/tournament"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A PublicTournament is a tournament as its public pages see it.
type PublicTournament struct {
	club.Tournament
	URL       string
	Programme registration.Programme // set by [WithTournament] alone

	Printer *locale.Printer
}

// A TournamentHandler answers a request about one tournament.
type TournamentHandler func(*page.Request, PublicTournament) error

// WithTournament gives a handler the tournament that the path names.
func WithTournament(h TournamentHandler) page.Handler {
	return func(r *page.Request) error {
		t, err := r.Club.Tournament(r.Ctx, r.Path("id"))
		if err != nil {
			return err
		}
		public := TournamentOf(r, t)
		if public.Programme, err = registration.ProgrammeOf(r.Ctx, r.Club, t.Summary()); err != nil {
			return err
		}
		return h(r, public)
	}
}

// ListTournaments answers with a page of all the tournaments, in that template.
func ListTournaments(template string) page.Handler {
	return func(r *page.Request) error {
		window, err := r.Club.Tournaments(r.Ctx, club.Filter{}, r.Window())
		if err != nil {
			return err
		}
		return r.Render(template, page.ListOf(r, window))
	}
}

// TournamentOf prepares a tournament for a request's reader.
func TournamentOf(r *page.Request, t club.Tournament) PublicTournament {
	return PublicTournament{Tournament: t, URL: "/t/" + t.ID, Printer: r.Printer}
}

// Tables reports whether the game is played face to face.
func (t PublicTournament) Tables() bool { return t.Game.Info().Tables }

// GameName returns the game's name.
func (t PublicTournament) GameName() locale.Message { return t.Game.Info().Name() }

// Tabs returns the links to the tournament's pages.
func (t PublicTournament) Tabs() []page.Tab {
	to := func(name string) page.Tab {
		return page.Tab{Label: locale.M("public." + name), URL: t.URL + "/" + name}
	}
	first := func(key string) page.Tab { return page.Tab{Label: locale.M(key), URL: t.URL} }
	var tabs []page.Tab
	switch {
	case !t.Started() && t.Programme.Announced():
		tabs = []page.Tab{first("programme.title")}
	case !t.Started():
		tabs = []page.Tab{first("public.entrants")}
	case t.Traits().Friendly:
		tabs = []page.Tab{first("public.report")}
	case t.Traits().Bracket:
		tabs = []page.Tab{first("public.bracket"), to("pairings"), to("standings"), to("entrants")}
	default:
		tabs = []page.Tab{first("public.overview"), to("pairings"), to("standings"), to("cross"), to("entrants")}
	}
	if t.Started() && t.hasTeams() {
		tabs = append(tabs, page.Tab{Label: locale.M("column.teams"), URL: t.URL + "/teams"})
	}
	if t.ListsShown() {
		tabs = append(tabs, page.Tab{Label: locale.M("lists.title"), URL: t.URL + "/lists"})
	}
	if t.Started() && t.Programme.Announced() {
		tabs = append(tabs, page.Tab{Label: locale.M("programme.title"), URL: t.URL + "/programme"})
	}
	return append(tabs, to("history"), to("documents"))
}

// A PublicEntrant is an entrant with their name and their profile's address.
type PublicEntrant struct {
	*tournament.Entrant
	Name, ClubName, URL string

	of *PublicTournament
}

// House reports whether the house plays for the entrant.
func (e PublicEntrant) House() bool { return e.of.House(e.Number) }

// PublicEntrantOf returns the entrant with that number, who must exist.
func (t PublicTournament) PublicEntrantOf(number int) PublicEntrant {
	e := t.Entrant(number)
	return PublicEntrant{Entrant: e, Name: t.Name(number), ClubName: t.Labels.Text(e.Club), URL: ProfileURL(t.PlayerOf(number)), of: &t}
}

// Value returns a field of the entrant's sheet, as the reader writes it.
func (e PublicEntrant) Value(field game.Field) string {
	return SheetText(e.of.Printer, field, e.of.Sheet(e.Number, e.of.Labels)[field.Name])
}

// SheetText writes a field of a sheet as the reader would.
func SheetText(p *locale.Printer, field game.Field, kept string) string {
	switch {
	case kept == "":
		return ""
	case field.Kind == game.Decimal:
		value, _ := strconv.ParseFloat(kept, 64) // it was read as one
		return p.Decimal(value, 2)
	default:
		return field.Typed(p, kept)
	}
}

// InFirstRound reports whether the first round is still being played. Nobody
// leads then: the first place would go to the bye, or to the quickest table.
func (t PublicTournament) InFirstRound() bool { return t.Round() == 1 && len(t.OpenMatches()) > 0 }

// ChampionNames returns the winners' names, once the tournament is over.
func (t PublicTournament) ChampionNames() []string { return t.Labels.NamesOf(t.Champions()) }

// CurrentMatches returns the latest round, and any earlier match that is still open.
func (t PublicTournament) CurrentMatches() []*tournament.Match {
	latest := t.Round()
	return slices.DeleteFunc(t.Matches(), func(m *tournament.Match) bool { return m.Round < latest && !m.Open() })
}

// PathRound returns the round that the path names, or else the latest.
func (t PublicTournament) PathRound(r *page.Request) (int, error) {
	if r.Path("round") == "" {
		return t.Round(), nil
	}
	round, err := r.PathNumber("round")
	if err != nil || round > t.Round() {
		return 0, page.ErrNoPage
	}
	return round, nil
}

// StandingsTitle says at what point of the tournament the standings were taken.
func (t PublicTournament) StandingsTitle() locale.Message {
	return posts.StandingsTitle(t.Tournament.Tournament)
}
