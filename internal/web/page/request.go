package page

import (
	"context"
	"io"
	"mime"
	"net/http"
	"strconv"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/access"
	"github.com/arbitre-club/arbitre/internal/coach"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// A Request is one request, with who makes it and what it is answered.
type Request struct {
	Club  *club.Club
	Coach *coach.Coach

	server *Server
	route  Route
	w      http.ResponseWriter
	HTTP   *http.Request
	Ctx    context.Context

	snapshot // the club's revision, settings and games
	Printer  *locale.Printer

	Actor     club.Actor       // for the use cases
	Organiser access.Organiser // zero unless signed in
	Helper    access.Helper    // zero unless the route is a Helper's
	Player    club.Player      // zero unless the route is a Player's

	// Back is where the confirmation page's "cancel" leads, if the handler sets it.
	Back     string
	reached  bool           // the guards let the visit through to its handler
	agreed   bool           // the form answers the question that its action asks
	answered []string       // the hashes of the questions that the form has answered
	Refused  *refusal.Error // why the form is being shown again
	response *response      // nil if the handler wrote to w itself
	notices  []notice       // for the next page
}

// Path returns a wildcard of the route's path.
func (r *Request) Path(name string) string { return r.HTTP.PathValue(name) }

// PathNumber returns a wildcard that must be a number from 1.
func (r *Request) PathNumber(name string) (int, error) {
	n, err := strconv.Atoi(r.Path(name))
	if err != nil || n < 1 {
		return 0, ErrNoPage
	}
	return n, nil
}

// WithNumber gives a handler the number that a wildcard of the path holds.
func WithNumber(wildcard string, h func(*Request, int) error) Handler {
	return func(r *Request) error {
		n, err := r.PathNumber(wildcard)
		if err != nil {
			return err
		}
		return h(r, n)
	}
}

// Absolute returns a path as a link in full, for a QR code, a post or a feed.
func (r *Request) Absolute(path string) string { return r.server.origin(r.HTTP) + path }

// Redirect sends the browser to a path of the site, where it is told what was done.
func (r *Request) Redirect(path string, done ...locale.Message) error {
	r.flash(ToneGood, done...)
	r.response = &response{status: http.StatusSeeOther, location: path, caching: "no-store"}
	return nil
}

// Moved answers that the page is now at another path. Unlike a redirect, it can be cached.
func (r *Request) Moved(path string) error {
	r.response = &response{status: http.StatusMovedPermanently, location: path, caching: "no-cache"}
	return nil
}

// Send answers with something other than a page.
func (r *Request) Send(contentType string, body []byte) error {
	r.response = &response{status: http.StatusOK, contentType: contentType, body: body, caching: "no-store"}
	return nil
}

// Download answers with a file to save.
func (r *Request) Download(name, contentType string, body []byte) error {
	err := r.Send(contentType, body)
	r.response.disposition = mime.FormatMediaType("attachment", map[string]string{"filename": name})
	return err
}

// DownloadStream answers with a public file that is written as it is sent, anew for each visitor.
// A failure can then only cut the connection, so it is not for a page that is being published.
func (r *Request) DownloadStream(name, contentType string, write func(context.Context, io.Writer) error) error {
	err := r.Download(name, contentType, nil)
	r.response.stream = write
	return err
}

// logoURL returns the address of the club's logo, or "".
func (r *Request) logoURL() string {
	if r.Settings.Logo == "" {
		return ""
	}
	return "/logo/" + r.Settings.Logo
}
