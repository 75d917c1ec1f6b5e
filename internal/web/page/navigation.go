package page

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
)

// A Tab is a link of the part "tabs", which marks the one being shown.
type Tab struct {
	Label locale.Message
	URL   string
}

// under reports whether the page is at one of the paths, or below it.
func (r *Request) under(paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(r.HTTP.URL.Path+"/", path+"/") })
}

// currentTab returns the address of the tab nearest above the page, or "".
func (r *Request) currentTab(tabs []Tab) (current string) {
	for _, t := range tabs {
		if len(t.URL) > len(current) && r.under([]string{t.URL}) {
			current = t.URL
		}
	}
	return current
}

// withQuery returns the page's own address with one parameter set, or removed if value is "".
func (r *Request) withQuery(name, value string) string {
	query := r.HTTP.URL.Query()
	query.Del("lang")
	query.Del(name)
	if value != "" {
		query.Set(name, value)
	}
	// The error page answers any path, and "//host" would be a link to another site.
	return (&url.URL{Path: "/" + strings.TrimLeft(r.HTTP.URL.Path, `/\`), RawQuery: query.Encode()}).String()
}

type languageLink struct {
	Language locale.Language
	Name     string
	URL      string
}

// languageLinks leads to the same page in the other languages. The answer to a
// form has no address to come back to.
func (r *Request) languageLinks() []languageLink {
	var links []languageLink
	for _, lang := range locale.Languages() {
		if lang != r.Printer.Language() && r.HTTP.Method != http.MethodPost {
			name := locale.NewPrinter(lang, r.Printer.Zone()).T("web.language")
			links = append(links, languageLink{Language: lang, Name: name, URL: r.withQuery("lang", string(lang))})
		}
	}
	return links
}

const (
	// PageSize is the length of one page of a list.
	PageSize = 50
	maxPage  = 1_000_000
)

// A Pager is the place of a page in a list, for the part "pager".
type Pager struct {
	Number         int
	Previous, Next string // empty at either end
}

func (r *Request) pageNumber() int {
	n, _ := strconv.Atoi(r.HTTP.URL.Query().Get("page"))
	return min(max(n, 1), maxPage)
}

// Window returns which items to ask for: those of ?page, and one more, which
// tells [Paged] whether another page follows.
func (r *Request) Window() club.Page {
	return club.Page{Offset: (r.pageNumber() - 1) * PageSize, Limit: PageSize + 1}
}

// Paged returns the items of a window that belong on the page, and its links.
func Paged[T any](r *Request, window []T) ([]T, Pager) {
	p := Pager{Number: r.pageNumber()}
	switch {
	case p.Number == 2:
		p.Previous = r.withQuery("page", "")
	case p.Number > 2:
		p.Previous = r.withQuery("page", strconv.Itoa(p.Number-1))
	}
	if len(window) > PageSize {
		window, p.Next = window[:PageSize], r.withQuery("page", strconv.Itoa(p.Number+1))
	}
	return window, p
}

// A List is a page of items.
type List[T any] struct {
	Items []T
	Pager Pager
}

// ListOf is [Paged] for a page that shows nothing else.
func ListOf[T any](r *Request, window []T) List[T] {
	items, pager := Paged(r, window)
	return List[T]{Items: items, Pager: pager}
}

// PagedAmong is [Paged] for a list that is all at hand.
func PagedAmong[T any](r *Request, all []T) ([]T, Pager) {
	return Paged(r, all[min(r.Window().Offset, len(all)):])
}
