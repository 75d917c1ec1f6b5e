package store

// An OutsideID is who a player is on another service.
type OutsideID struct {
	Player     int
	PlayerName string // filled in when read
	Service    string
	ID         string
	Label      string // their name there, if known
	Direct     bool   // their notices go there, and not by mail
}

const selectOutsideIDs = `SELECT o.player_id, p.name, o.service, o.outside_id, o.label, o.direct FROM outside_ids o JOIN players p ON p.id = o.player_id `

func outsideColumns(o *OutsideID) []any {
	return []any{&o.Player, &o.PlayerName, &o.Service, &o.ID, &o.Label, &o.Direct}
}

// OutsideIDsOf returns a player's outside IDs, by service.
func (t *Tx) OutsideIDsOf(player int) ([]OutsideID, error) {
	return all(t, outsideColumns, selectOutsideIDs+`WHERE o.player_id = $1 ORDER BY o.service`, player)
}

// OutsideIDs returns those on a service, or only those that are one ID unless that is "".
func (t *Tx) OutsideIDs(service, id string) ([]OutsideID, error) {
	return all(t, outsideColumns, selectOutsideIDs+`WHERE o.service = $1 AND $2 IN ('', o.outside_id) ORDER BY p.name_key`, service, id)
}

// SaveOutsideID replaces a player's ID on a service.
func (t *Tx) SaveOutsideID(o OutsideID) error {
	return t.exec(`INSERT INTO outside_ids (player_id, service, outside_id, label, direct) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (player_id, service) DO UPDATE SET outside_id = $3, label = $4, direct = $5`, o.Player, o.Service, o.ID, o.Label, o.Direct)
}

// DeleteOutsideID forgets a player's ID on a service.
func (t *Tx) DeleteOutsideID(player int, service string) error {
	return t.exec(`DELETE FROM outside_ids WHERE player_id = $1 AND service = $2`, player, service)
}

// A LinkRequest is a Discord user's claim to be a player.
type LinkRequest struct {
	Number     int
	Player     int
	PlayerName string // filled in when read
	ID, Label  string
}

// LinkRequests returns the requests, oldest first.
func (t *Tx) LinkRequests() ([]LinkRequest, error) {
	return all(t, func(r *LinkRequest) []any { return []any{&r.Number, &r.Player, &r.PlayerName, &r.ID, &r.Label} },
		`SELECT r.id, r.player_id, p.name, r.outside_id, r.label FROM link_requests r JOIN players p ON p.id = r.player_id ORDER BY r.id`)
}

// AddLinkRequest stores a request under a new number, in place of that user's last.
func (t *Tx) AddLinkRequest(r LinkRequest) error {
	return t.insert("link_requests", `INSERT INTO link_requests (id, outside_id, label, player_id) VALUES ($1, $2, $3, $4)
		ON CONFLICT (outside_id) DO UPDATE SET id = $1, label = $3, player_id = $4`, r.ID, r.Label, r.Player)
}

// DeleteLinkRequest drops a user's request to be a player, if there is one.
func (t *Tx) DeleteLinkRequest(id string, player int) error {
	return t.exec(`DELETE FROM link_requests WHERE outside_id = $1 AND player_id = $2`, id, player)
}

// A BotState is how the Discord bot stands. It is "" while the club has none.
type BotState string

// Bot is what is known of the Discord bot.
type Bot struct {
	State             BotState
	Detail            string
	Application, Name string // empty until Discord has taken its token
}

// Bot returns what is known of the bot.
func (t *Tx) Bot() (Bot, error) {
	return oneOrZero(t, func(b *Bot) []any { return []any{&b.State, &b.Detail, &b.Application, &b.Name} }, `SELECT state, detail, application, name FROM bot`)
}

// SaveBot replaces what is known of the bot.
func (t *Tx) SaveBot(b Bot) error {
	if b.State == "" {
		return t.exec(`DELETE FROM bot`)
	}
	return t.exec(`INSERT INTO bot (id, state, detail, application, name) VALUES (1, $1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET state = $1, detail = $2, application = $3, name = $4`, string(b.State), b.Detail, b.Application, b.Name)
}
