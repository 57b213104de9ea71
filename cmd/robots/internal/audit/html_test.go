package audit

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots/agents"
	"github.com/robots/robots/cmd/robots/internal/browsertest"
	"github.com/robots/robots/cmd/robots/internal/page"
	"github.com/robots/robots/internal/messages"
	"github.com/robots/robots/lint"
)

const shop = "../../../../examples/shop-site"

func reportOf(t *testing.T, r *Result) []byte {
	var out bytes.Buffer
	if err := r.Report(slices.Concat(Checks(r.Lang), page.Checks(r.Lang), lint.Checks(r.Lang.String()))).Write(&out); err != nil {
		t.Fatal(err)
	}
	if i := bytes.Index(out.Bytes(), []byte("audit.report.")); i >= 0 {
		t.Errorf("unworded: %.40s", out.Bytes()[i:])
	}
	return out.Bytes()
}

func wantText(t *testing.T, tab *browsertest.Tab, selector, want string) {
	t.Helper()
	if got := tab.Text(selector); !strings.Contains(got, want) {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

func TestReport(t *testing.T) {
	tab := browsertest.Start(t)
	for _, lang := range []messages.Lang{messages.Russian, messages.English} {
		tab.OpenHTML(reportOf(t, auditOfFolder(t, shop, Options{Lang: lang})))
		for _, width := range []int64{375, 1280} {
			tab.Resize(width, 900)
			if tab.Screenshot(fmt.Sprint("shop-", lang, "-", width)); tab.Overflows() {
				t.Errorf("%s: wider than %d pixels", lang, width)
			}
		}
	}
	wantText(t, tab, "#verdict", "Personal data is open to search engines")
	wantText(t, tab, ".card", "behind a login")
	wantText(t, tab, "#case-mismatch-warning dd code", "/Admin/")

	if html := browsertest.Eval[string](tab, "document.documentElement.outerHTML"); strings.Contains(html, "../examples") || strings.Contains(html, "7d1f0c9b") {
		t.Error("the report shows a local path or a token")
	}

	tab.Click(".flagged")
	if rows := tab.Text("#url-table tbody"); !strings.Contains(rows, "/orders/10482/") || strings.Contains(rows, "assam") {
		t.Errorf("rows with findings: %s", rows)
	}
	tab.Click("#url-table .problem")
	tab.Wait(`document.querySelector(".card:target")`)

	tab.Type("input", "SENCHA")
	wantText(t, tab, "#url-table tbody", "Noindex")
	tab.Click("#url-table .robots button:nth-child(3)") // Yandex takes the looser of index and noindex
	wantText(t, tab, "#url-table tbody", "Indexable")
	wantText(t, tab, "#site-tree [aria-pressed=true]", "YandexBot")

	tab.Click(".children summary")
	tab.Wait(`document.querySelector(".children .children .node")`)
	wantText(t, tab, ".children .children", "sale.html\nNoindex")
}

func TestVerdicts(t *testing.T) {
	for want, c := range map[string]struct {
		changes site
		options Options
	}{
		"No indexing problems found":               {},
		"No errors, but 1 warning deserves a look": {changes: site{"/orphan": 404}},
		"1 error changes how this site is indexed": {changes: site{"/robots.txt": 403}},
		"Googlebot cannot index this site":         {changes: site{"/robots.txt": "User-agent: *\nDisallow: /\n"}},
		"No errors in the part that was read":      {options: Options{MaxPages: 2}},
	} {
		if got := auditOf(t, serve(t, with(c.changes)).URL, c.options).Report(nil).Verdict.Headline; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPageTextStaysText(t *testing.T) {
	const title = `</script><img src=x> & "tea"`
	s := serve(t, with(site{
		"/map.xml": urlset("ORIGIN/orphan"),
		"/orphan":  htmlWith(`<meta name="robots" content="<img/src=y>">`, strings.ReplaceAll(title, "<", "&lt;"), "", "/<img>"),
	}))
	tab := browsertest.Start(t)
	tab.OpenHTML(reportOf(t, auditOf(t, s.URL, Options{})))
	wantText(t, tab, "#url-table tbody", title)
	wantText(t, tab, "#url-table tbody", "linked from /orphan")
	wantText(t, tab, "#findings", "<img/src=y>")
	if n := browsertest.Eval[int](tab, "document.images.length"); n != 0 {
		t.Errorf("text became %d images", n)
	}
}

func TestReportOf100000URLs(t *testing.T) {
	r := &Result{Options: Options{Robots: agents.Main()}, Subject: "https://shop.test", Origin: "https://shop.test"}
	for i := range 100_000 {
		views := slices.Repeat([]View{{State: State(i % 7 / 5)}}, len(r.Robots))
		r.Pages = append(r.Pages, &Page{Path: fmt.Sprintf("/c%d/item-%d", i%40, i), Title: fmt.Sprint("Item ", i), Status: 200, Views: views})
	}
	tab := browsertest.Start(t)
	tab.OpenHTML(reportOf(t, r))
	wantText(t, tab, ".range", "1–25 of 100,000")
	tab.Click(".next")
	wantText(t, tab, ".range", "26–50 of 100,000")
	tab.Click(".states .warning")
	wantText(t, tab, ".range", "of 28,570")
	tab.Click(".more")
	tab.Type("input", "https://shop.test/c39/item-99999")
	wantText(t, tab, ".range", "1–1 of 1")
	if n := browsertest.Eval[int](tab, `document.querySelectorAll("*").length`); n > 2000 {
		t.Errorf("the page holds %d elements", n)
	}
	t.Logf("one key takes %.0f ms", browsertest.Eval[float64](tab, `{
		const input = document.querySelector("input"), start = performance.now();
		input.value = "item";
		input.dispatchEvent(new Event("input"));
		document.body.offsetHeight;
		performance.now() - start;
	}`))
}
