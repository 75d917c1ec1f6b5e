package store

import (
	"strings"

	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Player is a hero, fighter or general known to the club.
type Player struct {
	ID        int
	Name      string
	Key       string // the name as it is compared
	Club      string
	Language  locale.Language // "" for the club's
	Organiser bool            // played by someone who can read the club's secrets
	Link      string          // the token of the private link
	Erased    bool            // the name is an alias on past results
}

const selectPlayers = `SELECT p.id, p.name, p.name_key, p.club, p.language, p.organiser, p.link, p.erased FROM players p `

func playerColumns(p *Player) []any {
	return []any{&p.ID, &p.Name, &p.Key, &p.Club, &p.Language, &p.Organiser, &p.Link, &p.Erased}
}

// Player returns the player with that id.
func (t *Tx) Player(id int) (Player, error) {
	return one(t, playerColumns, selectPlayers+`WHERE p.id = $1`, id)
}

// KeptPlayer returns the player with that id, or the one whom they were merged into.
func (t *Tx) KeptPlayer(id int) (Player, error) {
	return one(t, playerColumns, selectPlayers+`WHERE p.id = COALESCE((SELECT player_id FROM merged_players WHERE id = $1), $1)`, id)
}

// PlayerByKey returns the player whose name has that key.
func (t *Tx) PlayerByKey(key string) (Player, error) {
	return one(t, playerColumns, selectPlayers+`WHERE p.name_key = $1`, key)
}

// PlayerByLink returns the player whose private link has that token.
func (t *Tx) PlayerByLink(token string) (Player, error) {
	return one(t, playerColumns, selectPlayers+`WHERE p.link = $1`, token)
}

// PlayersAt returns the players who have an address.
func (t *Tx) PlayersAt(address string) ([]Player, error) {
	return all(t, playerColumns, selectPlayers+`JOIN addresses a ON a.player_id = p.id WHERE a.address = $1 ORDER BY p.id`, address)
}

// PlayersIn returns the players on a journal's roster, by name.
func (t *Tx) PlayersIn(journalID int) ([]Player, error) {
	return all(t, playerColumns, selectPlayers+`WHERE p.id IN (SELECT player_id FROM roster WHERE journal_id = $1) ORDER BY p.name_key`, journalID)
}

// Players returns the players whose name's key holds part, by name. A pair that plays as one is not among them.
func (t *Tx) Players(part string, page Page) ([]Player, error) {
	pattern := "%" + strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`).Replace(part) + "%"
	return all(t, playerColumns, selectPlayers+`WHERE p.name_key LIKE $1 ESCAPE '!' AND p.id NOT IN (
		SELECT r.player_id FROM results x JOIN roster r ON r.journal_id = x.journal_id AND r.number = x.number WHERE x.pair = x.number) ORDER BY p.name_key`+page.sql(), pattern)
}

// AddPlayer stores a new player and gives them an id.
func (t *Tx) AddPlayer(p *Player) (err error) {
	if p.ID, err = t.nextID("players"); err != nil {
		return err
	}
	return t.exec(`INSERT INTO players (id, name, name_key, club, language, organiser, link) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		p.ID, p.Name, p.Key, p.Club, string(p.Language), p.Organiser, p.Link)
}

// SavePlayer replaces what is stored of a player.
func (t *Tx) SavePlayer(p Player) error {
	return t.exec(`UPDATE players SET name = $2, name_key = $3, club = $4, language = $5, organiser = $6, link = $7, erased = $8 WHERE id = $1`,
		p.ID, p.Name, p.Key, p.Club, string(p.Language), p.Organiser, p.Link, p.Erased)
}

// SharedTournaments returns the tournaments in which two players are both entered.
func (t *Tx) SharedTournaments(a, b int) ([]string, error) {
	return all(t, itself[string], `SELECT j.slug FROM roster a
		JOIN results ra ON ra.journal_id = a.journal_id AND ra.number = a.number
		JOIN roster b ON b.journal_id = a.journal_id AND b.player_id = $2
		JOIN results rb ON rb.journal_id = b.journal_id AND rb.number = b.number
		JOIN journals j ON j.id = a.journal_id
		WHERE a.player_id = $1 ORDER BY j.id`, a, b)
}

// MergePlayers hands one player's record to another and deletes the first,
// with their addresses.
func (t *Tx) MergePlayers(from, into int) error {
	if err := t.StepOnLaddersOf(from, LadderStep{Kind: LadderMerged, Member: Party{ID: into}, Opponent: from}); err != nil {
		return err
	}
	for _, statement := range mergeStatements {
		if err := t.exec(statement, from, into); err != nil {
			return err
		}
	}
	return nil
}
