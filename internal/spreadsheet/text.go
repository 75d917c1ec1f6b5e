package spreadsheet

import (
	"bytes"
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/textfile"
)

// separators are tried in this order, so that a comma in a lone column is part of a name.
const separators = "\t;,"

// compoundSignature starts an Excel 97 workbook, and any workbook locked by a password.
const compoundSignature = "\xd0\xcf\x11\xe0"

var (
	separatorLine = lazyregexp.New(`^(?i)"?sep=([\t;,|])"?[\t;,]*\n`)
	codeFence     = lazyregexp.New("(?m)^```\\w*$")
	otherFormat   = lazyregexp.New(`^\s*(?i:%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table|\[?\s*\{\s*"|012 [^\n]*\n[01]\d\d )`) // the last is a chess federation's report
)

func readText(data []byte, known glossary) (layout, error) {
	if bytes.HasPrefix(data, []byte(compoundSignature)) {
		return layout{}, refusal.Invalid("sheet.xls")
	}
	text := textfile.Decode(data)
	if !isPlain(text[:min(len(text), 1024)]) {
		return layout{}, refusal.Invalid("sheet.not_a_sheet")
	}
	if strings.HasPrefix(text, "```") { // copied from a chat
		text = codeFence().ReplaceAllString(text, "")
	}
	candidates := separators
	if m := separatorLine().FindStringSubmatch(text); m != nil {
		candidates, text = m[1], text[len(m[0]):]
	}
	separator, h := chooseSeparator(text, candidates, known)
	if separator == ',' && len(h.places) == 0 && commasAreWords(text) {
		separator = '\t'
	}
	return layout{grid: split(text, separator, MaxRows+1), heading: h}, nil
}

// commasAreWords reports whether a list's commas belong to its names: most lines have none, and a space follows each.
func commasAreWords(text string) bool {
	var lines, with int
	for line := range strings.Lines(text) {
		if !blank(line) {
			lines++
		}
		if strings.Contains(line, ",") {
			with++
		}
	}
	return 2*with < lines && strings.Count(text, ",") == strings.Count(text, ", ") && !strings.ContainsAny(text, "\t;")
}

// isPlain reports whether the start of a file looks like neither binary data nor another format.
func isPlain(start string) bool {
	controls := 0
	for _, b := range []byte(start) {
		if b < ' ' && b != '\t' && b != '\n' {
			controls++
		}
	}
	return controls <= 2+len(start)/50 && !otherFormat().MatchString(start)
}

// chooseSeparator returns the separator that gives the best headings. With no
// headings it is the first in the text, so that rows of several values are
// never taken for a list of names.
func chooseSeparator(text, candidates string, known glossary) (byte, heading) {
	separator := candidates[0]
	if i := strings.IndexAny(text, candidates); i >= 0 {
		separator = text[i]
	}
	var best heading
	for _, candidate := range []byte(candidates) {
		if h := findHeading(split(text, candidate, headingDepth), known); h.beats(best) {
			separator, best = candidate, h
		}
	}
	return separator, best
}

// split cuts text into at most limit rows. encoding/csv will not do: it either
// refuses `"Red" Baron`, or lets a stray quote swallow the following rows unseen.
func split(text string, separator byte, limit int) grid {
	g := grid{separator: separator}
	var cells []string
	for number := 1; text != "" && g.fault == nil && len(g.rows) < limit; number++ {
		cells = cells[:0]
		for more := true; more; {
			cell, rest, ok := cutCell(text, separator)
			if !ok {
				g.fault = refusal.Invalid("sheet.open_quote", locale.Int("row", number), locale.Text("column", letters(len(cells))))
				return g
			}
			// One cell beyond the limit is enough to be refused.
			if len(cells) < MaxColumns || len(cells) == MaxColumns && !blank(cell) {
				cells = append(cells, unguard(cell))
			}
			more = rest != "" && rest[0] == separator
			text = rest[min(len(rest), 1):]
		}
		g.add(number, cells)
	}
	return g
}

// cutCell returns the first cell of text, and the rest from the separator or
// line end that follows it. It fails on a quote that is never closed.
func cutCell(text string, separator byte) (cell, rest string, ok bool) {
	ends := func(s string) bool { return s == "" || s[0] == separator || s[0] == '\n' }
	if inside, isQuoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); isQuoted {
		end := closingQuote(inside)
		if end < 0 {
			return "", "", false
		}
		if rest = strings.TrimLeft(inside[end+1:], " "); ends(rest) {
			return strings.ReplaceAll(inside[:end], `""`, `"`), rest, true
		}
		if strings.Contains(inside[:end], "\n") {
			return "", "", false
		}
	}
	end := 0
	for !ends(text[end:]) {
		end++
	}
	return text[:end], text[end:], true
}

// closingQuote returns the index of the first quote that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return -1
}

var (
	wholePart   = lazyregexp.New(`^\s*\d+$`)
	decimalPart = lazyregexp.New(`^(50?|25|75)\s*$`)
)

// misfit returns why a row of text does not fit under its headings, if so: a
// separator inside a value has pushed the following cells to the right.
func (g grid) misfit(row gridRow, h heading, columns []Column) locale.Message {
	if g.separator == 0 || h.index < 0 {
		return locale.Message{}
	}
	top := gridRow{cells: h.cells}
	width := len(top.cells)
	for _, c := range columns {
		p, ok := h.places[c.Key]
		if !ok || !c.Numeric || g.separator != ',' {
			continue
		}
		i := p.columns[0]
		whole, decimals := row.cell(i), row.cell(i+1)
		takesNumber := !blank(top.cell(i+1)) && !slices.ContainsFunc(columns, func(next Column) bool {
			return !next.Numeric && slices.Contains(h.places[next.Key].columns, i+1)
		})
		if wholePart().MatchString(whole) && decimalPart().MatchString(decimals) && (len(row.cells) > width || !takesNumber && decimals == "5") {
			return locale.M("sheet.decimal_comma", locale.Text("whole", strings.TrimSpace(whole)),
				locale.Text("decimals", strings.TrimSpace(decimals)), locale.Text("column", letters(i)))
		}
	}
	if len(row.cells) > width && !allBlank(row.cells[width:]) {
		return locale.M("sheet.overflow", locale.Int("cells", len(row.cells)), locale.Int("headings", width))
	}
	return locale.Message{}
}
