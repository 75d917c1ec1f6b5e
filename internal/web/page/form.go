package page

import (
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/arbitre-club/arbitre/internal/game"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// parseForm reads the query and the body, within the route's limit.
func (r *Request) parseForm() error {
	if r.route.Method != http.MethodPost || r.route.streams {
		return nil
	}
	limit := r.route.maxBody
	tooLarge := refusal.TooLarge("web.too_large", locale.Int("limit", int(limit>>20)))
	if r.HTTP.ContentLength > limit {
		return tooLarge
	}
	r.HTTP.Body = http.MaxBytesReader(r.w, r.HTTP.Body, limit)
	err := r.HTTP.ParseForm()
	if err == nil && strings.HasPrefix(r.HTTP.Header.Get("Content-Type"), "multipart/") {
		err = r.HTTP.ParseMultipartForm(limit)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	}
	if err != nil {
		return refusal.Invalid("web.unreadable").Because(err)
	}
	return nil
}

// Typed returns an input of the form or the query, as it was typed.
func (r *Request) Typed(name string) string { return r.HTTP.FormValue(name) }

// Asks reports whether the query holds an input, and has not been refused.
func (r *Request) Asks(name string) bool { return r.Refused == nil && r.HTTP.URL.Query().Has(name) }

// Text returns an input without the spaces around it.
func (r *Request) Text(name string) string { return strings.TrimSpace(r.Typed(name)) }

// Ticked reports whether a box was ticked.
func (r *Request) Ticked(name string) bool { return r.Typed(name) == "1" }

// Values returns what was typed for some fields, whose inputs start with prefix.
// A box that was left unticked reads "0".
func (r *Request) Values(prefix string, fields []game.Field) game.Values {
	values := game.Values{}
	for _, field := range fields {
		values[field.Name] = r.Typed(prefix + field.Name)
		if field.Kind == game.Flag && values[field.Name] == "" {
			values[field.Name] = "0"
		}
	}
	return values
}

// Given is [Request.Values] for the sheet of someone whom the club may know: it
// leaves out blanks, which say nothing. So does an unticked box, unless something else is filled in.
func (r *Request) Given(prefix string, fields []game.Field) game.Values {
	values := game.Values{}
	for _, field := range fields {
		if text := r.Text(prefix + field.Name); text != "" {
			values[field.Name] = text
		}
	}
	for _, field := range fields {
		if len(values) > 0 && field.Kind == game.Flag {
			values[field.Name] = cmp.Or(values[field.Name], "0")
		}
	}
	return values
}

// Posted returns every input of the form that was sent, for a game's form to pick its own from.
func (r *Request) Posted() game.Values {
	typed := game.Values{}
	for input := range r.HTTP.PostForm {
		typed[input] = r.Typed(input)
	}
	return typed
}

// An UploadedFile is a file sent with a form. It is zero if none was chosen.
type UploadedFile struct {
	Name string
	Data []byte
}

// Upload returns the file of an input, on a route that allows uploads.
func (r *Request) Upload(input string) (UploadedFile, error) {
	if parts := r.HTTP.MultipartForm; parts != nil && len(parts.File[input]) > 0 {
		header := parts.File[input][0]
		file, err := header.Open()
		if err != nil {
			return UploadedFile{}, err
		}
		defer file.Close()
		data, err := io.ReadAll(file)
		return UploadedFile{Name: header.Filename, Data: data}, err
	}
	data, err := base64.StdEncoding.DecodeString(r.Typed(input + ".data"))
	if err != nil {
		return UploadedFile{}, refusal.Invalid("web.unreadable").In(input).Because(err)
	}
	return UploadedFile{Name: r.Typed(input + ".name"), Data: data}, nil
}

// BlameInput moves a refusal to the input of that name.
func BlameInput(err error, input string) error {
	if refused, ok := refusal.As(err); ok {
		return refused.In(input)
	}
	return err
}

// ReadGroup reads what a group was filled with. A refusal blames the input at fault.
func ReadGroup(g game.Group) (game.Values, error) {
	read, err := game.ReadValues(g.Fields, g.Filled)
	if refused, ok := refusal.As(err); ok {
		return nil, refused.In(g.Prefix + refused.Field)
	}
	return read, err
}

// Whole reads an input that holds a whole number. A blank is 0; the range is the club's to check.
func (r *Request) Whole(name string, label locale.Message) (int, error) {
	text := r.Text(name)
	n, err := strconv.Atoi(text)
	if err != nil && text != "" {
		return 0, refusal.Invalid("desk.not_whole", locale.Sub("field", label), locale.Excerpt("value", text)).In(name)
	}
	return n, nil
}

// Numbers reads the numbers that a page put in the inputs of that name.
func (r *Request) Numbers(name string) ([]int, error) {
	var numbers []int
	for _, text := range r.HTTP.Form[name] {
		n, err := strconv.Atoi(text)
		if err != nil {
			return nil, refusal.Invalid("web.unreadable").Because(err)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}
