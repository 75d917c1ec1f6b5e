// Package browsertest drives a headless Chromium through the site as a person
// would: by the words on the page.
//
// Every page is opened on a non-secure origin, as on a hall's network, and no
// other host resolves. A script error or a breach of the content security
// policy fails the test. Tests skip with -short, and when Chromium is missing
// unless CI=true. A package that uses it calls [Main] from its TestMain.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// Host is the name under which the browser reaches a site on loopback.
const Host = "club.test"

const noChromium = "no chromium on the PATH"

var chromium struct {
	start sync.Once
	ctx   context.Context
	stop  func()
	err   error
}

// Main runs the tests, then closes the Chromium that they shared.
func Main(m *testing.M) {
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func inCI() bool { return os.Getenv("CI") == "true" }

func findChromium() string {
	names := []string{"chromium", "chromium-browser", "google-chrome", "chrome"}
	// The shell is the same engine at two thirds of the cost. The manual's pictures need the whole browser's language packs.
	if os.Getenv(figuresVariable) == "" {
		names = slices.Insert(names, 0, "chromium-headless-shell")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// lack says why no browser is to be opened, or returns "".
func lack(t testing.TB) string {
	t.Helper()
	switch {
	case testing.Short():
		return "a browser takes a while"
	case findChromium() != "":
		return ""
	case inCI():
		t.Fatal(noChromium)
	}
	return noChromium
}

// Available reports whether [New] would open a window, for a test that can go on without one. If not, it says why.
func Available(t testing.TB) bool {
	t.Helper()
	reason := lack(t)
	if reason != "" {
		t.Log("not shown to a browser:", reason)
	}
	return reason == ""
}

// sharedChromium starts the browser on first use.
func sharedChromium(t testing.TB) context.Context {
	t.Helper()
	if reason := lack(t); reason != "" {
		t.Skip(reason)
	}
	path := findChromium()
	chromium.start.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(path),
			chromedp.DisableGPU,
			chromedp.Flag("no-sandbox", os.Getuid() == 0), // its sandbox cannot start as root
			chromedp.Flag("no-proxy-server", true),
			chromedp.Flag("hide-scrollbars", true),
			chromedp.Flag("disable-component-update", true),
			// With fewer processes, and no page kept aside or drawn twice, a page loads in half the time.
			chromedp.Flag("in-process-gpu", true),
			chromedp.Flag("disable-software-rasterizer", true),
			chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
			chromedp.Flag("disable-features", "site-per-process,Translate,RenderDocument,PaintHolding,BackForwardCache"),
			chromedp.Flag("host-resolver-rules", "MAP "+Host+" 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"),
		)
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stop := chromedp.NewContext(allocator)
		chromium.ctx, chromium.stop = ctx, func() { stop(); stopAllocator() }
		chromium.err = chromedp.Do(ctx)
	})
	if chromium.err != nil {
		t.Fatalf("starting %s: %v", path, chromium.err)
	}
	return chromium.ctx
}
