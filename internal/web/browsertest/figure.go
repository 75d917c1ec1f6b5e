package browsertest

import (
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

const figuresVariable = "ARBITRE_FIGURES"

// Figure takes a picture of the window for the manual, as fr/NAME.png in the
// folder that ARBITRE_FIGURES names. Without that variable it does nothing.
//
// It then shows the page in English for en/NAME.png, and in French again, so
// the page must be one that can be loaded afresh. prepare, such as typing in a
// form, is done before each picture.
func (b *Browser) Figure(name string, prepare ...func()) {
	b.t.Helper()
	folder := os.Getenv(figuresVariable)
	if folder == "" {
		return
	}
	path := b.Path()
	for _, lang := range []string{"en", "fr"} {
		b.Language(lang)
		b.Open(path)
		for _, step := range prepare {
			step()
		}
		b.must("making "+folder, os.MkdirAll(filepath.Join(folder, lang), 0o755))
		picture := run(b, "taking a picture", chromedp.CaptureScreenshot())
		b.must("saving "+name, os.WriteFile(filepath.Join(folder, lang, name+".png"), picture, 0o644))
	}
	b.Open(path)
}
