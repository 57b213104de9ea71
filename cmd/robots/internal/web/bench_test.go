package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/robots/robots/cmd/robots/internal/browsertest"
)

// largeFile returns 1,000 lines in three groups, and 200 URLs that its rules decide.
func largeFile() (text string, urls []string) {
	var lines []string
	for _, agent := range []string{"Googlebot", "Yandex", "*"} {
		lines = append(lines, "", "User-agent: "+agent)
		for i := range 83 {
			lines = append(lines,
				fmt.Sprintf("Allow: /shop/%d/sale/", i), fmt.Sprintf("Disallow: /shop/%d/", i),
				fmt.Sprintf("Disallow: /news/%d/*/print$", i), fmt.Sprintf("Disallow: /*?filter%d=", i))
		}
	}
	for i := range 200 {
		urls = append(urls, fmt.Sprintf("https://shop.example/%s/%d/item?page=%d", []string{"shop", "news"}[i%2], i/2, i))
	}
	return strings.Join(lines[1:1001], "\n"), urls
}

// untilPainted times the next keystroke: from the key's event to the frame
// after the verdicts, findings, explanation and diff have all been drawn.
const untilPainted = `window.latency = new Promise(done => addEventListener("keydown", key => {
	const observer = new MutationObserver(() => {
		if (document.body.dataset.settled !== "true") return;
		observer.disconnect();
		requestAnimationFrame(() => setTimeout(() => done(performance.now() - key.timeStamp)));
	});
	observer.observe(document.body, {attributeFilter: ["data-settled"]});
}, {once: true, capture: true})), true`

// BenchmarkKeystroke types and deletes a character that turns the verdicts of half of the URLs.
func BenchmarkKeystroke(b *testing.B) {
	text, urls := largeFile()
	text = text[:strings.LastIndexByte(text, '\n')] + "\nDisallow: /news"
	v := visit(b, browsertest.Start(b), Options{File: fileWith(b, text)})
	v.click("#clear-urls")
	v.enter("#new-urls", strings.Join(urls, "\n"))
	v.click(".cm-scroller")
	v.press(kb.End, control)

	var times []float64
	for b.Loop() {
		turn := len(times) % 2
		browsertest.Eval[bool](v.Tab, untilPainted)
		v.Do(chromedp.KeyEvent([]string{"x", kb.Backspace}[turn]))
		times = append(times, browsertest.Eval[float64](v.Tab, "latency"))
		v.want(`#rows tr:last-child [data-agent="*"] .verdict`, []string{"Allowed", "Blocked"}[turn])
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*95/100], "p95-ms")
}

// BenchmarkAPI is the server's share of a keystroke, and a small call.
func BenchmarkAPI(b *testing.B) {
	text, urls := largeFile()
	handler := New(Options{})
	for _, c := range []struct {
		name, endpoint string
		request        any
	}{
		{"small-check", "check", `{"text":"User-agent: *\nDisallow: /cart/\n","urls":["/cart/1"],"agents":["Googlebot"]}`},
		{"check", "check", object{"text": text, "urls": urls}},
		{"lint", "lint", object{"text": text, "urls": urls}},
		{"diff", "diff", object{"old": text, "new": text + "\nDisallow: /news", "urls": urls, "examples": true}},
		{"overview", "overview", object{"text": text}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if status, answer := post(b, handler, c.endpoint, c.request); status != 200 {
					b.Fatal(answer)
				}
			}
		})
	}
}
