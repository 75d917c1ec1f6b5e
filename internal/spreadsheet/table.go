package spreadsheet

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Format is a kind of file that a table can be written as. It is also the file's extension.
type Format string

// The formats.
const (
	CSV  Format = "csv"
	XLSX Format = "xlsx"
)

// MediaType returns the format's Content-Type.
func (f Format) MediaType() string {
	if f == XLSX {
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "text/csv; charset=utf-8"
}

// A Table is a sheet to be written.
type Table struct {
	Name     string // of the workbook's tab
	Headings []string
	Rows     [][]Cell
}

// A Cell is a text or a number. The zero Cell is blank.
type Cell struct {
	text     string
	number   float64
	isNumber bool
}

// Text returns a cell that no spreadsheet will take for a formula.
func Text(text string) Cell { return Cell{text: text} }

// Number returns a cell that a spreadsheet can add up.
func Number[N int | float64](value N) Cell { return Cell{number: float64(value), isNumber: true} }

// String returns the cell's text, or its number with a decimal point.
func (c Cell) String() string {
	if c.isNumber {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return c.text
}

// In returns the cell's text, or its number with that language's decimal mark.
func (c Cell) In(lang locale.Language) string {
	if c.isNumber && lang == locale.French {
		return strings.Replace(c.String(), ".", ",", 1)
	}
	return c.String()
}

// Write writes the table. A CSV file is written the way Excel expects in that language.
func (t Table) Write(w io.Writer, format Format, lang locale.Language) error {
	if format == XLSX {
		return t.writeWorkbook(w)
	}
	return t.writeCSV(w, lang)
}

// lines returns the headings and the rows alike, as cells.
func (t Table) lines() [][]Cell {
	headings := make([]Cell, len(t.Headings))
	for i, text := range t.Headings {
		headings[i] = Text(text)
	}
	return append([][]Cell{headings}, t.Rows...)
}

func (t Table) writeCSV(w io.Writer, lang locale.Language) error {
	// Without a byte order mark, Excel reads Windows-1252.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if lang == locale.French {
		out.Comma = ';'
	}
	var records [][]string
	for _, line := range t.lines() {
		record := make([]string, max(len(line), len(t.Headings)))
		for i, cell := range line {
			if record[i] = guard(cell.text); cell.isNumber {
				record[i] = cell.In(lang)
			}
		}
		records = append(records, record)
	}
	return out.WriteAll(records)
}

// A formula starts a cell, and so may follow the separator of another country's Excel.
var (
	formulaStart = lazyregexp.New(`(^|[;,\t])('*[\s"]*[-=+@])`)
	guardedStart = lazyregexp.New(`(^|[;,\t])'('*[\s"]*[-=+@])`)
)

// guard puts an apostrophe before whatever a spreadsheet could run as a formula.
func guard(text string) string { return formulaStart().ReplaceAllString(text, "$1'$2") }

// unguard undoes guard, so that an exported file can be imported.
func unguard(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	return guardedStart().ReplaceAllString(text, "$1$2")
}
