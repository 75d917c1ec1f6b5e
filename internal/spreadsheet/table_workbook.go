package spreadsheet

import (
	"cmp"
	"errors"
	"io"
	"strconv"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/names"
)

// The widths of a column, in characters.
const (
	narrowest = 8
	widest    = 50
	margin    = 3
)

// textFormat is the built-in number format "@". It keeps a cell a text even once it is edited.
const textFormat = 49

func (t Table) writeWorkbook(w io.Writer) error {
	book := excelize.NewFile()
	defer book.Close()
	name := tabName(t.Name)
	bold, boldErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, NumFmt: textFormat})
	plain, plainErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err := errors.Join(boldErr, plainErr, book.SetSheetName(book.GetSheetName(0), name)); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	if err := t.layOut(out); err != nil {
		return err
	}
	style := bold
	for i, line := range t.lines() {
		values := make([]any, len(line))
		for j, cell := range line {
			if cell.isNumber {
				values[j] = cell.number
			} else if cell.text != "" {
				values[j] = excelize.Cell{StyleID: style, Value: cell.text}
			}
		}
		if err := out.SetRow("A"+strconv.Itoa(i+1), values); err != nil {
			return err
		}
		style = plain
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

// layOut fits each column to its cells, and keeps the headings in sight.
func (t Table) layOut(out *excelize.StreamWriter) error {
	lines := t.lines()
	for column := range t.Headings {
		width := narrowest
		for _, line := range lines {
			if column < len(line) {
				width = max(width, uniseg.StringWidth(line[column].String())+margin)
			}
		}
		if err := out.SetColWidth(column+1, column+1, float64(min(width, widest))); err != nil {
			return err
		}
	}
	return out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
}

var unfitForTab = lazyregexp.New(`[^\pL\pN ’-]|[^\x{0}-\x{FFFF}]`)

// tabName returns what Excel accepts of a name: 31 characters, and little punctuation.
func tabName(name string) string {
	return cmp.Or(names.Clip(names.Clean(unfitForTab().ReplaceAllString(name, " ")), excelize.MaxSheetNameLength), "Arbitre")
}
