package sitemap_test

import (
	"fmt"
	"io"
	"strings"
	"testing/fstest"

	"github.com/robots/robots/sitemap"
)

func ExampleRead() {
	file := `<urlset>
	<url><loc>https://example.com/?a=1&amp;b=2</loc><lastmod>2030-01-02</lastmod></url>
	<url><loc>/relative</loc></url>
</urlset>`
	for entry, err := range sitemap.Read(strings.NewReader(file)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(entry.URL, entry.LastMod)
	}
	// Output:
	// https://example.com/?a=1&b=2 2030-01-02
	// line 3: "/relative" is not an absolute http or https address
}

func ExampleWalk() {
	site := fstest.MapFS{
		"sitemap.xml": {Data: []byte(`<sitemapindex><sitemap><loc>https://example.com/tea.txt</loc></sitemap></sitemapindex>`)},
		"tea.txt":     {Data: []byte("https://example.com/tea/green\n")},
	}
	open := func(url string) (io.ReadCloser, error) {
		return site.Open(strings.TrimPrefix(url, "https://example.com/"))
	}
	for entry, err := range sitemap.Walk(open, "https://example.com/sitemap.xml") {
		fmt.Println(entry.URL, "in", entry.Sitemap, err)
	}
	// Output: https://example.com/tea/green in https://example.com/tea.txt <nil>
}
