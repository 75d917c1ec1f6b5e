package page

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed templates
var ownTemplates embed.FS

// maxIdle is how many parsed copies of a page are kept between requests.
const maxIdle = 8

// rendering lets no more pages be rendered at once than there are parsed copies
// kept, or a crowd would have a template parsed again for nearly every request.
var rendering = make(chan struct{}, maxIdle)

// A renderer is one page's template, with functions that answer for the request
// being rendered. It serves one request at a time.
type renderer struct {
	template *template.Template
	request  *Request
	forms    formState
}

// Templates are the site's pages, parsed on first use. Servers may share them.
type Templates struct {
	folders []fs.FS
	parts   func() (*template.Template, error) // the layout and every part; only ever cloned

	mu   sync.Mutex
	idle map[string][]*renderer // by page
}

// NewTemplates gathers the pages in templates/*.html of some folders. Each can
// use the parts in templates/parts of them all, and some further functions.
func NewTemplates(functions template.FuncMap, folders ...fs.FS) *Templates {
	t := &Templates{folders: append(folders, ownTemplates), idle: map[string][]*renderer{}}
	t.parts = sync.OnceValues(func() (parts *template.Template, err error) {
		parts = template.New("").Funcs(new(renderer).functions()).Funcs(functions)
		for _, folder := range t.folders {
			if names, _ := fs.Glob(folder, "templates/parts/*.html"); names != nil && err == nil {
				parts, err = parts.ParseFS(folder, names...)
			}
		}
		return parts, err
	})
	return t
}

// Check parses every page, and refuses a name that two folders use.
func (t *Templates) Check() error {
	seen := map[string]bool{}
	for _, folder := range t.folders {
		files, _ := fs.Glob(folder, "templates/*.html")
		for _, file := range files {
			if seen[file] {
				return fmt.Errorf("%s is in two folders", file)
			}
			seen[file] = true
			if _, err := t.take(strings.TrimSuffix(path.Base(file), ".html")); err != nil {
				return err
			}
		}
	}
	return nil
}

// take returns an idle renderer for a page, or parses a new one.
func (t *Templates) take(name string) (*renderer, error) {
	t.mu.Lock()
	if idle := t.idle[name]; len(idle) > 0 {
		defer t.mu.Unlock()
		t.idle[name] = idle[1:]
		return idle[0], nil
	}
	t.mu.Unlock()

	parts, err := t.parts()
	if err != nil {
		return nil, err
	}
	file := "templates/" + name + ".html"
	at := slices.IndexFunc(t.folders, func(folder fs.FS) bool { _, err := fs.Stat(folder, file); return err == nil })
	if at < 0 {
		return nil, fmt.Errorf("%s: %w", file, fs.ErrNotExist)
	}
	r := new(renderer)
	if r.template, err = parts.Clone(); err != nil {
		return nil, err
	}
	_, err = r.template.Funcs(r.functions()).ParseFS(t.folders[at], file)
	return r, err
}

func (t *Templates) release(name string, r *renderer) {
	r.request, r.forms = nil, formState{}
	t.mu.Lock()
	defer t.mu.Unlock()
	if idle := t.idle[name]; len(idle) < maxIdle {
		t.idle[name] = append(idle, r)
	}
}

// Render answers with templates/NAME.html inside the layout.
func (r *Request) Render(name string, data any) error { return r.RenderPart(name, "layout", data) }

// RenderLive is [Request.Render] for a page with a part that refresh.js keeps up to date, by asking for ?part=1.
func (r *Request) RenderLive(name, part string, data any) error {
	if r.Ticked("part") {
		return r.RenderPart(name, part, data)
	}
	return r.Render(name, data)
}

// RenderPart answers with one template of a page, for a script to put in place.
func (r *Request) RenderPart(name, part string, data any) error {
	rendering <- struct{}{}
	defer func() { <-rendering }()
	page, err := r.server.templates.take(name)
	if err != nil {
		return err
	}
	defer r.server.templates.release(name, page)
	page.request = r
	var body bytes.Buffer
	if err := page.template.ExecuteTemplate(&body, part, data); err != nil {
		return err
	}
	return r.Send("text/html; charset=utf-8", r.withOnceKey(body.Bytes()))
}
