package browsertest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
)

const noAxe = "axe-core is missing: run npm ci in .ci/web"

var axeSource = sync.OnceValues(func() ([]byte, error) {
	_, here, _, _ := runtime.Caller(0)
	return os.ReadFile(filepath.Join(filepath.Dir(here), "../../../.ci/web/node_modules/axe-core/axe.min.js"))
})

// auditedInks holds each ink whose contrast has been measured: see inks in page.js.
var auditedInks sync.Map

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
	case err != nil && inCI():
		b.t.Fatal(noAxe)
	case err != nil:
		b.t.Log(noAxe)
		return
	}
	// The window keeps the source, which takes longer to send than to run.
	if !Eval[bool](b, "Boolean(window.axe || localStorage.axe)") {
		quoted, _ := json.Marshal(string(source)) // a string always encodes
		Eval[bool](b, "localStorage.axe = "+string(quoted)+", true")
	}
	Eval[bool](b, "window.axe || (0, eval)(localStorage.axe), true")

	// Contrast costs more than all the other rules together, and depends on the inks alone.
	newInk := false
	for _, ink := range call[[]string](b, "inks") {
		_, known := auditedInks.LoadOrStore(ink, true)
		newInk = newInk || !known
	}
	b.report(call[[]string](b, "accessibilityFaults", strconv.FormatBool(newInk)))
}

// Inspect audits and pictures the page both wide and light, and narrow and dark.
// It begins as the window was left, and leaves it the other way.
func (b *Browser) Inspect(name string) {
	b.t.Helper()
	for turn := range 2 {
		if turn > 0 {
			if b.Dark(!b.phone); b.phone {
				b.Wide()
			} else {
				b.Phone()
			}
		}
		b.Audit()
		if b.phone {
			b.Screenshot(name + "-phone")
		} else {
			b.Screenshot(name)
		}
	}
}

func (b *Browser) report(faults []string) {
	b.t.Helper()
	for _, fault := range faults {
		b.t.Errorf("%s: %s", b.Path(), fault)
	}
}
