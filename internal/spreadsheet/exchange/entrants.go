package exchange

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/contacts"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/club/signups"
	"github.com/arbitre-club/arbitre/internal/column"
	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/input"
	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
)

var contactKeys = []string{emailKey, clubKey, languageKey}

// Entrants are a sheet of entrants that was read and is not yet entered.
type Entrants struct {
	Entries   []club.Entry
	Notes     []locale.Message // what was left out or assumed
	cancelled []string         // the names on orders that were refunded or cancelled
	info      game.Info
	columns   column.Columns // those of the organiser that the table shows
}

// EntrantColumns returns the columns that [ReadEntrants] looks for.
func EntrantColumns(info game.Info, own ...column.Column) []spreadsheet.Column {
	return append(columnsOf(contactKeys, info.Sheet), cellColumns(own)...)
}

// ReadEntrants reads a sheet of entrants for a game, or a bare list of names. It
// takes the organiser's own columns, and the usual ones.
func ReadEntrants(file spreadsheet.File, info game.Info, own ...column.Column) (Entrants, error) {
	r, err := newReader(file, EntrantColumns(info, own...))
	if err != nil {
		return Entrants{}, err
	}
	var cancelled []string
	r.Rows = slices.DeleteFunc(r.Rows, func(row spreadsheet.Row) bool {
		if row.Cancelled != "" {
			cancelled = append(cancelled, row.Get(nameKey))
			r.Notes = append(r.Notes, r.Locate(row, "", locale.M("import.cancelled", locale.Excerpt("name", row.Get(nameKey)), locale.Text("status", row.Cancelled))))
		}
		return row.Cancelled != ""
	})
	if len(r.Rows) > terms.MaxEntrants {
		return Entrants{}, refusal.TooLarge("tournament.full", locale.Count(terms.MaxEntrants))
	}
	read := Entrants{cancelled: cancelled, info: info, columns: column.Columns(own).WithUsual().Where(func(c column.Column) bool { return r.Has(c.Name) })}
	for _, row := range r.Rows {
		splitAddress(row)
		entry := club.Entry{Addresses: r.addresses(row), Club: r.label(row, clubKey), Language: string(r.language(row))}
		if entry.Name, _ = r.name(row); holdsAddress().MatchString(entry.Name) {
			r.Notes = append(r.Notes, r.Locate(row, nameKey, locale.M("import.address_in_name", locale.Excerpt("name", entry.Name))))
		}
		entry.Sheet, _ = r.values(row, info.Sheet)
		entry.Cells, entry.Members = r.cells(row, read.columns, own), SplitMembers(row.Get(membersKey))
		if !r.Has(clubKey) { // a list with teams and no clubs has always given the one for the other
			entry.Club = r.label(row, column.Team)
		}
		read.Entries = append(read.Entries, entry)
	}
	if err := r.Err(); err != nil {
		return Entrants{}, err
	}
	read.Notes = r.Notes
	return read, nil
}

// ImportEntrants enters the players of a sheet, and brings up to date those who
// are already entered. The same file again changes nothing.
func ImportEntrants(ctx context.Context, c *club.Club, by club.Actor, id string, file spreadsheet.File) (club.Change, error) {
	t, err := c.Tournament(ctx, id)
	if err != nil {
		return club.Change{}, err
	}
	read, err := ReadEntrants(file, t.Game.Info(), t.Columns()...)
	if err != nil {
		return club.Change{}, err
	}
	change, err := refereeing.EnterOrUpdate(ctx, c, by, id, read.Entries...)
	if err != nil {
		return change, err
	}
	change.Notices = slices.Concat(read.Notes, read.stillIn(change.Tournament), change.Notices)
	link, err := signups.Of(ctx, c, by, change.Tournament)
	if size := change.Tournament.FieldSize(); link.Places > 0 && size > max(link.Places, t.FieldSize()) {
		change.Notices = append(change.Notices, locale.M("import.over_places", locale.Count(size), locale.Int("places", link.Places)))
	}
	return change, err
}

