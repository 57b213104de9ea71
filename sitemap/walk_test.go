package sitemap_test

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots/sitemap"
)

func index(hosts ...string) string {
	return "<sitemapindex><sitemap><loc>https://" + strings.Join(hosts, "</loc></sitemap><sitemap><loc>https://") + "</loc></sitemap></sitemapindex>"
}

func TestWalk(t *testing.T) {
	files := map[string]string{
		"root": index("a", "gone", "a", "root", "nested", "b"), "nested": index("root", "c"),
		"a": urlset("https://1"), "b": "https://3", "c": zipped(urlset("https://2")),
	}
	open := func(url string) (io.ReadCloser, error) {
		text, ok := files[strings.TrimPrefix(url, "https://")]
		if !ok {
			return nil, fs.ErrNotExist
		}
		return io.NopCloser(strings.NewReader(text)), nil
	}
	walk := sitemap.Walk(open, "https://root", "https://b")
	urls, errs := collect(walk)
	wantErrs := []error{fs.ErrNotExist, sitemap.ErrLoop, sitemap.ErrNested, sitemap.ErrLoop}
	if !slices.Equal(urls, []string{"https://1", "https://2", "https://3"}) || !slices.EqualFunc(errs, wantErrs, errors.Is) {
		t.Fatalf("got %q, %v", urls, errs)
	}
	if got := errs[0].Error(); got != "https://gone: file does not exist" {
		t.Errorf("got %q", got)
	}
	// The runtime panics if a walk goes on after its loop is left.
	for stop := range len(urls) + len(errs) {
		for entry, err := range walk {
			if entry.Sitemap == "" {
				t.Errorf("%+v, %v names no sitemap", entry, err)
			}
			if stop--; stop < 0 {
				break
			}
		}
	}
}

func TestWalkEndsOnEndlessIndexes(t *testing.T) {
	opened := 0
	_, errs := collect(sitemap.Walk(func(url string) (io.ReadCloser, error) {
		opened++
		return io.NopCloser(strings.NewReader(index(strings.TrimPrefix(url, "https://") + "/next"))), nil
	}, "https://a"))
	if opened != sitemap.MaxDepth || !errors.Is(errs[len(errs)-1], sitemap.ErrTooDeep) {
		t.Errorf("opened %d files, with %v", opened, errs)
	}
}
