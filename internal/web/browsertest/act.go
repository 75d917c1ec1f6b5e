package browsertest

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Keys for [Browser.Press].
const (
	Enter  = kb.Enter
	Tab    = kb.Tab
	Escape = kb.Escape
	Right  = kb.ArrowRight
)

// Click clicks the link, button, summary or label with that text, and waits for
// the page it leads to. An exact text is preferred to a part of one.
//
// Here and in every label, "Table 2 > Save" looks for "Save" in the smallest
// part of the page that also holds "Table 2".
func (b *Browser) Click(text string) {
	b.t.Helper()
	for range 3 { // a preview that arrives meanwhile may move the target
		at := call[[2]float64](b, "aim", text)
		run(b, "clicking "+text, chromedp.MouseClickXY(at[0], at[1]))
		if b.settle(); !Eval[bool](b, "Boolean(window.missed)") {
			return
		}
	}
	b.t.Fatalf("%s: something covers %q", b.Path(), text)
}

// Fill replaces what the field with that label holds, or picks the option with
// that text. A field may also be named by its name attribute.
func (b *Browser) Fill(label, value string) {
	b.t.Helper()
	call[bool](b, "fill", label, value)
	b.settle()
}

// Upload chooses a file in the field with that label.
func (b *Browser) Upload(label, path string) {
	b.t.Helper()
	run(b, "uploading "+path, chromedp.SetUploadFiles(chromedp.JSPath(script("field", label)), []string{path}))
	b.settle()
}

// Press types keys wherever the focus is, and waits for the page they lead to.
func (b *Browser) Press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		run(b, "pressing "+key, chromedp.KeyEvent(key))
		b.settle()
	}
}

// Value returns what the field with that label holds.
func (b *Browser) Value(label string) string {
	b.t.Helper()
	return call[string](b, "valueOf", label)
}

// Text returns the text of the elements that match a CSS selector, one a line,
// with any run of spaces as one plain space.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return strings.Join(call[[]string](b, "texts", selector), "\n")
}

// See waits until the page shows each text, whatever its case and spacing.
func (b *Browser) See(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		if !b.await(script("shows", text)) {
			b.t.Fatalf("%s does not show %q:\n%s", b.Path(), text, b.Text("body"))
		}
	}
}

// SeeNo checks that the page shows none of the texts.
func (b *Browser) SeeNo(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		if call[bool](b, "shows", text) {
			b.t.Errorf("%s shows %q:\n%s", b.Path(), text, b.Text("body"))
		}
	}
}

// Await waits until a JavaScript expression is true.
func (b *Browser) Await(expression string) {
	b.t.Helper()
	if !b.await("Boolean(" + expression + ")") {
		b.t.Fatalf("%s: still false: %s", b.Path(), expression)
	}
}
