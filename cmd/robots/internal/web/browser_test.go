package web

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/robots/robots/cmd/robots/internal/browsertest"
)

// A visitor is a browser on the page.
type visitor struct {
	*browsertest.Tab
	t      testing.TB
	server *httptest.Server
}

// visit opens the page of a new server, whose new port leaves the browser with no draft.
func visit(t testing.TB, tab *browsertest.Tab, options Options) visitor {
	v := visitor{tab, t, httptest.NewServer(New(options))}
	t.Cleanup(v.server.Close)
	v.reload()
	return v
}

func (v visitor) reload() {
	v.Open(v.server.URL)
	v.settle()
}

func (v visitor) settle() {
	v.Wait(`document.body.dataset.settled === "true" && !document.querySelector("[aria-busy=true]")`)
}

func (v visitor) click(selector string) {
	v.t.Helper()
	v.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
	v.Click(selector)
	v.settle()
}

func (v visitor) press(keys string, options ...chromedp.KeyOption) {
	v.Do(chromedp.KeyEvent(keys, options...))
	v.settle()
}

// pressEnter sends one event, as a keyboard does. With kb.Enter, a line break follows even if the page takes the key.
func (v visitor) pressEnter() {
	key := input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	if _, err := chromedp.Call(v.Context, input.DispatchKeyEvent, key); err != nil {
		v.t.Fatal(err)
	}
	v.settle()
}

func (v visitor) enter(selector, text string) {
	v.Click(selector)
	v.press("a", control)
	v.paste(text)
	v.pressEnter()
}

var control = chromedp.KeyModifiers(kb.ModifierCtrl)

func (v visitor) paste(text string) {
	if _, err := chromedp.Call(v.Context, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		v.t.Fatal(err)
	}
	v.settle()
}

func (v visitor) replaceText(text string) {
	v.Click(".cm-content")
	v.press("a", control)
	v.press(kb.Backspace)
	v.paste(text)
}

// want checks the text of all that a selector finds, joined by "|".
func (v visitor) want(selector, want string) {
	v.t.Helper()
	if got, ok := v.await(selector, func(got string) bool { return got == want }); !ok {
		v.t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}

func (v visitor) wantPart(selector, part string) {
	v.t.Helper()
	if got, ok := v.await(selector, func(got string) bool { return strings.Contains(got, part) }); !ok {
		v.t.Errorf("%s holds %q, want %q in it", selector, got, part)
	}
}

// await allows for a busy machine, on which the editor may take in a key some frames late.
func (v visitor) await(selector string, fits func(string) bool) (got string, ok bool) {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if got = v.texts(selector); fits(got) || time.Since(start) > 10*time.Second {
			return got, fits(got)
		}
	}
}

