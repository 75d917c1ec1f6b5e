package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/names"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const zipSignature = "PK\x03\x04"

// maxTabs bounds the search for the tab that has the columns.
const maxTabs = 100

// A tab is one sheet of a workbook, with the best headings near its top.
type tab struct {
	name    string
	heading heading
}

var errUnzipped = refusal.TooLarge("sheet.too_big_unzipped", locale.Int("limit", MaxUnzipped/megabyte))

func damaged(cause error) error { return refusal.Invalid("sheet.damaged").Because(cause) }

func readWorkbook(file File, known glossary) (l layout, err error) {
	if err := checkArchive(file.Data); err != nil {
		return l, err
	}
	// excelize trusts the indexes that it finds in a workbook.
	defer func() {
		if cause := recover(); cause != nil {
			l, err = layout{}, damaged(fmt.Errorf("%v", cause))
		}
	}()
	// With the two limits equal, nothing is unzipped to disk.
	book, err := excelize.OpenReader(bytes.NewReader(file.Data), excelize.Options{UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped})
	if err != nil {
		return l, damaged(err)
	}
	defer book.Close()
	markUncalculated(book)

	chosen, err := chooseTab(book, file.Tab, known)
	if err != nil {
		return l, err
	}
	l = layout{grid: readTab(book, chosen.name, MaxRows+1), heading: chosen.heading}
	if file.Tab == "" && len(book.GetSheetList()) > 1 {
		l.notes = append(l.notes, locale.M("sheet.note_tab", locale.Text("tab", names.Clean(chosen.name))))
	}
	return l, nil
}

// checkArchive refuses from the directory alone, before anything is unzipped.
// archive/zip holds each part to the size that the directory declares.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxUnzipped+1); size > MaxUnzipped {
			return errUnzipped
		}
	}
	has := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(archive.File, func(part *zip.File) bool { return pattern.MatchString(part.Name) })
	}
	switch {
	case has(workbookPart()):
		return nil
	case has(openDocumentPart()):
		return refusal.Invalid("sheet.ods")
	default:
		return refusal.Invalid("sheet.not_a_sheet")
	}
}

var (
	workbookPart     = lazyregexp.New(`(?i)^xl[/\\]workbook\d*\.xml$`)
	openDocumentPart = lazyregexp.New(`^content\.xml$`)
)

// chooseTab returns the tab asked for, or else the only visible one that could be meant.
func chooseTab(book *excelize.File, asked string, known glossary) (tab, error) {
	all := book.GetSheetList()
	if len(all) > maxTabs {
		return tab{}, refusal.TooLarge("sheet.too_many_tabs", locale.Int("limit", maxTabs))
	}
	var tabs []tab
	for _, name := range all {
		visible, _ := book.GetSheetVisible(name)
		if asked == "" && !visible || asked != "" && !names.Same(asked, name) {
			continue
		}
		top := readTab(book, name, headingDepth)
		if errors.Is(top.fault, errUnzipped) {
			return tab{}, top.fault
		}
		if len(top.rows) > 0 || top.fault != nil || asked != "" {
			tabs = append(tabs, tab{name, findHeading(top, known)})
		}
	}
	switch {
	case len(tabs) == 0 && asked != "":
		return tab{}, refusal.Invalid("sheet.no_such_tab", locale.Excerpt("tab", asked), locale.List("tabs", excerpts(all)))
	case len(tabs) == 0:
		return tab{}, refusal.Invalid("sheet.empty")
	}
	best := tabs[0]
	for _, t := range tabs {
		if t.heading.beats(best.heading) {
			best = t
		}
	}
	// A tab that merely has a column of names is no rival to one that has more.
	var rivals []string
	for _, t := range tabs {
		if t.heading.complete && len(t.heading.places) >= min(len(best.heading.places), 2) || best.heading.found() == 0 {
			rivals = append(rivals, t.name)
		}
	}
	if len(rivals) > 1 {
		return tab{}, refusal.Invalid("sheet.rival_tabs", locale.List("tabs", excerpts(rivals)))
	}
	return best, nil
}

// disguised matches a number shown as a percentage, a date or a time. What the
// cell holds then is not what was typed: 25 % is 0.25, and 1/2 is some 46,000.
var disguised = lazyregexp.New(`%|\d[-/:]\d+[-/:]\d|\d:\d|\d[-/ ][A-Z][a-z]{2}|[A-Z][a-z]{2}[-/ ]\d|^\d\d?[-/]\d\d`)

// readTab returns at most limit rows. A cell gives the value that it holds, not
// the rounded one that it shows.
func readTab(book *excelize.File, name string, limit int) grid {
	held, err := book.Rows(name)
	if err != nil {
		return grid{fault: damaged(err)}
	}
	shown, err := book.Rows(name)
	if err != nil {
		return grid{fault: damaged(err)}
	}
	var g grid
	size := 0
	for number := 1; g.fault == nil && len(g.rows) < limit && held.Next() && shown.Next(); number++ {
		cells, err := held.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return grid{fault: damaged(err)}
		}
		// A workbook keeps a repeated text once, and blank cells not at all.
		for _, cell := range cells {
			size += 1 + len(cell)
		}
		if size > MaxUnzipped {
			return grid{fault: errUnzipped}
		}
		texts, err := shown.Columns()
		if err != nil {
			return grid{fault: damaged(err)}
		}
		for i, text := range texts[:min(len(texts), len(cells))] {
			if text != cells[i] && disguised().MatchString(text) {
				cells[i] = text
			}
		}
		g.add(number, cells)
	}
	if err := held.Error(); err != nil {
		g.fault = damaged(err)
	}
	return g
}

// uncalculated stands for the value of a formula that was saved without one.
const uncalculated = "#UNCALCULATED!"

var (
	formulaAlone = lazyregexp.New(`(</f>|<f [^<>]*/>)</c>`)
	// An empty value is a true result only in a cell typed as a formula's text, t="str".
	formulaEmpty = lazyregexp.New(`(<c(?: (?:[rs]="\w+"|t="n"))*><f[^<>]*>[^<]*</f>)(?:<v ?/>|<v></v>)</c>`)
)

// markUncalculated gives a value to the formulas that a script wrote and no
// spreadsheet has calculated, which excelize would read as blank cells.
func markUncalculated(book *excelize.File) {
	marked := []byte("${1}<v>" + uncalculated + "</v></c>")
	for name, content := range book.Pkg.Range {
		path, _ := name.(string)
		if xml, ok := content.([]byte); ok && strings.HasPrefix(path, "xl/worksheets/") && bytes.Contains(xml, []byte("</f>")) {
			book.Pkg.Store(path, formulaEmpty().ReplaceAll(formulaAlone().ReplaceAll(xml, marked), marked))
		}
	}
}
