package browsertest

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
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
	b.phone = width <= phoneWidth
	run(b, "resizing", chromedp.EmulateViewport(width, height))
}

const phoneWidth = 360

// Wide makes the window as wide as a laptop's.
func (b *Browser) Wide() {
	b.t.Helper()
	b.Resize(1280, 800)
}

// Phone makes the window as narrow as a small phone.
func (b *Browser) Phone() {
	b.t.Helper()
	b.Resize(phoneWidth, 740)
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

// Hurry makes timers run ten times as fast in the pages opened next, so that a page that polls is not waited for.
func (b *Browser) Hurry() {
	b.t.Helper()
	const source = "{ const slow = setTimeout; setTimeout = (run, wait = 0) => slow(run, wait / 10) }"
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	b.must("hurrying the timers", err)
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
