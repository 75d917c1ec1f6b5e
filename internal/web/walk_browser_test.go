package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/web/page"
)

// Each page is opened once, on the first values that fill it, and a private
// page once for each game.
func TestEveryPageOfTheExampleIsAccessible(t *testing.T) {
	t.Parallel()
	w := exampleWalk(t)
	visitor, organiser := w.browser(), w.organiserBrowser()
	for _, route := range w.server.Routes() {
		if route.Method != http.MethodGet {
			continue
		}
		name := strings.NewReplacer("/", "-", "{", "", "}", "", "$", "home").Replace(route.Path[1:])
		who, b := w.visitor(), visitor
		if route.Access == page.Organiser {
			who, b = w.organiser(), organiser
		}
		paths := w.paths(t, route)
		if strings.HasSuffix(route.Path, "/sign-ups") {
			paths = paths[len(paths)-1:]
		}
		for _, path := range paths {
			if got := who.get(path); got.status != http.StatusOK || !strings.HasPrefix(got.body, "<!doctype html>") {
				continue // a file, or a part that a script puts in a page
			}
			b.Open(path)
			b.Inspect("walk-" + name)
			if name += "+"; route.Path != "/p/{token}" {
				break
			}
		}
	}
}