func (v visitor) texts(selector string) string {
	return browsertest.Eval[string](v.Tab, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent).join("|")`, selector))
}

func fileWith(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "robots.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// TestPage shares one browser, since each takes a second to start.
func TestPage(t *testing.T) {
	tab := browsertest.Start(t)
	for _, run := range []func(visitor){
		exampleTeaches, lookAround, completeNames, loadSiteAndReadDiff, useKeyboard, scrollToLastRow, noStaleVerdicts, markupStaysText, typeAndFix,
	} {
		run(visit(t, tab, Options{}))
	}
	draftSurvives(visit(t, tab, Options{File: fileWith(t, "User-agent: *\r\nDisallow: /a\r\n")}))
	utf16 := "\xFF\xFE" + strings.Join(strings.Split("User-agent: *\nDisallow: /\n", ""), "\x00") + "\x00"
	judgeBytesUntilEdited(visit(t, tab, Options{File: fileWith(t, utf16)}))
}

func exampleTeaches(v visitor) {
	v.want("#finding-counts .count", "1 error|1 warning")
	v.want(".disputed .url", "/blog/guide.pdf|/cart/checkout")
	v.want(".mark-blocks.cm-line", "Disallow: /*.pdf$")
	v.want(".mark-lost.cm-line", "Allow: /blog/")
	v.wantPart("#inspector", "the longest rule wins: 6 against 7")

	v.click(`.disputed [data-agent="YandexBot"]`)
	v.want(".mark-allows.cm-line", "Allow: /blog/")
	v.want(".mark-lost.cm-line", "Disallow: /*.pdf$")

	v.click("#tab-robots")
	v.want(`[data-purpose="ai-training"] [data-access="none"] button`, "GPTBot|ClaudeBot")
	v.click(`[data-access="none"] button:last-child`)
	v.wantPart("#head", "ClaudeBot")
	v.want(".mark-blocks.cm-line", "Disallow: /")
}

func typeAndFix(v visitor) {
	v.replaceText("# Корзина 🛒\n") // bytes, characters and UTF-16 units now differ
	v.press("User-agent: *")
	v.pressEnter()
	v.press("Disalow: /cart/")
	v.want(".cm-lintRange-error", "Disalow")
	v.want(`[data-url="/cart/checkout"] [data-agent="YandexBot"] .verdict`, "Allowed")

	v.click(`[data-check="misspelled-field"] .chevron`)
	v.want("details[open] .check code", "misspelled-field")

	// An edit above moves the fix, and leaves the explanation open.
	v.click(".cm-line")
	v.press(kb.End)
	v.paste(" и чай")
	v.want("details[open] .check code", "misspelled-field")

	v.click(`[data-check="misspelled-field"] .fix`)
	v.want(".cm-line", "# Корзина 🛒 и чай|User-agent: *|Disallow: /cart/")
	v.want(`[data-url="/cart/checkout"] [data-agent="YandexBot"] .verdict`, "Blocked")
	v.want(`[data-check="misspelled-field"]`, "")

	v.press("z", control)
	v.want(".cm-lintRange-error", "Disalow")

	v.Hover(".cm-lint-marker-error")
	v.want(".finding-tip .check code", "misspelled-field")
	v.Screenshot("tip")
	v.click(".finding-tip .fix")
	v.want(".cm-lintRange-error", "")
}

func completeNames(v visitor) {
	pick := func(typed, option string) {
		v.press(typed)
		v.Wait(fmt.Sprintf(`document.querySelector(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected] .cm-completionLabel")?.textContent === %q`, option))
		browsertest.Eval[bool](v.Tab, "new Promise(done => setTimeout(done, 100, true))") // CodeMirror ignores Enter at first
		v.pressEnter()
	}
	v.replaceText("#\n")
	pick("us", "User-agent")
	pick("yandexb", "YandexBot")
	v.want(".cm-line", "#|User-agent: YandexBot")
}

func loadSiteAndReadDiff(v visitor) {
	url := site(v.t, map[string]string{
		"/robots.txt":  "Sitemap: {site}/sitemap.txt\r\nUser-agent: *\r\nDisallow: /private/\r\n",
		"/sitemap.txt": "{site}/private/press/kit\n{site}/%D1%87%D0%B0%D0%B9/1\n",
	}).URL
	v.enter("#site", url)
	v.want("#file-name", url+"/robots.txt")
	v.click("#sitemap-toggle")
	v.click("#sitemap-form button")
	v.want("#rows .url", "/private/press/kit|/чай/1|/")

	v.click("#tab-changes")
	v.wantPart("#changes", "No edits yet")
	v.click(".cm-content")
	v.press(kb.End, control)
	v.paste("Allow: /private/press/\nDisallow: /чай/\n")
	v.want("#opened .url", "/private/press/")
	v.want("#opened .yours", "1 of your URLs: "+url+"/private/press/kit")
	v.want("#closed .url", "/чай/")
	v.wantPart("#closed .agents", "Googlebot")
	v.Screenshot("changes")

	v.click("#revert")
	v.wantPart("#changes", "No edits yet")
	v.click("#undo")
	v.want("#change-count", "2")
}

func markupStaysText(v visitor) {
	const markup = `<img/src=x/onerror=document.title='broken'><b>`
	text := strings.ReplaceAll("User-agent: M\nDisallow: /M\nM: `M`\nSitemap: M\n", "M", markup)
	v.enter("#site", site(v.t, map[string]string{"/robots.txt": text}).URL)
	v.replaceText(text + "User-agent: *\nDisallow: /" + markup)
	v.enter("#new-urls", "/"+markup)
	v.wantPart("#rows", markup)
	v.wantPart("#inspector ul", markup)
	v.wantPart("#findings", "<img")
	v.enter("#new-urls", "not a URL "+markup)
	v.wantPart("#notice", markup)
	v.click("#tab-changes")
	v.wantPart("#changes", markup)
	v.wantPart(".cm-content", markup)
	if found := browsertest.Eval[int](v.Tab, `document.querySelectorAll("b, img[src^=x]").length`); found > 0 {
		v.t.Errorf("the markup became %d elements", found)
	}
}

