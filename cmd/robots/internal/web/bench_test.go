package web

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/robots/robots"
	"github.com/robots/robots/cmd/robots/internal/browsertest"
	"github.com/robots/robots/internal/corpus"
)

// largeFile returns 1,000 lines in three groups, and 200 URLs that its rules decide.
// Each Allow crosses 83 wildcard rules, which is hard work for the linter.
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

// untilPainted times the next keystroke, from the key's event to two frames: the one after the
// verdicts are drawn, and the one after the findings, explanation and diff are too.
const untilPainted = `window.latency = new Promise(done => addEventListener("keydown", key => {
	const painted = (element, changes, isReady) => new Promise(done => new MutationObserver((_, observer) => {
		if (!isReady()) return;
		observer.disconnect();
		requestAnimationFrame(() => setTimeout(() => done(performance.now() - key.timeStamp)));
	}).observe(element, changes));
	done(Promise.all([
		painted(document.querySelector("#rows"), {childList: true, subtree: true}, () => true),
		painted(document.body, {attributeFilter: ["data-settled"]}, () => document.body.dataset.settled === "true"),
	]));
}, {once: true, capture: true})), true`

// BenchmarkKeystroke types and deletes a character that turns the verdicts of half of the URLs,
// in a made-up file and in each real one of about 1,000 lines.
func BenchmarkKeystroke(b *testing.B) {
	text, urls := largeFile()
	b.Run("intricate", func(b *testing.B) { timeKeystrokes(b, text[:strings.LastIndexByte(text, '\n')], urls) })
	b.Run("real", func(b *testing.B) {
		for _, file := range corpus.Files(b) {
			lines := strings.Count(file.Text, "\n")
			if file.Plain && 900 <= lines && lines < 1200 && robots.Parse(file.Text).For().Allowed(urls[len(urls)-1]) {
				b.Run(path.Base(file.Name), func(b *testing.B) { timeKeystrokes(b, file.Text+"\nUser-agent: *", urls) })
			}
		}
	})
}

func timeKeystrokes(b *testing.B, text string, urls []string) {
	v := visit(b, browsertest.Start(b), Options{File: fileWith(b, text+"\nDisallow: /news")})
	v.click("#clear-urls")
	v.enter("#new-urls", strings.Join(urls, "\n"))
	v.click(".cm-scroller")
	v.press(kb.End, control)

	var verdicts, all []float64
	for b.Loop() {
		turn := len(all) % 2
		browsertest.Eval[bool](v.Tab, untilPainted)
		v.Do(chromedp.KeyEvent([]string{"x", kb.Backspace}[turn]))
		times := browsertest.Eval[[2]float64](v.Tab, "latency")
		verdicts, all = append(verdicts, times[0]), append(all, times[1])
		v.want(`#rows tr:last-child [data-agent="*"] .verdict`, []string{"Allowed", "Blocked"}[turn])
	}
	v.want(".failure:not([hidden])", "")
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][]float64{"verdicts": verdicts, "all": all} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], name+"-median-ms")
		b.ReportMetric(times[len(times)*95/100], name+"-p95-ms")
	}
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
		{"changes", "changes", object{"old": text, "new": text + "\nDisallow: /news", "urls": urls}},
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
