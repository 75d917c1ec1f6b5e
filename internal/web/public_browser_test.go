package web

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

func TestPublicPagesAreAccessible(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	b := s.browser()
	look := func(prefix string, paths ...string) {
		for _, path := range paths {
			b.Open(path)
			b.Inspect(prefix + strings.ReplaceAll(path, "/", "-"))
		}
	}
	look("empty", "/")
	s.programme()
	look("public", "/", "/tournaments", "/seasons/2026", "/players", "/players/1", "/nowhere",
		"/t/hiver", "/t/hiver/standings", "/t/hiver/m/2", "/t/hiver/history", "/t/printemps", "/t/printemps/pairings", "/t/printemps/entrants",
		"/t/lice/cross", "/t/open", "/t/open/pairings/2", "/t/open/standings", "/t/open/cross", "/t/open/documents", "/t/open/projector", "/t/open/print/slips")
}

func TestPrintoutsFitTheirSheets(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.stage("open", "Open DBM de Lyon", "battle", terms.Swiss, 41, 2)
	s.stage("16", "Seize", "duel", terms.Knockout, 16, 4)
	s.stage("32", "Trente-deux", "duel", terms.Knockout, 32, 2)
	s.stage("128", "Cent vingt-huit", "duel", terms.Knockout, 128, 1)
	b := s.organiserBrowser()
	b.Open("/t/128")
	b.Screenshot("public-128")
	b.Dark(true) // paper is white all the same
	page := regexp.MustCompile(`/Type\s*/Page\b`)
	for path, want := range map[string]int{
		"/t/open/print/tables": 1, "/t/open/print/names": 1, "/t/open/standings": 1,
		"/t/open/print/slips": 5, // 20 tables, 4 to a sheet
		"/t/open/print/cards": 5, // 41 players, 10 to a sheet
		"/t/16":               1, "/t/32": 1, "/t/128": 5,
	} {
		b.Open(path)
		if got := len(page.FindAll(b.PDF("paper"+strings.ReplaceAll(path, "/", "-")), -1)); got != want {
			t.Errorf("%s takes %d sheets, want %d", path, got, want)
		}
	}
}

func TestProjectorKeepsUpByItself(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.stage("open", "Open DBM de Lyon", "battle", terms.Swiss, 51, 1)
	b := s.browser()
	b.Resize(1920, 1080)
	b.Open("/t/open/projector")
	b.See("Ronde 2", "1 / 5")

	s.club.SetTime(time.Now()) // the page reads the server's own clock
	s.club.Must(refereeing.StartClock(t.Context(), s.club.Club, club.Terminal(), "open"))
	b.Click("Pause")
	b.Await(`/^3:(30|29):\d\d$/.test(document.querySelector("[role=timer]")?.textContent)`)
	for _, size := range [][2]int64{{1920, 1080}, {1024, 768}} {
		b.Resize(size[0], size[1])
		if browsertest.Eval[bool](b, "document.documentElement.scrollHeight > innerHeight") {
			t.Errorf("a full slide overflows %v", size)
		}
		b.Screenshot(fmt.Sprint("projector-", size[0]))
	}
	b.Press(browsertest.Right, browsertest.Right)
	b.See("Classement")
	b.Screenshot("projector-standings")
}