func useKeyboard(v visitor) {
	v.click("#clear-urls")
	v.enter("#new-urls", "/admin/\n/open")
	v.enter("#new-agent", "applebot")
	v.want("#head span", "Googlebot|bingbot|YandexBot|GPTBot|Any other|Applebot")
	for range 10 {
		if v.texts("td:focus") == "" {
			v.press(kb.Tab)
		}
	}
	v.press(kb.ArrowDown + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
	v.want("#inspector h2 > *", "Blocked|/open|GPTBot · read by RFC 9309")
	v.press(kb.Delete)
	v.want("#rows .url", "/admin/")
	v.click("#tab-urls")
	v.press(kb.ArrowLeft)
	v.want(`[role="tab"][aria-selected="true"]:focus`, "Robots")
}

func scrollToLastRow(v visitor) {
	_, urls := largeFile()
	v.click("#clear-urls")
	v.enter("#new-urls", strings.Join(urls, "\n"))
	v.Wait(`(document.querySelector("#verdicts").scrollTop += 500, document.querySelector("#more-rows").hidden)`)
	v.want("#rows tr:last-child .url", "/news/99/item?page=199")
}

func draftSurvives(v visitor) {
	v.want(".cm-line", "User-agent: *|Disallow: /a|")
	v.replaceText("# mine")
	v.enter("#new-urls", "/kept")
	v.reload()
	v.want(".cm-line", "# mine")
	v.want("#rows .url", "/kept|/")

	browsertest.Eval[bool](v.Tab, `navigator.clipboard.writeText = async text => window.copied = text, true`)
	v.click("#copy")
	v.Wait(`window.copied === "# mine"`)

	// The file is caught on its way to the browser's download folder.
	browsertest.Eval[bool](v.Tab, `URL.createObjectURL = blob => (window.saved = blob, "#"), HTMLAnchorElement.prototype.click = () => {}, true`)
	v.click("#download")
	if got := browsertest.Eval[string](v.Tab, "saved.text()"); got != "# mine" {
		v.t.Errorf("downloaded %q", got)
	}
	v.reload()
	v.click("#undo")
	v.want(".cm-line", "User-agent: *|Disallow: /a|")
}

func judgeBytesUntilEdited(v visitor) {
	v.want(".cm-line", "User-agent: *|Disallow: /|")
	v.want(`[data-agent="Googlebot"] .verdict`, "Allowed")
	v.wantPart("#inspector", "UTF-16")
	v.click(".cm-content")
	v.paste("# edited")
	v.want(`[data-agent="Googlebot"] .verdict`, "Blocked")
}

// lookAround saves screenshots when $ROBOTS_SCREENSHOTS names a folder.
func lookAround(v visitor) {
	defer v.Resize(1280, 900)
	defer v.Emulate("screen", "light")
	for _, look := range []struct{ lang, theme, word string }{{"en", "light", "Allowed"}, {"ru", "dark", "Открыт"}} {
		v.click(`#languages [lang="` + look.lang + `"]`)
		v.Emulate("screen", look.theme)
		v.wantPart("#rows", look.word)
		for _, width := range []int64{1360, 360} {
			v.Resize(width, 800)
			for _, tab := range []string{"robots", "urls"} {
				v.click("#tab-" + tab)
				if v.Overflows() {
					v.t.Errorf("%s in %s overflows %d pixels", tab, look.lang, width)
				}
				v.Hover("h1")
				v.Screenshot(fmt.Sprintf("%s-%s-%d", tab, look.lang, width))
			}
		}
	}
	v.reload()
	v.wantPart(".cm-content", "Правьте файл")
	v.wantPart("#findings", "Яндекс")
	v.wantPart("#rows", "/search?q=чай")
	v.wantPart("#inspector", "побеждает самое длинное правило")
	v.click("#theme")
	if got := browsertest.Eval[string](v.Tab, "getComputedStyle(document.documentElement).colorScheme"); got != "light" {
		v.t.Errorf("after dark comes %q", got)
	}
}

func noStaleVerdicts(v visitor) {
	v.server.Close()
	v.replaceText("# alone")
	v.wantPart(".failure:not([hidden])", "The server does not answer")
	v.want("#verdicts:not([hidden])", "")
}
