// Package spreadsheet reads spreadsheets as people save them, and writes tables that
// spreadsheets open correctly. It knows nothing of games or of the club.
//
// [Read] finds the wanted columns and returns their cells as text. The caller
// gives the text its meaning, notes each fault with [Contents.Blame], and asks
// [Contents.Err] for one refusal that lists them all.
package spreadsheet

import (
	"github.com/arbitre-club/arbitre/internal/locale"
)

// The limits of what is read. Blank rows, and blank cells at the end of a row, do not count.
const (
	MaxBytes    = 10 * megabyte
	MaxUnzipped = 30 * megabyte
	MaxRows     = 10_000
	MaxColumns  = 256

	megabyte = 1 << 20
)

// A File is a CSV file, an XLSX workbook, or pasted text.
type File struct {
	Data []byte
	Tab  string // the tab of a workbook to read; if empty, the one that has the columns
	// Choices say which column is what, where the headings do not, or there are none.
	Choices []Choice
	Headed  bool // the first row is headings, even if none of them is known
}

// A Contents is the rows found under a file's headings.
type Contents struct {
	Rows []Row
	// Notes says what was left out or assumed, so that nothing is passed over in silence.
	Notes []locale.Message

	places   map[string]place
	problems []problem
}

// Has reports whether the file has a column.
func (s *Contents) Has(key string) bool { return s.column(key) != wholeRow }

// A Row is a row that has something in a wanted column.
type Row struct {
	Number int // as a spreadsheet shows it, from 1
	// Cancelled is what a column of statuses says of an order that no longer stands, or "".
	Cancelled string
	cells     map[string]string
}

// Get returns the row's text in a column, on one line and trimmed. It is empty
// if the sheet has no such column.
func (r Row) Get(key string) string { return r.cells[key] }

// Set replaces the row's text in a column.
func (r Row) Set(key, text string) { r.cells[key] = text }

// Read finds the columns in a file. It refuses a file that it cannot make out
// at all; faults in single rows wait in [Contents.Err] for the caller's own. If the
// first column is the only one required, a bare list with no heading fills it.
func Read(file File, columns []Column) (*Contents, error) {
	l, err := readLayout(file, columns)
	if err != nil {
		return nil, err
	}
	s, err := l.grid.contents(l.heading, columns)
	if err == nil {
		s.Notes = append(s.Notes, l.notes...)
	}
	return s, err
}
