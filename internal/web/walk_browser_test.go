package web

import (
	"net/http"
	"strings"
	"testing"
)

// Each page is opened once, on the first values that fill it, and a private
// page once for each game. It is audited wide and light, then narrow and dark.
func TestEveryPageOfTheExampleIsAccessible(t *testing.T) {
	if testing.Short() {
		t.Skip("it audits every page in a browser")
	}
	w := exampleWalk(t)
	for _, route := range w.server.Routes() {
		if route.Method != http.MethodGet {
			continue
		}
		name := strings.NewReplacer("/", "-", "{", "", "}", "", "$", "home").Replace(route.Path[1:])
		t.Run(name, func(t *testing.T) {
			s := *w.site
			s.t = t
			who, open := s.visitor(), s.browser
			if route.Access == Organiser {
				who, open = s.organiser(), s.organiserBrowser
			}
			paths := w.paths(t, route)
			if strings.HasSuffix(route.Path, "/sign-ups") {
				paths = paths[len(paths)-1:]
			}
			for _, path := range paths {
				if got := who.get(path); got.status != http.StatusOK || !strings.HasPrefix(got.body, "<!doctype html>") {
					continue // a file, or a part that a script puts in a page
				}
				b := open()
				b.Open(path)
				b.Audit()
				b.Screenshot("walk-" + name)
				b.Phone()
				b.Dark(true)
				b.Audit()
				b.Screenshot("walk-" + name + "-phone")
				if name += "+"; route.Path != "/p/{token}" {
					return
				}
			}
		})
	}
}
