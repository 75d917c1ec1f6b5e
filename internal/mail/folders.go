package mail

import (
	"context"
	"slices"
	"strings"

	"github.com/emersion/go-imap/v2"

	"github.com/arbitre-club/arbitre/internal/names"
)

// A folder is a place where a player's mail may lie.
type folder struct {
	name string
	all  bool // it shows every mail of the account, those sent included
}

// asideUses mark where a filter or a swipe puts a mail (RFC 6154).
var asideUses = []imap.MailboxAttr{imap.MailboxAttrJunk, imap.MailboxAttrTrash, imap.MailboxAttrArchive, imap.MailboxAttrAll}

// asideNames are what those folders are usually called. Many a server marks none, and many a phone makes its own.
const asideNames = "junk,junk e-mail,junk email,junk mail,spam,spams,bulk,bulk mail,quarantaine,indésirables,indésirable," +
	"courrier indésirable,courriers indésirables,éléments indésirables,pourriel,pourriels," +
	"trash,bin,deleted,deleted items,deleted messages,corbeille,éléments supprimés,messages supprimés," +
	"archive,archives,all mail,tous les messages"

// folders returns those to read, the account's own last: the connection waits in the last that it opened.
func (in *inbox) folders(ctx context.Context) (found []folder, err error) {
	var listed []*imap.ListData
	err = within(ctx, in.conn, func() (err error) {
		var options *imap.ListOptions
		if caps := in.client.Caps(); caps.Has(imap.CapSpecialUse) && caps.Has(imap.CapListExtended) {
			options = &imap.ListOptions{ReturnSpecialUse: true}
		}
		listed, err = in.client.List("", "*", options).Collect()
		return err
	})
	usual := strings.Split(names.Key(asideNames), ",")
	isUsual := func(name string) bool { return slices.Contains(usual, names.Key(name)) }
	for _, box := range listed {
		has := func(attrs ...imap.MailboxAttr) bool {
			return slices.ContainsFunc(box.Attrs, func(a imap.MailboxAttr) bool { return slices.Contains(attrs, a) })
		}
		path := strings.FieldsFunc(box.Mailbox, func(r rune) bool { return r == box.Delim }) // "Archives/2026" counts
		aside := has(asideUses...) || slices.ContainsFunc(path, isUsual) || box.Mailbox == "INBOX"
		if aside && !has(imap.MailboxAttrNoSelect, imap.MailboxAttrNonExistent) && box.Mailbox != in.folder {
			found = append(found, folder{name: box.Mailbox, all: has(imap.MailboxAttrAll)})
		}
	}
	return append(found, folder{name: in.folder}), err
}
