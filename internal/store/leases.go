package store

import "time"

// A Lease gives a task to one holder for a while.
type Lease struct {
	Task, Holder string
	Until        time.Time
}

// Lease returns a task's lease, which may have run out, or be zero.
func (t *Tx) Lease(task string) (Lease, error) {
	return oneOrZero(t, func(l *Lease) []any { return []any{&l.Task, &l.Holder, instant{&l.Until}} },
		`SELECT task, holder, until_at FROM leases WHERE task = $1`, task)
}

// SaveLease replaces a task's lease.
func (t *Tx) SaveLease(l Lease) error {
	return t.execQuietly(`INSERT INTO leases (task, holder, until_at) VALUES ($1, $2, $3)
		ON CONFLICT (task) DO UPDATE SET holder = excluded.holder, until_at = excluded.until_at`, l.Task, l.Holder, instant{&l.Until})
}

// DeleteLease ends a lease, if that holder has it.
func (t *Tx) DeleteLease(task, holder string) error {
	return t.execQuietly(`DELETE FROM leases WHERE task = $1 AND holder = $2`, task, holder)
}
