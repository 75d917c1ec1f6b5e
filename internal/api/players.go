package api

import (
	"cmp"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/locale"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/playing"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/jsonapi"
)

const playerPath = "/players/{id}"

func (s *Server) addPlayers() {
	read(s, route{id: "list-players", path: "/players", summary: "List players, by name"}, (*call).listPlayers)
	read(s, route{id: "get-player", path: playerPath, summary: "Get a player, and the matches that they have to play"}, (*call).getPlayer)
	write(s, route{id: "add-player", path: "/players", summary: "Add a player to the club", creates: true}, (*call).addPlayer, (*call).newPlayer)
	write(s, route{id: "edit-player", path: playerPath, summary: "Change a player's details"}, (*call).editPlayer, (*call).getPlayer)
}

// PlayerFilter picks players.
type PlayerFilter struct {
	ListParams
	Search string `query:"search" doc:"Part of a name. Case and accents do not count."`
}

// PlayerParams name a player.
type PlayerParams struct {
	Wording
	ID int `path:"id" minimum:"1" maximum:"1000000000"`
}

// A Player is what anyone may know of a hero, a fighter or a general.
type Player struct {
	ID        int    `json:"id"`
	Name      string `json:"name"`
	Club      string `json:"club,omitempty"`
	Organiser bool   `json:"organiser" doc:"Played by an organiser, who must therefore seal first."`
}

// A PlayerDetail is a player with what lies ahead of them.
type PlayerDetail struct {
	Player
	Budget      game.Budget `json:"budget" doc:"For their next duel tournament."`
	OpenMatches []MatchRef  `json:"open_matches"`
}

// A MatchRef names a match.
type MatchRef struct {
	Tournament string `json:"tournament"`
	Match      string `json:"match"`
}

func (c *call) listPlayers(p *PlayerFilter) (Page[Player], error) {
	rows, err := c.club.Players(c.ctx, p.Search, p.window())
	return pageOf(c, p.Paging, rows, describePlayer), err
}

func describePlayer(p club.Player) Player {
	return Player{ID: p.ID, Name: p.Name, Club: p.Club, Organiser: p.Organiser}
}

func (c *call) getPlayer(p *PlayerParams) (PlayerDetail, error) {
	player, err := c.club.KeptPlayer(c.ctx, p.ID)
	if err != nil {
		return PlayerDetail{}, err
	}
	detail := PlayerDetail{Player: describePlayer(player)}
	if detail.Budget, err = c.club.Budget(c.ctx, player.ID); err != nil {
		return PlayerDetail{}, err
	}
	turns, err := playing.Turns(c.ctx, c.club, player.ID)
	detail.OpenMatches = mapped(turns, func(u playing.Turn) MatchRef {
		return MatchRef{Tournament: u.Tournament.ID, Match: strconv.Itoa(u.Match.ID)}
	})
	return detail, err
}

// A NewPlayer is someone whom the club does not know yet.
type NewPlayer struct {
	Name     string `json:"name" required:"true"`
	Email    string `json:"email" doc:"It is never given back."`
	Language string `json:"language" enum:"fr,en" doc:"Of their mail."`
	Club     string `json:"club"`
}

func (c *call) addPlayer(_ *Wording, body NewPlayer) error {
	_, err := contacts.AddPlayer(c.ctx, c.club, c.actor, club.Entry{Name: body.Name, Addresses: []string{body.Email}, Language: body.Language, Club: body.Club})
	return err
}

// newPlayer goes by the body, which a repeat has too.
func (c *call) newPlayer(*Wording) (PlayerDetail, error) {
	var body NewPlayer
	if err := jsonapi.Decode(c.body, &body); err != nil {
		return PlayerDetail{}, err
	}
	player, err := c.club.PlayerNamed(c.ctx, body.Name)
	if err != nil {
		return PlayerDetail{}, err
	}
	c.created("players", strconv.Itoa(player.ID))
	return c.getPlayer(&PlayerParams{ID: player.ID})
}

// A PlayerChange changes a player. What is left out stays as it is.
type PlayerChange struct {
	Name      *string          `json:"name" doc:"It shows everywhere, past tournaments included."`
	Email     string           `json:"email" doc:"Added to their addresses as the main one, and never given back."`
	Language  *locale.Language `json:"language" enum:"fr,en" doc:"Of their mail."`
	Club      *string          `json:"club"`
	Organiser *bool            `json:"organiser"`
}

func (c *call) editPlayer(p *PlayerParams, body PlayerChange) error {
	return contacts.EditPlayer(c.ctx, c.club, c.actor, p.ID, func(who *club.Contact) {
		who.Name, who.Club, who.Organiser = *cmp.Or(body.Name, &who.Name), *cmp.Or(body.Club, &who.Club), *cmp.Or(body.Organiser, &who.Organiser)
		who.Language, who.Addresses = *cmp.Or(body.Language, &who.Language), append([]string{body.Email}, who.Addresses...)
	})
}
