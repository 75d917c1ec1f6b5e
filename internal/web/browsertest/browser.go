package browsertest

import (
	"context"
	_ "embed" // for page.js
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long a step may take on a busy machine.
const patience = 30 * time.Second

//go:embed page.js
var pageScript string

// A Browser is one person's window, with cookies of its own. Any step that
// cannot be done ends the test.
type Browser struct {
	t          testing.TB
	ctx        context.Context
	origin     string
	loading    atomic.Bool
	scriptless bool
	phone      bool

	mu     sync.Mutex
	faults []string
}

// New opens a wide, light window that prefers French, on the site at a loopback
// address such as httptest.Server.URL.
func New(t testing.TB, site string) *Browser {
	t.Helper()
	ctx, cancel := chromedp.NewContext(sharedChromium(t), chromedp.WithNewBrowserContext())
	b := &Browser{t: t, ctx: ctx, origin: strings.Replace(site, "127.0.0.1", Host, 1)}
	t.Cleanup(func() {
		cancel()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, fault := range b.faults {
			t.Errorf("browser console: %s", fault)
		}
	})
	b.must("opening a window", chromedp.Listen(ctx, b.hear))
	b.Language("fr")
	b.Wide()
	b.Dark(false)
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.must("focusing the window", err)
	return b
}

func (b *Browser) hear(event any) {
	fault := ""
	switch e := event.(type) {
	case *page.EventFrameRequestedNavigation, *page.EventFrameStartedLoading:
		b.loading.Store(true)
	case *page.EventFrameStoppedLoading, *page.EventNavigatedWithinDocument:
		b.loading.Store(false)
	case *runtime.EventExceptionThrown:
		fault = e.ExceptionDetails.Text
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			fault += " " + thrown.Description
		}
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			fault = string(e.Args[0].Value) + e.Args[0].Description
		}
	case *log.EventEntryAdded:
		// A refused form has a status of 4xx, which the console reports too.
		if e.Entry.Level == "error" && (e.Entry.Source != "network" || strings.Contains(e.Entry.URL, "/assets/")) {
			fault = e.Entry.Text + " " + e.Entry.URL
		}
	}
	if fault != "" {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.faults = append(b.faults, fault)
	}
}

func (b *Browser) must(step string, err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatalf("%s: %v", step, err)
	}
}

func try[T any](b *Browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func run[T any](b *Browser, step string, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := try(b, action)
	b.must(step, err)
	return result
}

// Eval returns the value of a JavaScript expression in the page, awaited if it is a promise.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, fmt.Sprintf("evaluating %.80s", expression), chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// script returns the expression that calls a function of page.js.
func script(function string, args ...string) string {
	quoted, _ := json.Marshal(append([]string{}, args...)) // strings always encode
	body := strings.ReplaceAll(pageScript, "\nexport ", "\n")
	return fmt.Sprintf("(() => { %s\nreturn %s(...%s) })()", body, function, quoted)
}

func call[T any](b *Browser, function string, args ...string) T {
	b.t.Helper()
	return run(b, fmt.Sprintf("%s %q", function, args), chromedp.Evaluate[T](script(function, args...), chromedp.EvalAwaitPromise))
}

// await polls an expression, across page loads, until it is true or patience runs out.
func (b *Browser) await(expression string) bool {
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if b.loading.Load() {
			continue
		}
		if done, err := try(b, chromedp.Evaluate[bool](expression, chromedp.EvalAwaitPromise)); err == nil && done && !b.loading.Load() {
			return true
		}
	}
	return false
}

// settle waits for whatever page the last step led to, and for its scripts.
func (b *Browser) settle() {
	b.t.Helper()
	settled := script("settled")
	if b.scriptless {
		// No timer fires without scripts, so the wait for a form to leave is ours.
		time.Sleep(100 * time.Millisecond)
		settled = `document.readyState === "complete"`
	}
	if !b.await(settled) {
		b.t.Fatalf("%s never finished loading", b.Path())
	}
}

// Open goes to a path of the site, or to a link in full that the site gave.
func (b *Browser) Open(address string) {
	b.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = b.origin + address
	}
	run(b, "opening "+address, chromedp.Navigate(strings.Replace(address, "127.0.0.1", Host, 1)))
	b.settle()
}

// Path returns the path and query of the page shown.
func (b *Browser) Path() string {
	b.t.Helper()
	return Eval[string](b, "location.pathname + location.search")
}

// SetCookie gives the window a cookie of the site, to skip signing in.
func (b *Browser) SetCookie(name, value string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: b.origin})
	b.must("setting a cookie", err)
}
