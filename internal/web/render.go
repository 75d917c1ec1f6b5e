package web

import (
	"bytes"
	"embed"
	"html/template"
	"sync"
)

//go:embed templates
var templateFiles embed.FS

// maxIdle is how many parsed copies of a page are kept between visits.
const maxIdle = 8

// rendering lets no more pages be rendered at once than there are parsed copies
// kept, or a crowd would have a template parsed again for nearly every visit.
var rendering = make(chan struct{}, maxIdle)

// A renderer is one page's template, with functions that answer for the visit
// being rendered. It serves one visit at a time.
type renderer struct {
	template *template.Template
	v        *visit
	forms    formState
}

// parts is the layout and the templates that every page may use. It is only ever cloned.
var parts = sync.OnceValues(func() (*template.Template, error) {
	return template.New("").Funcs(new(renderer).functions()).ParseFS(templateFiles, "templates/parts/*.html")
})

var idleRenderers = struct {
	sync.Mutex
	byPage map[string][]*renderer
}{byPage: map[string][]*renderer{}}

// takeRenderer returns an idle renderer for a page, or parses a new one.
func takeRenderer(page string) (*renderer, error) {
	idleRenderers.Lock()
	if idle := idleRenderers.byPage[page]; len(idle) > 0 {
		defer idleRenderers.Unlock()
		idleRenderers.byPage[page] = idle[1:]
		return idle[0], nil
	}
	idleRenderers.Unlock()

	shared, err := parts()
	if err != nil {
		return nil, err
	}
	r := new(renderer)
	if r.template, err = shared.Clone(); err != nil {
		return nil, err
	}
	_, err = r.template.Funcs(r.functions()).ParseFS(templateFiles, "templates/"+page+".html")
	return r, err
}

func (r *renderer) release(page string) {
	r.v, r.forms = nil, formState{}
	idleRenderers.Lock()
	defer idleRenderers.Unlock()
	if idle := idleRenderers.byPage[page]; len(idle) < maxIdle {
		idleRenderers.byPage[page] = append(idle, r)
	}
}

// render answers with templates/PAGE.html inside the layout.
func (v *visit) render(page string, view any) error { return v.renderPart(page, "layout", view) }

// renderPart answers with one template of a page, for a script to put in place.
func (v *visit) renderPart(page, part string, view any) error {
	rendering <- struct{}{}
	defer func() { <-rendering }()
	r, err := takeRenderer(page)
	if err != nil {
		return err
	}
	defer r.release(page)
	r.v = v
	var body bytes.Buffer
	if err := r.template.ExecuteTemplate(&body, part, view); err != nil {
		return err
	}
	return v.send("text/html; charset=utf-8", body.Bytes())
}
