package spreadsheet

import (
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
)

// These match the rows that people write around a table, in the column of its names.
var (
	totalWord = lazyregexp.New(`(?i)^(totals?|totaux|total général|grand total|somme|sum|moyenne|average|` +
		`((total|nombre|nb\.?|number) )?(des? |d['’]|of )?` + people + `) ?:?$`)
	headCount   = lazyregexp.New(`(?i)^(total ?:? ?\d+( ` + people + `)?|\d+ ` + people + `|(nombre|nb\.?|number) .*` + people + ` ?: ?\d+)$`)
	figure      = lazyregexp.New(`^-?[\d .,]+$`)
	waitingList = lazyregexp.New(`(?i)^(liste d['’]attente|en attente|remplaçants|désistements|waiting list|waitlist|reserves|withdrawn) ?:?$`)
	titleWord   = lazyregexp.New(`(?i)\b(tournoi|tournament|championnat|championship|liste?|inscriptions|20\d\d)\b`)
)

const people = `(joueurs|inscrits|participants|players|entrants)`

// isTotal reports whether the row sums up those above: a word such as "total" with figures, or "12 players".
func (r gridRow) isTotal() bool {
	cells := excerpts(r.cells)
	words := slices.DeleteFunc(slices.Clone(cells), figure().MatchString)
	return len(words) == 1 && (len(cells) > 1 && totalWord().MatchString(words[0]) || headCount().MatchString(words[0]))
}

// withoutTotals leaves out the rows of totals that end a table, and says so.
func (s *Contents) withoutTotals(body []gridRow) []gridRow {
	end := len(body)
	for end > 1 && body[end-1].isTotal() {
		end--
	}
	for _, row := range body[end:] {
		s.note("sheet.note_total", locale.Int("row", row.number))
	}
	return body[:end]
}

// opensOtherList returns why the rows from this one on may not belong to the table, if so.
func (r gridRow) opensOtherList() locale.Message {
	if cells := excerpts(r.cells); len(cells) == 1 && waitingList().MatchString(cells[0]) {
		return locale.M("sheet.other_list", locale.Text("value", cells[0]))
	}
	return locale.Message{}
}

// hasTitle reports whether a bare list starts with a title, set apart by a blank row.
func (g grid) hasTitle() bool {
	return len(g.rows) > 2 && g.rows[1].number > g.rows[0].number+1 && g.rows[2].number == g.rows[1].number+1 &&
		titleWord().MatchString(strings.Join(g.rows[0].cells, " "))
}

// These match a ticketing site's column of statuses, and those of an order that no longer stands, by their keys.
var (
	statusHeading = lazyregexp.New(`\b(statut|status|etat|state)\b`)
	cancelledWord = lazyregexp.New(`^(rembourse|annule|refuse|desiste|desinscrit)e?$|^(refunded|cancell?ed|declined|deleted|voided|not attending)$`)
)

func (h heading) statusColumns() (columns []int) {
	for i, cell := range h.cells {
		if statusHeading().MatchString(names.Key(cell)) {
			columns = append(columns, i)
		}
	}
	return columns
}

// cancellation returns the status by which a row no longer stands, or "".
func (r gridRow) cancellation(statuses []int) string {
	for _, i := range statuses {
		if status := names.Clean(r.cell(i)); cancelledWord().MatchString(names.Key(status)) {
			return status
		}
	}
	return ""
}
