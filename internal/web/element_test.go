package web

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// An element is a node of the page that a [tab] holds.
type element struct{ *html.Node }

func (e element) index(key string) int {
	return slices.IndexFunc(e.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func (e element) has(key string) bool { return e.index(key) >= 0 }

func (e element) get(key string) string {
	if i := e.index(key); i >= 0 {
		return e.Attr[i].Val
	}
	return ""
}

func (e element) set(key, value string) {
	e.flag(key, true)
	e.Attr[e.index(key)].Val = value
}

// flag adds or removes an attribute.
func (e element) flag(key string, on bool) {
	if e.Attr = slices.DeleteFunc(e.Attr, func(a html.Attribute) bool { return a.Key == key }); on {
		e.Attr = append(e.Attr, html.Attribute{Key: key})
	}
}

// all returns the elements inside it that have one of those tags.
func (e element) all(tags ...string) (found []element) {
	for n := range e.Descendants() {
		if n.Type == html.ElementNode && slices.Contains(tags, n.Data) {
			found = append(found, element{n})
		}
	}
	return found
}

// closest returns the nearest match from the element outwards, or the zero element.
func (e element) closest(matches func(element) bool) element {
	for e.Node != nil && !matches(e) {
		e.Node = e.Parent
	}
	return e
}

// within returns the elements around it that have that tag.
func (e element) within(tag string) (found []element) {
	for n := range e.Ancestors() {
		if n.Data == tag {
			found = append(found, element{n})
		}
	}
	return found
}

// visible knows what the markup hides, and nothing of what the style sheets do.
func (e element) visible() bool {
	return e.closest(func(a element) bool {
		folded := a.Parent != nil && a.Parent.Data == "details" && !element{a.Parent}.has("open") && a.Data != "summary"
		return folded || a.has("hidden") || a.get("type") == "hidden" || a.Type == html.ElementNode && slices.Contains([]string{"head", "datalist", "template"}, a.Data)
	}).Node == nil
}

// text returns what can be read in it.
func (e element) text() string {
	var text strings.Builder
	for n := range e.Descendants() {
		if n.Type == html.TextNode && (element{n}).visible() {
			text.WriteString(n.Data)
		} else if n.Type == html.ElementNode && !slices.Contains([]string{"a", "b", "em", "span", "strong", "sup", "time"}, n.Data) {
			text.WriteString(" ")
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// value returns what a control sends.
func (e element) value() string {
	switch {
	case e.Data == "select":
		options := e.all("option")
		return options[max(0, slices.IndexFunc(options, func(o element) bool { return o.has("selected") }))].value()
	case e.has("value"):
		return e.get("value")
	case e.get("type") == "checkbox":
		return "on"
	case e.FirstChild != nil && e.Data != "button":
		return e.FirstChild.Data
	}
	return ""
}

// folded evens out case, spaces and apostrophes.
func folded(text string) string {
	return strings.ToLower(strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "’", "'"))
}
