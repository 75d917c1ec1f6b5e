package parse

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
)

var htmlStart = lazyregexp.New(`(?i)^<(!doctype|html|head|meta|body|div|table|p|span)[\s>]`)

// An element is an open tag, with what it makes of the text inside it.
type element struct {
	tag                          atom.Atom
	quoted, hidden, preformatted bool
}

// A page lays HTML out as lines, a table row being one line with "|" between
// its cells. It works from tokens, since building the tree is not linear.
type page struct {
	lines      Text
	line       strings.Builder
	lineQuoted bool
	open       []element
	broken     bool // a line break is due before any more text
	newCell    bool // no text has come since a cell began
}

// maxUnclosed is how many unclosed tags a closing tag looks past.
const maxUnclosed = 64

func htmlLines(source string) Text {
	tags := strings.Count(source, "<") // few come near that room, which costs nothing until it is used
	p := page{open: make([]element, 1, 1+min(tags, len(source)/3)), lines: make(Text, 0, min(tags, len(source)/8))}
	tokens := html.NewTokenizer(strings.NewReader(source))
	for {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			p.endLine()
			return p.lines
		case html.TextToken:
			p.text(string(tokens.Text()))
		case html.StartTagToken, html.SelfClosingTagToken:
			p.start(readTag(tokens), kind == html.SelfClosingTagToken)
		case html.EndTagToken:
			p.end(readTag(tokens).name)
		default:
		}
	}
}

// A startTag is what matters of one. An end tag has only its name.
type startTag struct {
	name         atom.Atom
	style, class string
}

func readTag(tokens *html.Tokenizer) startTag {
	// Most tags are a name alone, which the tokenizer would copy.
	if raw := tokens.Raw(); len(raw) > 2 {
		if name := atom.Lookup(bytes.TrimPrefix(raw[1:len(raw)-1], []byte("/"))); name != 0 {
			return startTag{name: name}
		}
	}
	name, more := tokens.TagName()
	tag := startTag{name: atom.Lookup(name)}
	for more {
		var key, value []byte
		switch key, value, more = tokens.TagAttr(); string(key) {
		case "style":
			tag.style = strings.ToLower(strings.ReplaceAll(string(value), " ", ""))
		case "class", "type":
			tag.class += string(value[:min(len(value), max(maxClass-len(tag.class), 0))])
		}
	}
	return tag
}

// maxClass bounds, in bytes, what is kept of a tag's classes.
const maxClass = 1000

func (p *page) start(tag startTag, closed bool) {
	switch tag.name {
	case atom.Tr:
		p.endLine()
	case atom.Td, atom.Th:
		p.broken, p.newCell = false, true
		if p.line.Len() > 0 {
			p.line.WriteString(" | ")
		}
	default:
		p.breakAt(tag.name)
	}
	if !closed && !isVoid(tag.name) {
		p.open = append(p.open, p.open[len(p.open)-1].child(tag))
	}
}

func (p *page) end(tag atom.Atom) {
	if tag == atom.Table {
		p.endLine()
	}
	p.breakAt(tag)
	for i := len(p.open) - 1; i > 0 && i >= len(p.open)-maxUnclosed; i-- {
		if p.open[i].tag == tag {
			p.open = p.open[:i]
			return
		}
	}
}

func (p *page) breakAt(tag atom.Atom) {
	switch tag {
	case atom.Br, atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.Dt, atom.Dd, atom.Hr, atom.Pre, atom.Blockquote,
		atom.Table, atom.Caption, atom.Section, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		p.broken = !p.newCell
	default:
	}
}

func isVoid(tag atom.Atom) bool {
	switch tag {
	case atom.Br, atom.Hr, atom.Img, atom.Meta, atom.Link, atom.Col, atom.Input, atom.Wbr, atom.Base:
		return true
	default:
		return false
	}
}

func (p *page) text(text string) {
	inside := p.open[len(p.open)-1]
	if inside.hidden {
		return
	}
	for piece := range strings.Lines(text) {
		if strings.TrimFunc(piece, isBlank) != "" {
			if p.broken {
				p.endLine()
			}
			p.newCell, p.lineQuoted = false, p.lineQuoted || inside.quoted
		}
		piece, ended := strings.CutSuffix(piece, "\n")
		p.line.WriteString(piece)
		if ended {
			p.line.WriteByte(' ')
			p.broken = p.broken || inside.preformatted && !p.newCell
		}
	}
}

func (p *page) endLine() {
	line := p.line.String()
	if strings.ContainsFunc(line, unicode.IsSpace) {
		line = strings.Join(strings.Fields(line), " ")
	}
	p.lines = p.lines.add(line, p.lineQuoted)
	p.line.Reset()
	p.broken, p.lineQuoted = false, false
}

// child returns the element that tag opens inside e.
func (e element) child(tag startTag) element {
	style, class := tag.style, tag.class
	switch e.tag = tag.name; e.tag {
	case atom.Blockquote:
		// Gmail's "indent" button makes a borderless blockquote.
		e.quoted = e.quoted || class != "" || !strings.Contains(style, "40px;border:none")
	case atom.Style, atom.Script, atom.Title, atom.S, atom.Strike, atom.Del:
		e.hidden = true
	case atom.Pre:
		e.preformatted = true
	default:
	}
	if style == "" && class == "" {
		return e
	}
	e.quoted = e.quoted || strings.Contains(class, "yahoo_quoted")
	e.hidden = e.hidden || strings.Contains(style, "display:none") || strings.Contains(style, "line-through")
	e.preformatted = e.preformatted || strings.Contains(style, "white-space:pre")
	return e
}
