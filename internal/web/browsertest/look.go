package browsertest

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Language sets the language that the browser asks for.
func (b *Browser) Language(tag string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "browsertest", AcceptLanguage: tag})
	b.must("setting the language", err)
}

// Resize sets the window's size, in CSS pixels.
func (b *Browser) Resize(width, height int64) {
	b.t.Helper()
	run(b, "resizing", chromedp.EmulateViewport(width, height))
}

// Phone makes the window as narrow as a small phone.
func (b *Browser) Phone() {
	b.t.Helper()
	b.Resize(360, 740)
}

// Dark sets whether the browser prefers a dark theme.
func (b *Browser) Dark(dark bool) {
	b.t.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if dark {
		scheme.Value = "dark"
	}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
	b.must("setting the theme", err)
}

// WithoutScripts keeps the site's scripts from loading in the pages opened next.
func (b *Browser) WithoutScripts() {
	b.t.Helper()
	b.scriptless = true
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.must("disabling scripts", err)
}

// Screenshot saves the whole page as NAME.png in the folder that
// ARBITRE_SCREENSHOTS names. Without that variable it does nothing.
func (b *Browser) Screenshot(name string) {
	b.t.Helper()
	if os.Getenv(screenshotsVariable) != "" {
		b.save(name+".png", run(b, "taking a screenshot", chromedp.FullScreenshot(100)))
	}
}

// PDF prints the page, and saves it as NAME.pdf beside the screenshots.
func (b *Browser) PDF(name string) []byte {
	b.t.Helper()
	pdf := run(b, "printing", chromedp.PrintToPDF(chromedp.PDFPreferCSSPageSize()))
	b.save(name+".pdf", pdf)
	return pdf
}

const screenshotsVariable = "ARBITRE_SCREENSHOTS"

func (b *Browser) save(name string, data []byte) {
	b.t.Helper()
	if folder := os.Getenv(screenshotsVariable); folder != "" {
		b.must("making "+folder, os.MkdirAll(folder, 0o755))
		b.must("saving "+name, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
}

var axeSource = sync.OnceValues(func() ([]byte, error) {
	_, here, _, _ := runtime.Caller(0)
	return os.ReadFile(filepath.Join(filepath.Dir(here), "../../../.ci/web/node_modules/axe-core/axe.min.js"))
})

// Fits fails the test if the page scrolls sideways, cuts or breaks a label, or shows a key that no catalogue has.
func (b *Browser) Fits() {
	b.t.Helper()
	b.report(call[[]string](b, "layoutFaults"))
}

// Audit is [Browser.Fits], and also fails the test on anything that axe-core
// finds serious. Without axe-core it only says so, unless CI=true.
func (b *Browser) Audit() {
	b.t.Helper()
	b.Fits()
	source, err := axeSource()
	switch {
	case err == nil:
		Eval[bool](b, "if (!window.axe) {"+string(source)+"\n}; true")
		b.report(call[[]string](b, "accessibilityFaults"))
	case inCI():
		b.t.Fatal(noAxe)
	default:
		b.t.Log(noAxe)
	}
}

func (b *Browser) report(faults []string) {
	b.t.Helper()
	for _, fault := range faults {
		b.t.Errorf("%s: %s", b.Path(), fault)
	}
}

const noAxe = "axe-core is missing: run npm ci in .ci/web"
