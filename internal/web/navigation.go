package web

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// A tab is a link of the part "tabs", which marks the one being shown.
type tab struct {
	Label locale.Message
	URL   string
}

// under reports whether the page is at one of the paths, or below it.
func (v *visit) under(paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(v.r.URL.Path+"/", path+"/") })
}

// currentTab returns the address of the tab nearest above the page, or "".
func (v *visit) currentTab(tabs []tab) (current string) {
	for _, t := range tabs {
		if len(t.URL) > len(current) && v.under([]string{t.URL}) {
			current = t.URL
		}
	}
	return current
}

// withQuery returns the page's own address with one parameter set, or removed if value is "".
func (v *visit) withQuery(name, value string) string {
	query := v.r.URL.Query()
	query.Del("lang")
	query.Del(name)
	if value != "" {
		query.Set(name, value)
	}
	// The error page answers any path, and "//host" would be a link to another site.
	return (&url.URL{Path: "/" + strings.TrimLeft(v.r.URL.Path, `/\`), RawQuery: query.Encode()}).String()
}

type languageLink struct {
	Language locale.Language
	Name     string
	URL      string
}

// languageLinks leads to the same page in the other languages. The answer to a
// form has no address to come back to.
func (v *visit) languageLinks() []languageLink {
	var links []languageLink
	for _, lang := range locale.Languages() {
		if lang != v.printer.Language() && v.r.Method != http.MethodPost {
			name := locale.NewPrinter(lang, v.printer.Zone()).T("web.language")
			links = append(links, languageLink{Language: lang, Name: name, URL: v.withQuery("lang", string(lang))})
		}
	}
	return links
}

const (
	// pageSize is the length of one page of a list.
	pageSize = 50
	maxPage  = 1_000_000
)

// A pager is the place of a page in a list, for the part "pager".
type pager struct {
	Number         int
	Previous, Next string // empty at either end
}

func (v *visit) pageNumber() int {
	n, _ := strconv.Atoi(v.r.URL.Query().Get("page"))
	return min(max(n, 1), maxPage)
}

// window returns which items to ask for: those of ?page, and one more, which
// tells [paged] whether another page follows.
func (v *visit) window() club.Page {
	return club.Page{Offset: (v.pageNumber() - 1) * pageSize, Limit: pageSize + 1}
}

// paged returns the items of a window that belong on the page, and its links.
func paged[T any](v *visit, window []T) ([]T, pager) {
	p := pager{Number: v.pageNumber()}
	switch {
	case p.Number == 2:
		p.Previous = v.withQuery("page", "")
	case p.Number > 2:
		p.Previous = v.withQuery("page", strconv.Itoa(p.Number-1))
	}
	if len(window) > pageSize {
		window, p.Next = window[:pageSize], v.withQuery("page", strconv.Itoa(p.Number+1))
	}
	return window, p
}

// pageOf is [paged] for a list that is all at hand.
func pageOf[T any](v *visit, all []T) ([]T, pager) {
	return paged(v, all[min(v.window().Offset, len(all)):])
}
