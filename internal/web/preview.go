package web

// previewInput asks what a form would do, in place of doing it. A button sends
// "page"; preview.js sends "part" while the form is being filled in.
const previewInput = "preview"

func (v *visit) previewing() bool { return v.r.PostForm.Has(previewInput) }

// renderForm is [visit.render] for a page that defines "preview": a script gets that part alone.
func (v *visit) renderForm(page string, view any) error {
	if v.r.PostForm.Get(previewInput) == "part" {
		return v.renderPart(page, "preview", view)
	}
	return v.render(page, view)
}
