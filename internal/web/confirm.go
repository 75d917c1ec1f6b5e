package web

import (
	"encoding/base64"
	"maps"
	"net/url"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const confirmInput = "confirm"

type confirmView struct {
	Question locale.Message
	Details  []locale.Message
	Action   string
	Inputs   url.Values
	Back     string
}

// confirmed reports whether the form comes back from the confirmation page.
func (v *visit) confirmed() bool { return v.r.PostForm.Get(confirmInput) == "1" }

// askToConfirm shows what an action would do, and offers to post the same form again.
func askToConfirm(v *visit, question *refusal.Error) error {
	inputs := url.Values{}
	maps.Copy(inputs, v.r.PostForm)
	inputs.Set(confirmInput, "1")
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
		Question: question.Message, Details: question.Details,
		Action: v.r.URL.RequestURI(), Inputs: inputs, Back: v.wayBack(),
	})
}

// carried returns the hidden inputs that bring a file back with the next form,
// where [visit.upload] finds it: a page cannot refill a file input.
func (f upload) carried(input string) url.Values {
	return url.Values{input + ".name": {f.Name}, input + ".data": {base64.StdEncoding.EncodeToString(f.Data)}}
}
