package store

import (
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Mailbox is what is known of the club's mailbox.
type Mailbox struct {
	Sends   bool        // mail is set up
	Watched bool        // it is read over IMAP, so deadlines wait for that
	Fault   locale.Kept // why it could not be read last time
}

// Mailbox returns the state of the club's mailbox.
func (t *Tx) Mailbox() (Mailbox, error) {
	return one(t, func(m *Mailbox) []any { return []any{&m.Sends, &m.Watched, &m.Fault} }, `SELECT sends, watched, fault FROM mailbox`)
}

// SaveMailbox replaces the state of the club's mailbox.
func (t *Tx) SaveMailbox(m Mailbox) error {
	return t.exec(`UPDATE mailbox SET sends = $1, watched = $2, fault = $3`, m.Sends, m.Watched, string(m.Fault))
}

// A Bookmark is a place in a folder. The server changes Validity whenever it renumbers the folder.
type Bookmark struct {
	Folder        string // names the server, the account and the folder
	Validity, UID int64
}

// Bookmarks returns how far each folder has been read.
func (t *Tx) Bookmarks() ([]Bookmark, error) {
	return all(t, func(b *Bookmark) []any { return []any{&b.Folder, &b.Validity, &b.UID} }, `SELECT folder, validity, uid FROM bookmarks ORDER BY folder`)
}

// SaveBookmark records how far a folder has been read.
func (t *Tx) SaveBookmark(b Bookmark) error {
	return t.exec(`INSERT INTO bookmarks (folder, validity, uid) VALUES ($1, $2, $3)
		ON CONFLICT (folder) DO UPDATE SET validity = excluded.validity, uid = excluded.uid`, b.Folder, b.Validity, b.UID)
}

// An Unfetched is a mail that the server lists but will not hand over.
type Unfetched struct {
	ID int
	Bookmark
	FolderName string
	MessageID  string    // "" if unknown
	Player     int       // 0 if it could be anybody's
	Received   time.Time // zero if unknown
	Fault      locale.Kept
	Due        time.Time // of the next try

	Hero string // filled in when read
}

// Unfetched returns the mails that could not be fetched, oldest first.
func (t *Tx) Unfetched() ([]Unfetched, error) {
	return all(t, func(u *Unfetched) []any {
		return []any{&u.ID, &u.Folder, &u.Validity, &u.UID, &u.FolderName, &u.MessageID, &u.Player, instant{&u.Received}, &u.Fault, instant{&u.Due}, &u.Hero}
	}, `SELECT u.id, u.folder, u.validity, u.uid, u.folder_name, u.message_id, COALESCE(u.player_id, 0), u.received_at, u.fault, u.due_at,
		COALESCE(p.name, '') FROM unfetched u LEFT JOIN players p ON p.id = u.player_id ORDER BY u.id`)
}

// SaveUnfetched records a mail that could not be fetched. After a further failure, only the next try moves.
func (t *Tx) SaveUnfetched(u Unfetched) error {
	return t.insert("unfetched", `INSERT INTO unfetched (id, folder, validity, uid, folder_name, message_id, player_id, received_at, fault, due_at)
		VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, 0), $8, $9, $10) ON CONFLICT (folder, validity, uid) DO UPDATE SET due_at = excluded.due_at`,
		u.Folder, u.Validity, u.UID, u.FolderName, u.MessageID, u.Player, instant{&u.Received}, string(u.Fault), instant{&u.Due})
}

// DeleteUnfetched forgets a mail that could not be fetched.
func (t *Tx) DeleteUnfetched(id int) error { return t.exec(`DELETE FROM unfetched WHERE id = $1`, id) }
