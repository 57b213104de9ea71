package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExampleShop(t *testing.T) {
	t.Chdir("../../../..")
	stdout, stderr, status := runOn("", "audit", "examples/shop-site")
	if status != statusNo {
		t.Fatalf("status %d: %s", status, stderr)
	}
	for check, want := range map[string]int{
		"private-page-indexable": 2, "duplicate-page": 1, "sitemap-url-blocked": 2, "sitemap-url-noindex": 1,
		"noindex-unseen": 1, "meta-conflict": 1, "meta-misplaced": 1, "meta-unknown": 1,
		"readers-disagree": 1, "blocks-assets": 1, "case-mismatch": 1, "prefix-trap": 1,
	} {
		if got := strings.Count(stdout, "["+check+"]"); got != want {
			t.Errorf("%s is found %d times, want %d", check, got, want)
		}
	}

	manual, err := os.ReadFile("docs/audit.md")
	_, shown, ok := strings.Cut(string(manual), "$ robots audit examples/shop-site --html report.html\n")
	if !ok {
		t.Fatalf("the manual shows no output: %v", err)
	}
	shown, _, _ = strings.Cut(shown, "```")
	for part := range strings.SplitSeq(shown, "\n\n") {
		if !strings.Contains(filepath.ToSlash(stdout), part) {
			t.Errorf("the manual shows what the command does not print:\n%s", part)
		}
	}
}
