package web

import (
	"bytes"
	"context"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/club/refereeing"
	"github.com/arbitre-club/arbitre/internal/publish"
	"github.com/arbitre-club/arbitre/internal/publish/publishtest"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A laptop stands for the running program, which the server's own tests try.
type laptop struct {
	hall    page.Hall
	startup bool
	shown   chan string
}

func newLaptop() *laptop { return &laptop{shown: make(chan string, 1)} }

func (l *laptop) Hall() page.Hall                       { return l.hall }
func (l *laptop) Uploads(context.Context) publish.State { return publish.State{} }
func (l *laptop) RestartUploads(bool)                   {}
func (l *laptop) Desktop() page.Desktop                 { return l }
func (l *laptop) StartsWithComputer() bool              { return l.startup }
func (l *laptop) SetStartWithComputer(on bool) error    { l.startup = on; return nil }
func (l *laptop) Show(path string)                      { l.shown <- path }
func (l *laptop) Stop()                                 {}

func (l *laptop) SetHall(on bool, _ string) error {
	if l.hall = (page.Hall{On: on}); on {
		l.hall.Addresses = []string{"http://192.0.2.7:8080", "http://192.0.2.8:8080"}
	}
	return nil
}

func computerForms(v impatient) {
	host := newLaptop()
	v.site = newSiteWith(v.t, Config{Host: host})
	v.desk("/desk/hall", "on=1")
	v.desk("/desk/club/computer/startup", "on=1")
	v.desk("/desk/club/computer/stop", "")
	v.desk("/desk/club/checks", "")
	v.desk("/desk/backups/second", "folder="+url.QueryEscape(v.t.TempDir()))
	v.desk("/desk/backups/second/copy", "")
	for _, action := range []string{"pause", "trust", "send", "forget", "zip"} {
		v.desk("/desk/publishing/"+action, "")
	}
	v.anyone("/sign-in/here", "")
	v.anyone(<-host.shown, "name="+url.QueryEscape(testOrganiser)+"&password=un autre mot de passe")

	v.site, v.sent["/desk/publishing"] = newSite(v.t), true // the story ends here without a server
	v.desk("/desk/publishing", spaceForm(publishtest.Start(v.t, publish.FTP).Space).Encode())
}

func spaceForm(s publish.Space) url.Values {
	return url.Values{"protocol": {string(s.Protocol)}, "server": {s.Server}, "user": {s.User}, "password": {string(s.Password)}, "folder": {s.Folder}}
}

func restoringForms(v impatient) {
	v.desk("/desk/players", "name=Aude")
	kept, err := backup.Keep(v.t.Context(), v.club.Club)
	v.check(err)
	v.organiser().acted("/desk/backups/back", url.Values{"name": {filepath.Base(kept)}, "confirm": {"1"}})
	// A restore ends the sign-in or the invitation that it was sent with, and so cannot be sent twice.
	v.sent["/desk/backups/back"], v.sent["/desk/backups/restore"], v.sent["/setup/{token}/restore"] = true, true, true
	if got := v.organiser().post("/desk/backups/back", url.Values{"name": {filepath.Base(kept)}, "confirm": {"1"}}); got.status != http.StatusForbidden {
		v.t.Errorf("a second restore: status %d", got.status)
	}
}

// upload sends a backup as a browser would, after the boxes that are ticked.
func (c client) upload(path string, file []byte, ticked ...string) *httptest.ResponseRecorder {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, box := range ticked {
		c.site.check(form.WriteField(box, "1"))
	}
	part, err := form.CreateFormFile("file", "club.arbitre")
	c.site.check(err)
	_, err = io.Copy(part, bytes.NewReader(file))
	c.site.check(err)
	c.site.check(form.Close())
	request, answer := httptest.NewRequest(http.MethodPost, path, &body), httptest.NewRecorder()
	request.Header.Set("Content-Type", form.FormDataContentType())
	request.AddCookie(&http.Cookie{Name: page.SignInCookie, Value: c.token})
	c.site.server.ServeHTTP(answer, request)
	return answer
}

func (s *site) backup() []byte {
	var file bytes.Buffer
	s.check(backup.Write(s.t.Context(), s.club.Club, club.Terminal(), &file))
	return file.Bytes()
}

func TestAClubIsReplacedAndCanBeHadBack(t *testing.T) {
	t.Parallel()
	other := newSite(t)
	other.create("open", "battle", terms.Swiss, "Zoé", "Yann")
	file := other.backup()

	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	shows := func(name string) {
		t.Helper()
		if !strings.Contains(s.visitor().get("/t/open/entrants").body, name) {
			t.Fatalf("%s is not entered", name)
		}
	}
	desk := s.organiser()
	invitation, err := access.Invite(t.Context(), s.club.Club, club.Terminal())
	s.check(err)
	for i, refused := range []*httptest.ResponseRecorder{
		desk.upload("/desk/backups/restore", file),
		desk.upload("/desk/backups/restore", file[:len(file)/2], "replace"),
		desk.upload("/desk/backups/restore", []byte("Nom;Club"), "replace"),
		s.visitor().upload("/setup/"+invitation+"/restore", file),
	} {
		if refused.Code/100 != 4 {
			t.Errorf("upload %d: status %d", i, refused.Code)
		}
	}
	shows("Aude")

	// That club has no organiser, so its first is invited.
	setUp := desk.upload("/desk/backups/restore", file, "replace").Header().Get("Location")
	shows("Zoé")
	kept, err := backup.List(s.club.Club, club.Terminal())
	if s.check(err); len(kept) != 1 {
		t.Fatalf("kept: %v", kept)
	}
	before, err := os.ReadFile(filepath.Join(backup.Folder(s.club.Club), kept[0].Name))
	s.check(err)
	if to := s.visitor().upload(setUp+"/restore", before).Header().Get("Location"); to != page.SignInPath {
		t.Errorf("the first-run page leads to %q", to)
	}
	shows("Aude")
	s.visitor().acted(page.SignInPath, url.Values{"name": {testOrganiser}, "password": {testPassword}})
}

func TestGoingBackToABackupTakesLaterStepsOffTheSite(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	file := s.backup()
	s.club.Must(refereeing.Enter(t.Context(), s.club.Club, club.Terminal(), "open", club.Entry{Name: "Zoé"}))
	entered := func() bool { return strings.Contains(s.visitor().get("/t/open/entrants").body, "Zoé") }
	if !entered() {
		t.Fatal("Zoé is not entered")
	}
	_, err := backup.Replace(t.Context(), s.club.Another(), club.Terminal(), "before", bytes.NewReader(file))
	if s.check(err); entered() {
		t.Error("Zoé is still entered")
	}
}

func TestAReleasedBackupIsRatedWithoutARestart(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	released, err := os.ReadFile(filepath.Join("..", "compat", "testdata", "d43ea6f", "club.arbitre"))
	s.check(err)
	if got := s.organiser().upload("/desk/backups/restore", released, "replace"); got.Code != http.StatusSeeOther {
		t.Fatalf("status %d: %s", got.Code, got.Body)
	}
	if got := s.visitor().get("/ratings/duel"); !strings.Contains(got.body, `href="/players/`) {
		t.Errorf("nobody is rated: status %d", got.status)
	}
}

func TestTheSecondFolderIsKeptUpAndMissed(t *testing.T) {
	t.Parallel()
	s, key := newSite(t), t.TempDir()
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	s.signIn()
	later := func(days int) {
		s.club.SetTime(s.club.Now().Add(time.Duration(days) * 24 * time.Hour))
		s.club.Must(refereeing.Enter(t.Context(), s.club.Club, club.Terminal(), "open", club.Entry{Name: s.club.Now().Format("Monday 2 January")}))
		s.check(backup.KeepSecond(t.Context(), s.club.Club))
	}
	warns := func(text string, want bool) {
		t.Helper()
		if got := strings.Contains(s.organiser().get("/desk").body, text); got != want {
			t.Errorf("the desk says %q: %v", text, got)
		}
	}
	warns("Aucune sauvegarde", false)
	later(8)
	warns("Aucune sauvegarde n’a jamais quitté", true)
	for _, bad := range []string{"clé", filepath.Join(key, "absent"), s.club.Dir()} {
		if got := s.organiser().post("/desk/backups/second", url.Values{"folder": {bad}}); got.status/100 != 4 {
			t.Errorf("%s: status %d", bad, got.status)
		}
	}
	s.organiser().acted("/desk/backups/second", url.Values{"folder": {`"` + key + `"`}})
	warns("Aucune sauvegarde", false)

	copies := filepath.Join(key, "Arbitre")
	s.check(os.Rename(copies, copies+" unplugged"))
	later(8)
	warns("est introuvable", true)
	s.check(os.Rename(copies+" unplugged", copies))
	s.check(backup.KeepSecond(t.Context(), s.club.Club))
	warns("La dernière sauvegarde", false)

	prefix := "club-" + backup.ReadSecond(s.club.Club).Tag + "-"
	for day := range 40 {
		s.check(os.WriteFile(filepath.Join(copies, prefix+time.Date(2020, 1, day+1, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)+backup.Extension), nil, 0o600))
	}
	s.check(os.WriteFile(filepath.Join(copies, "club-other-2019-01-01.arbitre"), nil, 0o600))
	later(1)
	if files, _ := os.ReadDir(copies); len(files) != backup.DaysKept+1 {
		t.Errorf("the folder holds %d files, with another club's", len(files))
	}
}

func TestLinksLeadToTheHallWhileItIsOpen(t *testing.T) {
	t.Parallel()
	s := newSiteWith(t, Config{Host: newLaptop()})
	s.create("open", "battle", terms.Swiss, "Aude", "Brice")
	for _, on := range []string{"", "1", ""} {
		s.organiser().acted("/desk/hall", url.Values{"on": {on}})
		for _, path := range []string{"/desk/hall", "/desk/players/1", "/hall"} {
			if got := strings.Contains(s.organiser().get(path).body, "http://192.0.2.7:8080"); got != (on == "1") {
				t.Errorf("%s shows the hall's address: %v", path, got)
			}
		}
		if got := strings.Contains(s.visitor().get("/t/open/projector").body, `class="qr"`); got != (on == "1") {
			t.Errorf("the projector shows a code: %v", got)
		}
	}
}

func TestAPhoneCannotActOnTheComputer(t *testing.T) {
	t.Parallel()
	host := newLaptop()
	s := newSiteWith(t, Config{Host: host})
	for _, path := range []string{"/sign-in/here", "/desk/club/computer/stop", "/desk/club/computer/startup"} {
		request, answer := httptest.NewRequest(http.MethodPost, path+"?on=1", nil), httptest.NewRecorder() // from another address than loopback
		request.AddCookie(&http.Cookie{Name: page.SignInCookie, Value: s.signIn()})
		if s.server.ServeHTTP(answer, request); answer.Code/100 != 4 || len(host.shown) > 0 || host.startup {
			t.Errorf("%s: status %d", path, answer.Code)
		}
	}
}

func TestAVisitorBehindAProxyIsNotAtTheComputer(t *testing.T) {
	t.Parallel()
	host := newLaptop()
	s := newSiteWith(t, Config{Host: host})
	for _, c := range []struct {
		name   string
		change func(*http.Request)
		here   bool
	}{
		{"the public host", func(r *http.Request) { r.Host = "club.example" }, false},
		{"the public origin", func(r *http.Request) { r.Header.Set("Origin", "https://club.example") }, false},
		{"X-Forwarded-For", func(r *http.Request) { r.Header.Set("X-Forwarded-For", "192.0.2.1") }, false},
		{"X-Real-Ip", func(r *http.Request) { r.Header.Set("X-Real-Ip", "192.0.2.1") }, false},
		{"HTTP/1.0", func(r *http.Request) { r.ProtoMinor = 0 }, false},
		{"no proxy", func(r *http.Request) { r.Header.Set("Origin", s.url) }, true},
	} {
		request, answer := httptest.NewRequest(http.MethodPost, s.url+"/sign-in/here", nil), httptest.NewRecorder()
		request.RemoteAddr = "127.0.0.1:50000"
		request.Header.Set("Sec-Fetch-Site", "same-origin")
		c.change(request)
		if s.server.ServeHTTP(answer, request); (len(host.shown) > 0) != c.here {
			t.Fatalf("with %s: status %d, %d links opened", c.name, answer.Code, len(host.shown))
		}
	}
}

func TestNoWebSpaceIsNeverSaidToBeUpToDate(t *testing.T) {
	t.Parallel()
	if got := newSite(t).organiser().get("/desk/publishing?part=1"); got.status != http.StatusOK || strings.TrimSpace(got.body) != "" {
		t.Errorf("status %d: %s", got.status, got.body)
	}
}

func TestAWebSpaceKeepsItsPasswordAndAsksBeforeATakeOver(t *testing.T) {
	t.Parallel()
	s, server := newSite(t), publishtest.Start(t, publish.SFTP)
	server.Put(".arbitre-published", "index.html\n")
	server.Put("index.html", "another club")
	s.organiser().acted("/desk/publishing", spaceForm(server.Space))
	saved, err := publish.LoadSpace(s.club.Club)
	if s.check(err); !saved.Paused || saved.Key == "" {
		t.Errorf("saved %+v", saved)
	}

	server.ChangeKey()
	form := spaceForm(server.Space)
	form.Del("password")
	refused := s.organiser().post("/desk/publishing", form)
	if !strings.Contains(refused.body, "Mon hébergeur confirme") || strings.Contains(refused.body, "ouvre-toi") {
		t.Fatalf("a new key gave: %s", refused.body)
	}
	_, err = saved.Try(t.Context())
	s.organiser().acted("/desk/publishing/trust", url.Values{"key": {publish.ChangedKey(err)}})
	s.organiser().acted("/desk/publishing", form)
}
