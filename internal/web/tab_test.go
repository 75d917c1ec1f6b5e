package web

import (
	"cmp"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/net/html"

	"github.com/arbitre-club/arbitre/internal/web/browsertest"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A tab follows links and sends forms by their words, as a [browsertest.Browser] does, but with no
// script and no layout. So it is quick, needs no Chromium, and runs with -short and on PostgreSQL.
type tab struct {
	site   *site
	http   *http.Client
	at     *url.URL
	header http.Header
	page   element
	typed  element // the field last filled

	viewer *browsertest.Browser // opened by the first inspection
	next   atomic.Pointer[reply]
}

func (s *site) tab() *tab {
	at, err := url.Parse(s.url)
	s.check(err)
	jar, err := cookiejar.New(nil)
	s.check(err)
	return &tab{site: s, http: &http.Client{Jar: jar}, at: at}
}

func (s *site) organiserTab() *tab {
	b := s.tab()
	b.http.Jar.SetCookies(b.at, []*http.Cookie{{Name: page.SignInCookie, Value: s.signIn()}})
	return b
}

func (b *tab) Open(address string) {
	b.site.t.Helper()
	b.load(http.MethodGet, address, nil)
}

func (b *tab) Path() string { return b.at.RequestURI() }

func (b *tab) load(method, address string, form url.Values) {
	b.site.t.Helper()
	to, err := b.at.Parse(address)
	b.site.check(err)
	if method == http.MethodGet && form != nil {
		to.RawQuery, form = form.Encode(), nil
	}
	req, err := http.NewRequestWithContext(b.site.t.Context(), method, to.String(), strings.NewReader(form.Encode()))
	b.site.check(err)
	req.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Accept-Language": {"fr"}}
	answer, err := b.http.Do(req)
	b.site.check(err)
	defer answer.Body.Close()
	root, err := html.Parse(answer.Body)
	b.site.check(err)
	b.at, b.header, b.page = answer.Request.URL, answer.Header, element{root}
}

// find returns the visible element that a person would take "text", or "nearby text > text", to mean.
func (b *tab) find(phrase string, namesOf func(element) []string, tags ...string) element {
	b.site.t.Helper()
	near, wanted, narrowed := strings.Cut(folded(phrase), " > ")
	if !narrowed {
		near, wanted = "", near
	}
	var best element
	var bestRank []int
	for _, e := range b.page.all(tags...) {
		names := namesOf(e)
		exact := slices.ContainsFunc(names, func(name string) bool { return folded(name) == wanted })
		if !e.visible() || !strings.Contains(folded(strings.Join(names, " | ")), wanted) {
			continue
		}
		around := e.closest(func(a element) bool { return strings.Contains(folded(a.text()), near) })
		if around.Node == nil {
			continue
		}
		rank := []int{1, len(around.text())}
		if exact {
			rank[0] = 0
		}
		if !narrowed {
			rank[1] = -len(e.within("main"))
		}
		if best.Node == nil || slices.Compare(rank, bestRank) < 0 {
			best, bestRank = e, rank
		}
	}
	if best.Node == nil {
		b.site.t.Fatalf("%s has no %q:\n%s", b.Path(), phrase, b.page.text())
	}
	return best
}

func (b *tab) field(label string) element {
	b.site.t.Helper()
	return b.find(label, func(e element) []string {
		names := []string{e.get("aria-label"), e.get("name")}
		for _, l := range b.page.all("label") {
			if b.labelled(l) == e {
				names = append(names, l.text())
			}
		}
		return names
	}, "input", "select", "textarea")
}

func (b *tab) labelled(label element) element {
	for _, e := range b.page.all("input", "select", "textarea") {
		if e.has("id") && e.get("id") == label.get("for") || slices.Contains(e.within("label"), label) {
			return e
		}
	}
	return element{}
}

func (b *tab) Value(label string) string {
	b.site.t.Helper()
	return b.field(label).value()
}

func (b *tab) Fill(label, value string) {
	b.site.t.Helper()
	b.typed = b.field(label)
	switch e := b.typed; e.Data {
	case "select":
		options := e.all("option")
		chosen := slices.IndexFunc(options, func(o element) bool { return o.value() == value || strings.Contains(folded(o.text()), folded(value)) })
		if chosen < 0 {
			b.site.t.Fatalf("no %q among: %s", value, e.text())
		}
		for i, option := range options {
			option.flag("selected", i == chosen)
		}
	case "textarea":
		e.FirstChild, e.LastChild = nil, nil
		e.AppendChild(&html.Node{Type: html.TextNode, Data: value})
	default:
		e.set("value", value)
	}
}

func (b *tab) Click(text string) {
	b.site.t.Helper()
	switch e := b.find(text, func(e element) []string { return []string{e.text(), e.get("aria-label")} }, "a", "button", "summary", "label"); e.Data {
	case "a":
		b.Open(e.get("href"))
	case "button":
		b.submit(e)
	case "summary":
		details := element{e.Parent}
		details.flag("open", !details.has("open"))
	default:
		box := b.labelled(e)
		radio := box.get("type") == "radio"
		for _, other := range b.controls(b.formOf(box)) {
			if radio && other.get("name") == box.get("name") {
				other.flag("checked", false)
			}
		}
		box.flag("checked", !box.has("checked"))
	}
}

// Enter sends the form of the field last filled, by its first button.
func (b *tab) Enter() {
	b.site.t.Helper()
	controls := b.controls(b.formOf(b.typed))
	b.submit(controls[slices.IndexFunc(controls, func(e element) bool { return e.Data == "button" && e.get("type") != "button" })])
}

func (b *tab) formOf(control element) element {
	for _, form := range b.page.all("form") {
		if control.has("form") && form.get("id") == control.get("form") {
			return form
		}
	}
	return control.closest(func(e element) bool { return e.Data == "form" })
}

func (b *tab) controls(form element) []element {
	return slices.DeleteFunc(b.page.all("input", "select", "textarea", "button"), func(e element) bool { return b.formOf(e) != form || e.has("disabled") })
}

func (b *tab) submit(button element) {
	b.site.t.Helper()
	form, values := b.formOf(button), url.Values{}
	for _, e := range b.controls(form) {
		kind := e.get("type")
		if e.has("name") && (e.Data != "button" || e == button) && kind != "file" && (kind != "checkbox" && kind != "radio" || e.has("checked")) {
			values.Add(e.get("name"), e.value())
		}
	}
	b.load(strings.ToUpper(cmp.Or(button.get("formmethod"), form.get("method"), "get")), cmp.Or(button.get("formaction"), form.get("action")), values)
}

func (b *tab) See(texts ...string) {
	b.site.t.Helper()
	for _, text := range texts {
		if !strings.Contains(folded(b.page.text()), folded(text)) {
			b.site.t.Fatalf("%s does not show %q:\n%s", b.Path(), text, b.page.text())
		}
	}
}

func (b *tab) SeeNo(texts ...string) {
	b.site.t.Helper()
	for _, text := range texts {
		if strings.Contains(folded(b.page.text()), folded(text)) {
			b.site.t.Errorf("%s shows %q:\n%s", b.Path(), text, b.page.text())
		}
	}
}

// inspect shows the page as it stands to a browser, if there is one, for its layout and its accessibility.
func (b *tab) inspect(name string) {
	b.site.t.Helper()
	if !browsertest.Available(b.site.t) {
		return
	}
	if b.viewer == nil {
		server := httptest.NewServer(http.HandlerFunc(b.show))
		b.site.t.Cleanup(server.Close)
		b.viewer = browsertest.New(b.site.t, server.URL)
	}
	var body strings.Builder
	b.site.check(html.Render(&body, b.page.Node))
	b.header.Del("Content-Length")
	b.next.Store(&reply{header: b.header, body: body.String()})
	b.viewer.Open(b.Path())
	b.viewer.Inspect(name)
}

// show answers the viewer with the page to inspect, and then with the site's assets.
func (b *tab) show(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade-Insecure-Requests") == "" { // which only a navigation carries
		b.site.server.ServeHTTP(w, r)
		return
	}
	shown := b.next.Load()
	maps.Copy(w.Header(), shown.header)
	_, _ = w.Write([]byte(shown.body))
}
