package web

import (
	"encoding/base64"
	"maps"
	"net/url"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// confirmInput holds "1" from a page that has itself shown what the action does.
// The confirmation page sends askedInput instead: a hash of its question.
const (
	confirmInput = "confirm"
	askedInput   = "asked"
)

type confirmView struct {
	Question locale.Message
	Details  []locale.Message
	Again    bool // the answer to an earlier question came too late
	Action   string
	Inputs   url.Values
	Back     string
}

// confirmed reports whether the person has agreed to what the action would do.
func (v *visit) confirmed() bool { return v.agreed || v.r.PostForm.Get(confirmInput) == "1" }

// act runs the route's handler. An answer to a question counts only if the action
// still asks that very question: the club may have moved on since it was shown.
func (v *visit) act() error {
	err := v.run(v.ctx, v.route.handle)
	if question, ok := refusal.As(err); ok && question.Kind == refusal.KindUnconfirmed && v.r.PostForm.Get(askedInput) == v.hashOf(question) {
		v.agreed = true
		return v.run(v.ctx, v.route.handle)
	}
	return err
}

func (v *visit) hashOf(question *refusal.Error) string {
	return shortHash([]byte(question.Text(v.printer)))
}

// askToConfirm shows what an action would do, and offers to post the same form again.
func askToConfirm(v *visit, question *refusal.Error) error {
	inputs := url.Values{}
	maps.Copy(inputs, v.r.PostForm)
	inputs.Set(askedInput, v.hashOf(question))
	if parts := v.r.MultipartForm; parts != nil {
		for input := range parts.File {
			file, err := v.upload(input)
			if err != nil {
				return err
			}
			maps.Copy(inputs, file.carried(input))
		}
	}
	return v.render("confirm", confirmView{
		Question: question.Message, Details: question.Details, Again: v.r.PostForm.Has(askedInput),
		Action: v.r.URL.RequestURI(), Inputs: inputs, Back: v.wayBack(),
	})
}

// carried returns the hidden inputs that bring a file back with the next form,
// where [visit.upload] finds it: a page cannot refill a file input.
func (f upload) carried(input string) url.Values {
	return url.Values{input + ".name": {f.Name}, input + ".data": {base64.StdEncoding.EncodeToString(f.Data)}}
}