// stillIn points out the entrants whose only orders were cancelled, since a sheet withdraws nobody.
func (e Entrants) stillIn(t club.Tournament) (notes []locale.Message) {
	for _, name := range e.cancelled {
		if t.Holds(name) && !slices.ContainsFunc(e.Entries, func(entry club.Entry) bool { return names.Same(entry.Name, name) }) {
			notes = append(notes, locale.M("import.still_in", locale.Excerpt("name", name)))
		}
	}
	return notes
}

// namedAddress matches a line copied from a mail's recipients: Ann Lee <ann@example.org>.
var namedAddress = lazyregexp.New(`^"?([^@]+?)"?[\s,:–-]*[\s<(]([^\s<>()@]+@[^\s<>()@]+\.\pL+)[>)]?[,;]?$`)

var holdsAddress = lazyregexp.New(`\S@\S+\.\pL`)

// splitAddress moves to its own column an address that follows a name.
func splitAddress(row spreadsheet.Row) {
	if m := namedAddress().FindStringSubmatch(row.Get(nameKey)); m != nil && row.Get(emailKey) == "" {
		row.Set(nameKey, m[1])
		row.Set(emailKey, m[2])
	}
}

func (r reader) addresses(row spreadsheet.Row) []string {
	text := row.Get(emailKey)
	typed := []string{text}
	if strings.Count(text, "@") > 1 {
		typed = strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(";,/ ", c) })
	}
	for i, one := range typed {
		if typed[i] = strings.TrimRight(one, ";,"); one == "-" {
			typed[i] = ""
		}
	}
	addresses, err := input.Addresses(typed)
	r.accept(row, emailKey, err)
	return addresses
}

// language reads "fr", "en-GB", or a language's name in any of them.
func (r reader) language(row spreadsheet.Row) locale.Language {
	text := row.Get(languageKey)
	if lang, ok := locale.Parse(text); ok || text == "" {
		return lang
	}
	for _, lang := range locale.Languages() {
		for _, in := range locale.Languages() {
			if names.Same(text, locale.NewPrinter(in, time.UTC).T("import.language_"+string(lang))) {
				return lang
			}
		}
	}
	r.Blame(row, languageKey, locale.M("import.bad_language", locale.Excerpt("value", text)))
	return ""
}

// Table returns the entrants as they were understood, to be checked before they
// are entered. It reads back as the same entrants.
func (e Entrants) Table(p *locale.Printer) spreadsheet.Table {
	table := newTable(p, EntrantList.Name(), nameKey, emailKey, clubKey, languageKey)
	addFields(&table, p, e.info.Sheet)
	pairs := slices.ContainsFunc(e.Entries, func(entry club.Entry) bool { return len(entry.Members) > 0 })
	if pairs {
		addHeadings(&table, p, membersKey)
	}
	addColumns(&table, p, e.columns)
	for _, entry := range e.Entries {
		row := texts(entry.Name, strings.Join(entry.Addresses, " "), entry.Club, entry.Language)
		if row = append(row, fieldCells(p, e.info.Sheet, entry.Sheet)...); pairs {
			row = append(row, spreadsheet.Text(JoinMembers(entry.Members)))
		}
		table.Rows = append(table.Rows, append(row, columnCells(p, e.columns, entry.Cells)...))
	}
	return table
}

// entrantsOf returns those still entered. Only a referee is given their addresses.
func entrantsOf(ctx context.Context, c *club.Club, by club.Actor, t club.Tournament) (Entrants, error) {
	byPlayer := map[int]club.Contact{}
	if by.Referee() {
		all, err := contacts.OfEntrants(ctx, c, by, t)
		if err != nil {
			return Entrants{}, err
		}
		for _, contact := range all {
			byPlayer[contact.ID] = contact
		}
	}
	list := Entrants{info: t.Game.Info(), columns: t.PublicColumns()}
	for _, e := range t.Entrants() {
		if contact, profile := byPlayer[t.PlayerOf(e.Number)], t.Profile(e.Number); !e.Withdrawn {
			list.Entries = append(list.Entries, club.Entry{
				Name: t.Name(e.Number), Addresses: contact.Addresses, Language: string(contact.Language), Club: profile.Club, Sheet: profile.Sheet,
				Members: profile.Members, Cells: t.Labels.Cells[e.Number],
			})
		}
	}
	return list, nil
}
