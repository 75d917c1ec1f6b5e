package page

import (
	"net/http"
	"time"
)

// The limits on a request, unless its route sets others.
const (
	maxForm    = 1 << 20
	maxUpload  = 16 << 20
	MaxRuntime = 30 * time.Second
)

// An Access says who may use a route.
type Access string

// The kinds of access.
const (
	Anyone    Access = "anyone"
	Player    Access = "player"    // whoever holds the private link in the path's {token}
	Helper    Access = "helper"    // whoever holds the helper's link in the path's {token}
	Organiser Access = "organiser" // signed in
)

// HelperPath goes before the token in a helper's link.
const HelperPath = "/helper/"

// A Handler answers a request, or returns why it cannot.
type Handler func(*Request) error

// A Route is one page or action.
type Route struct {
	Method string
	Path   string // a pattern of [http.ServeMux]
	Access Access
	// Cached is set for a page that depends on nothing but its address, the
	// language and the club's revision.
	Cached bool

	handle     Handler
	form       Handler
	repeatable bool
	framed     bool
	streams    bool
	maxBody    int64
	maxRuntime time.Duration
}

// Get declares a page, which must change nothing.
func Get(access Access, path string, h Handler) Route {
	return Route{Method: http.MethodGet, Path: path, Access: access, handle: h, maxRuntime: MaxRuntime}
}

// Post declares an action. Its form is parsed before h runs.
func Post(access Access, path string, h Handler) Route {
	return Route{Method: http.MethodPost, Path: path, Access: access, handle: h, maxBody: maxForm, maxRuntime: MaxRuntime}
}

// Cache keeps a public page until the club changes, and lets it be published.
func (r Route) Cache() Route {
	r.Cached = true
	return r
}

// Framed lets any site show the page in a frame. It must hold no form, and nothing private.
func (r Route) Framed() Route {
	r.framed = true
	return r
}

// From names the page that holds the route's form, to show again on a refusal.
func (r Route) From(form Handler) Route {
	r.form = form
	return r
}

// FromItself is [Route.From] for a page that answers its own form: after a
// refusal it runs again, and must show the form alone. See [Request.Asks].
func (r Route) FromItself() Route { return r.From(r.handle) }

// Repeatable lets an action run each time that its form is sent, as a download
// must. Any other form applies once.
func (r Route) Repeatable() Route {
	r.repeatable = true
	return r
}

// Uploads makes room for a file in the body, and time to receive it.
func (r Route) Uploads() Route {
	r.maxBody, r.maxRuntime = maxUpload, 4*MaxRuntime
	return r
}
