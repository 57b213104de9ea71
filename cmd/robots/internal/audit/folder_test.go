package audit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/robots/robots/internal/servertest"
)

func writeFiles(t *testing.T, dir string, files map[string]string) string {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func auditOfFolder(t *testing.T, dir string, options Options) *Result {
	t.Helper()
	r, err := Folder(t.Context(), dir, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestFolderAnswersAsAStaticHost(t *testing.T) {
	r := auditOfFolder(t, writeFiles(t, t.TempDir(), map[string]string{
		"robots.txt":     baseRules + "\nSitemap: https://shop.test/sitemap.xml\n",
		"sitemap.xml":    urlset("https://shop.test/", "https://shop.test/about", "https://shop.test/100%25.html"),
		"index.html":     html("Home", "index.html", "https://shop.test/tea", "/About.html", "price.pdf"),
		"about.html":     html("About"),
		"100%.html":      html("Pure"),
		"tea/index.html": html("Tea"),
		"price.pdf":      "%PDF",
		"404.html":       html("About"),
		".git/x.html":    html("About"),
	}), Options{})
	wantFindings(t, r)
	var got []string
	for _, p := range r.Pages {
		got = append(got, p.Path+" "+p.Views[0].State.String())
	}
	want := []string{
		"/ indexable", "/100%25.html indexable", "/About.html broken", "/about indexable", "/about.html indexable",
		"/index.html indexable", "/price.pdf indexable", "/tea redirect", "/tea/ indexable",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFolderWithMisplacedFile(t *testing.T) {
	for _, name := range []string{"Robots.txt", "robot.txt", "ru/robots.txt"} {
		dir := writeFiles(t, t.TempDir(), map[string]string{name: baseRules, "index.html": html("Home")})
		wantFindings(t, auditOfFolder(t, dir, Options{}), "misplaced-file /"+name)
	}
}

func TestNothingOutsideTheFolderIsRead(t *testing.T) {
	parent := writeFiles(t, t.TempDir(), map[string]string{
		"outside.html":    html("Outside"),
		"site/robots.txt": baseRules,
		"site/index.html": html("Home", "../outside.html", "/..%2Foutside.html", "/%2e%2e/outside.html", "link.html", "up/outside.html"),
	})
	for link, target := range map[string]string{"link.html": "../outside.html", "up": ".."} {
		if err := os.Symlink(target, filepath.Join(parent, "site", link)); err != nil {
			t.Skip(err)
		}
	}
	r := auditOfFolder(t, filepath.Join(parent, "site"), Options{})
	var left []string
	for _, f := range r.Findings {
		if f.Check == incomplete {
			left = append(left, f.URL)
		}
	}
	if r.Served != 1 || !slices.Equal(left, []string{"/", "/link.html", "/up"}) {
		t.Errorf("read %d files, and reported %q", r.Served, left)
	}
}

// Debian's documentation packages link their scripts to other packages, and "latest" to a version.
func TestSymbolicLinksOfAManual(t *testing.T) {
	parent := writeFiles(t, t.TempDir(), map[string]string{
		"jquery.js":           "",
		"site/robots.txt":     baseRules,
		"site/index.html":     html("Home", "latest/", "../../a.html"),
		"site/3.1/index.html": htmlWith(`<link rel="canonical" href="/latest/">`, "Manual", "", "../../a.html"),
	})
	for link, target := range map[string]string{"jquery.js": "../jquery.js", "latest": "3.1"} {
		if err := os.Symlink(target, filepath.Join(parent, "site", link)); err != nil {
			t.Skip(err)
		}
	}
	r := auditOfFolder(t, filepath.Join(parent, "site"), Options{})
	if len(r.Findings) != 1 || !strings.Contains(r.Findings[0].Message, "on 3 pages climb") || pageAt(t, r, "/latest/").Status != 200 {
		t.Errorf("findings: %+v", r.Findings)
	}
}

func TestOnlyTheSitesOwnPathsAreMasked(t *testing.T) {
	const token = "7d1f0c9be2a44f6b8c35"
	dir := writeFiles(t, filepath.Join(t.TempDir(), token), map[string]string{"robots.txt": baseRules, "sms/" + token + ".html": html("Sent")})
	for full, name := range map[bool]string{false: "7d1f••••••••••••••••.html", true: token + ".html"} {
		r := auditOfFolder(t, dir, Options{FullURLs: full})
		if wantFindings(t, r, "private-page-indexable /sms/"+name); !t.Failed() && r.Findings[0].File != filepath.Join(dir, "sms", name) {
			t.Errorf("file = %s", r.Findings[0].File)
		}
	}
}

func TestNginxWithWindows1251AndCyrillicPaths(t *testing.T) {
	legacy := func(text string) string {
		encoded, err := charmap.Windows1251.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	const (
		cart    = "/%D0%BA%D0%BE%D1%80%D0%B7%D0%B8%D0%BD%D0%B0/"
		tea     = "/%D1%87%D0%B0%D0%B9/"
		order   = "/%D0%B7%D0%B0%D0%BA%D0%B0%D0%B7/1042.html"
		draft   = tea + "draft.html"
		search  = "/find.html?q=%F7%E0%E9"
		teaCopy = "/copy.html"
	)
	server := servertest.StartNginx(t, servertest.NginxConfig{Server: `
		root www;
		charset windows-1251;
		gzip on;
		access_log access.log;
		location ~ draft { add_header X-Robots-Tag "yandex: noindex"; }`})
	writeFiles(t, filepath.Join(server.Dir, "www"), map[string]string{
		"robots.txt":         "User-agent: *\nDisallow: " + cart + "\n",
		"sitemap.xml":        urlset(server.URL+"/корзина/", server.URL+tea, server.URL+draft),
		"index.html":         legacy(html("Магазин", "/чай", "корзина/", "заказ/1042.html", "find.html?q=чай", "copy.html")),
		"чай/index.html":     legacy(html("Чёрный чай")),
		"copy.html":          legacy(html("Чёрный чай")),
		"чай/draft.html":     legacy(html("Черновик")),
		"find.html":          legacy(html("Поиск")),
		"корзина/index.html": legacy(html("Корзина")),
		"заказ/1042.html":    legacy(htmlWith("", "Заказ № 1042", "Получатель: 8 900 000-12-34")),
	})

	r := auditOf(t, server.URL, Options{})
	wantFindings(t, r, "private-page-indexable "+order, "sitemap-url-blocked "+cart, "sitemap-url-noindex "+draft, "duplicate-page "+teaCopy)
	if title := pageAt(t, r, tea).Title; title != "Чёрный чай" {
		t.Errorf("title = %q", title)
	}
	if views := pageAt(t, r, draft).Views; views[0].State != Indexable || views[2].State != NoIndex {
		t.Errorf("views of the draft: %v", views)
	}
	server.Stop()
	log, _ := os.ReadFile(filepath.Join(server.Dir, "access.log"))
	if strings.Contains(string(log), cart) || !strings.Contains(string(log), search) {
		t.Errorf("nginx logged:\n%s", log)
	}
}
