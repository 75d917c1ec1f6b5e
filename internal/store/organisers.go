package store

import (
	"cmp"
	"time"
)

// An Organiser is someone who runs the club, or once did.
type Organiser struct {
	ID        int
	Name, Key string
	Password  string // its hash; empty once they are removed
}

const selectOrganisers = `SELECT o.id, o.name, o.name_key, o.password FROM organisers o `

func organiserColumns(o *Organiser) []any { return []any{&o.ID, &o.Name, &o.Key, &o.Password} }

// Organisers returns every organiser, removed ones included.
func (t *Tx) Organisers() ([]Organiser, error) {
	return all(t, organiserColumns, selectOrganisers+`ORDER BY o.id`)
}

// OrganiserByKey returns the organiser whose name has that key.
func (t *Tx) OrganiserByKey(key string) (Organiser, error) {
	return one(t, organiserColumns, selectOrganisers+`WHERE o.name_key = $1`, key)
}

// SaveOrganiser stores an organiser, and gives a new one an id.
func (t *Tx) SaveOrganiser(o *Organiser) (err error) {
	if o.ID == 0 {
		if o.ID, err = t.nextID("organisers"); err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO organisers (id, name, name_key, password) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, password = excluded.password`, o.ID, o.Name, o.Key, o.Password)
}

// A Ticket is an organiser's sign-in or, with Organiser 0, an invitation. Its table is "passes".
type Ticket struct {
	Hash      string
	Organiser int
	Expires   time.Time
}

// Ticket returns the ticket with that hash, unless it has expired.
func (t *Tx) Ticket(hash string, now time.Time) (Ticket, error) {
	return one(t, func(p *Ticket) []any { return []any{&p.Hash, &p.Organiser, instant{&p.Expires}} },
		`SELECT hash, organiser_id, expires FROM passes WHERE hash = $1 AND expires > $2`, hash, instant{&now})
}

// TicketHolder returns the organiser signed in by the ticket with that hash, unless it has expired.
func (t *Tx) TicketHolder(hash string, now time.Time) (Organiser, error) {
	return one(t, organiserColumns, selectOrganisers+`JOIN passes p ON p.organiser_id = o.id WHERE p.hash = $1 AND p.expires > $2`, hash, instant{&now})
}

// AddTicket stores a ticket, and drops those that have expired.
func (t *Tx) AddTicket(p Ticket, now time.Time) error {
	return cmp.Or(
		t.exec(`DELETE FROM passes WHERE expires <= $1`, instant{&now}),
		t.exec(`INSERT INTO passes (hash, organiser_id, expires) VALUES ($1, $2, $3)`, p.Hash, p.Organiser, instant{&p.Expires}))
}

// DeleteTicket drops the ticket with that hash.
func (t *Tx) DeleteTicket(hash string) error {
	return t.exec(`DELETE FROM passes WHERE hash = $1`, hash)
}

// DeleteTickets drops an organiser's sign-ins or, for organiser 0, every invitation.
func (t *Tx) DeleteTickets(organiser int) error {
	return t.exec(`DELETE FROM passes WHERE organiser_id = $1`, organiser)
}
