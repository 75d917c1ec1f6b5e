package web

import (
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// parseForm reads the query and the body, within the route's limit.
func (v *visit) parseForm() error {
	if v.route.Method != http.MethodPost {
		return nil
	}
	limit := v.route.maxBody
	tooLarge := refusal.TooLarge("web.too_large", locale.Int("limit", int(limit>>20)))
	if v.r.ContentLength > limit {
		return tooLarge
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	err := v.r.ParseForm()
	if err == nil && strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		err = v.r.ParseMultipartForm(limit)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	}
	if err != nil {
		return refusal.Invalid("web.unreadable").Because(err)
	}
	return nil
}

// typed returns an input of the form or the query, as it was typed.
func (v *visit) typed(name string) string { return v.r.FormValue(name) }

// text returns an input without the spaces around it.
func (v *visit) text(name string) string { return strings.TrimSpace(v.typed(name)) }

// ticked reports whether a box was ticked.
func (v *visit) ticked(name string) bool { return v.typed(name) == "1" }

// values returns what was typed for some fields, whose inputs start with prefix.
// A box that was left unticked reads "0".
func (v *visit) values(prefix string, fields []game.Field) game.Values {
	values := game.Values{}
	for _, field := range fields {
		values[field.Name] = v.typed(prefix + field.Name)
		if field.Kind == game.Flag && values[field.Name] == "" {
			values[field.Name] = "0"
		}
	}
	return values
}

// given is [visit.values] for the sheet of someone whom the club may know: it
// leaves out blanks and unticked boxes, which say nothing.
func (v *visit) given(prefix string, fields []game.Field) game.Values {
	values := game.Values{}
	for _, field := range fields {
		if text := v.text(prefix + field.Name); text != "" {
			values[field.Name] = text
		}
	}
	return values
}

// posted returns every input of the form that was sent, for a game's form to pick its own from.
func (v *visit) posted() game.Values {
	typed := game.Values{}
	for input := range v.r.PostForm {
		typed[input] = v.typed(input)
	}
	return typed
}

// An upload is a file sent with a form. It is zero if none was chosen.
type upload struct {
	Name string
	Data []byte
}

// upload returns the file of an input, on a route that allows uploads.
func (v *visit) upload(input string) (upload, error) {
	if parts := v.r.MultipartForm; parts != nil && len(parts.File[input]) > 0 {
		header := parts.File[input][0]
		file, err := header.Open()
		if err != nil {
			return upload{}, err
		}
		defer file.Close()
		data, err := io.ReadAll(file)
		return upload{Name: header.Filename, Data: data}, err
	}
	data, err := base64.StdEncoding.DecodeString(v.typed(input + ".data"))
	if err != nil {
		return upload{}, refusal.Invalid("web.unreadable").In(input).Because(err)
	}
	return upload{Name: v.typed(input + ".name"), Data: data}, nil
}

// blameInput moves a refusal to the input of that name.
func blameInput(err error, input string) error {
	if refused, ok := refusal.As(err); ok {
		return refused.In(input)
	}
	return err
}

// readGroup reads what a group was filled with. A refusal blames the input at fault.
func readGroup(g game.Group) (game.Values, error) {
	read, err := game.ReadValues(g.Fields, g.Filled)
	if refused, ok := refusal.As(err); ok {
		return nil, refused.In(g.Prefix + refused.Field)
	}
	return read, err
}
