// Package browsertest drives headless Chromium for tests.
package browsertest

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/robots/robots/internal/servertest"
)

// A Tab is the one page of a browser. Its methods fail the test on an error.
type Tab struct {
	// Context is for calls of chromedp that Tab does not wrap.
	Context context.Context
	t       testing.TB
}

// Start runs a browser, 1280 by 900, until the test ends. An uncaught exception
// or a breach of the page's Content-Security-Policy fails the test.
func Start(t testing.TB) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(servertest.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root otherwise
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)

	console, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" && message.Type == "error" {
				t.Errorf("browser console: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		stopClock()
		<-heard
	})
	tab := &Tab{ctx, t}
	tab.Resize(1280, 900)
	return tab
}

// Do runs steps in order.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.Context, steps...); err != nil {
		tab.t.Fatal(err)
	}
}

// Open loads a URL.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(address))
}

// OpenHTML saves a page and opens the file, as its reader would.
func (tab *Tab) OpenHTML(page []byte) {
	tab.t.Helper()
	path := filepath.Join(tab.t.TempDir(), "page.html")
	if err := os.WriteFile(path, page, 0o600); err != nil {
		tab.t.Fatal(err)
	}
	tab.Open((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String())
}

// Resize sets the size of the viewport, in CSS pixels.
func (tab *Tab) Resize(width, height int64) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(width, height))
}

// Emulate sets the medium, "screen" or "print", and the colour scheme, "light" or "dark".
func (tab *Tab) Emulate(medium, scheme string) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media:    medium,
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	if err != nil {
		tab.t.Fatal(err)
	}
}

// Click clicks the first element that a CSS selector finds, once it is visible.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Hover moves the pointer to the first element that a CSS selector finds.
func (tab *Tab) Hover(selector string) {
	tab.t.Helper()
	at := Eval[[2]float64](tab, fmt.Sprintf(
		"(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%q).getBoundingClientRect())", selector))
	tab.Do(chromedp.MouseEvent("mouseMoved", at[0], at[1]))
}

// Type presses keys in the first element that a CSS selector finds.
func (tab *Tab) Type(selector, keys string) {
	tab.t.Helper()
	tab.Do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// Text returns the visible text of the first element that a CSS selector finds.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return run(tab, selector, chromedp.Text(chromedp.CSS(selector)))
}

// Wait returns once a JavaScript expression is truthy.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	run(tab, expression, chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(20*time.Millisecond)))
}

// Overflows reports whether the page scrolls sideways.
func (tab *Tab) Overflows() bool {
	tab.t.Helper()
	return Eval[bool](tab, "document.documentElement.scrollWidth > document.documentElement.clientWidth")
}

// Screenshot saves the whole page as name.png in the folder $ROBOTS_SCREENSHOTS, if that is set.
func (tab *Tab) Screenshot(name string) {
	tab.t.Helper()
	dir := os.Getenv("ROBOTS_SCREENSHOTS")
	if dir == "" {
		return
	}
	image := run(tab, "screenshot", chromedp.FullScreenshot(100))
	if err := os.WriteFile(filepath.Join(dir, name+".png"), image, 0o600); err != nil {
		tab.t.Fatal(err)
	}
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	return run(tab, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](tab *Tab, what string, action chromedp.Action[T]) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.Context, action)
	if err != nil {
		tab.t.Fatalf("%s: %v", what, err)
	}
	return value
}
