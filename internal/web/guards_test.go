package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"html"
	"io"
	"io/fs"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/refusal"
)

// withRoute returns a site that has one more route.
func withRoute(t *testing.T, config Config, route Route) *Server {
	t.Helper()
	s := newSiteWith(t, config).server
	s.mux.Handle(route.Method+" "+route.Path, s.serve(route))
	return s
}

// ask serves one request, whose headers are given as names and values in turn.
func ask(s *Server, method, target string, body io.Reader, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, body)
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func TestEveryTemplateParsesAndHasNothingInline(t *testing.T) {
	inline := regexp.MustCompile(`<style|\sstyle=|\son[a-z]+=|<script>`)
	err := fs.WalkDir(templateFiles, "templates", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := templateFiles.ReadFile(name)
		if found := inline.Find(source); found != nil {
			t.Errorf("%s has %q, which the content security policy blocks", name, found)
		}
		if err == nil && path.Dir(name) == "templates" {
			_, err = takeRenderer(strings.TrimSuffix(entry.Name(), ".html"))
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestActionsAreGuarded(t *testing.T) {
	s := withRoute(t, Config{}, post(Anyone, "/act", func(v *visit) error { return v.redirect("/") }))
	huge := func() io.Reader { return strings.NewReader("a=" + strings.Repeat("x", maxForm)) }
	for _, c := range []struct {
		name string
		got  *httptest.ResponseRecorder
		want int
	}{
		{"own page over plain HTTP", ask(s, "POST", "/act", nil, "Origin", "http://example.com"), http.StatusSeeOther},
		{"another site over plain HTTP", ask(s, "POST", "/act", nil, "Origin", "http://other.test"), http.StatusForbidden},
		{"another site", ask(s, "POST", "/act", nil, "Sec-Fetch-Site", "cross-site"), http.StatusForbidden},
		{"GET", ask(s, "GET", "/act", nil), http.StatusMethodNotAllowed},
		{"too large", ask(s, "POST", "/act", huge()), http.StatusRequestEntityTooLarge},
		{"too large, of unknown length", ask(s, "POST", "/act", io.MultiReader(huge())), http.StatusRequestEntityTooLarge},
		{"garbled", ask(s, "POST", "/act", strings.NewReader("a=%zz")), http.StatusUnprocessableEntity},
	} {
		if c.got.Code != c.want {
			t.Errorf("%s: status %d, want %d", c.name, c.got.Code, c.want)
		}
	}
}

func TestFailuresAreLoggedWithoutSecretsAndShownWithoutCauses(t *testing.T) {
	var log bytes.Buffer
	s := withRoute(t, Config{Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))}, get(Anyone, "/fail/{token}", func(v *visit) error {
		if v.ticked("panic") {
			panic("inner workings")
		}
		return errors.New("inner workings")
	}))
	for target, want := range map[string]int{"/fail/SECRET": 500, "/fail/SECRET?panic=1": 500, "/fail/SECRET/more": 404, "/tools?t=SECRET": 200} {
		if got := ask(s, "GET", target, nil); got.Code != want || strings.Contains(got.Body.String(), "inner workings") {
			t.Errorf("%s: status %d, want %d:\n%s", target, got.Code, want, got.Body)
		}
	}
	if got := log.String(); strings.Contains(got, "SECRET") || strings.Count(got, "inner workings") != 2 {
		t.Errorf("the log is:\n%s", got)
	}
}

func TestConfirmationRepostsTheFormAndItsFile(t *testing.T) {
	s := withRoute(t, Config{}, post(Anyone, "/act", func(v *visit) error {
		if !v.confirmed() {
			return refusal.Unconfirmed("web.unreadable")
		}
		file, err := v.upload("sheet")
		return errors.Join(err, v.send("text/plain", []byte(v.typed("reason")+" "+file.Name+" "+string(file.Data))))
	}).uploads())
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("sheet", "a.csv")
	_, err := io.WriteString(file, "\xe9;1\r\n")
	if err = errors.Join(err, form.WriteField("reason", `"<b>`), form.Close()); err != nil {
		t.Fatal(err)
	}
	question := ask(s, "POST", "/act", &body, "Content-Type", form.FormDataContentType()).Body.String()
	again := url.Values{}
	for _, input := range hiddenInput.FindAllStringSubmatch(question, -1) {
		again.Add(input[1], html.UnescapeString(input[2]))
	}
	if got, want := ask(s, "POST", "/act", strings.NewReader(again.Encode())).Body.String(), "\"<b> a.csv \xe9;1\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	base, _ := url.Parse("https://club.example")
	s := newSiteWith(t, Config{BaseURL: base, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}).server
	for _, c := range []struct {
		peer, host, forwarded, client string
		secure                        bool
	}{
		{"10.0.0.1:9", "inner", "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7", true},
		{"10.0.0.1:9", "inner", "nonsense", "10.0.0.1", true},
		{"192.168.1.5:9", "192.168.1.2:8080", "203.0.113.7", "192.168.1.5", false},
		{"192.168.1.5:9", "club.example", "", "192.168.1.5", true},
	} {
		r, w := httptest.NewRequest(http.MethodGet, "/tools?lang=en", nil), httptest.NewRecorder()
		r.RemoteAddr, r.Host = c.peer, c.host
		r.Header = http.Header{"X-Forwarded-For": {c.forwarded}, "X-Forwarded-Proto": {"https"}}
		s.ServeHTTP(w, r)
		if client, cookie := s.ClientAddress(r).String(), w.Header().Get("Set-Cookie"); client != c.client || strings.Contains(cookie, "Secure") != c.secure {
			t.Errorf("%+v: client %s, cookie %s", c, client, cookie)
		}
	}
}

func TestAssetsAreCompressedAndKept(t *testing.T) {
	s := newSite(t).server
	plain := ask(s, "GET", assetURL(styleSheet), nil, "Accept-Encoding", "gzip;q=0")
	zipped := ask(s, "GET", assetURL(styleSheet), nil, "Accept-Encoding", "br, gzip;q=0.5")
	reader, err := gzip.NewReader(zipped.Body)
	if err != nil {
		t.Fatal(err)
	}
	if unzipped, _ := io.ReadAll(reader); !bytes.Equal(unzipped, plain.Body.Bytes()) || zipped.Header().Get("Cache-Control") != cachedForever {
		t.Errorf("%d bytes for %d, with %v", len(unzipped), plain.Body.Len(), zipped.Header())
	}
	for name, file := range assets().files {
		if file().contentType == "" {
			t.Errorf("%s has no type", name)
		}
	}
}
