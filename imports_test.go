package robots_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/robots/robots"

// rows are the layers of the module, from the ground up. A package imports only
// from rows below its own, or from its own row where that is marked as open.
var rows = []struct {
	open     bool
	packages []string
}{
	{true, []string{"/internal/..."}},
	{false, []string{""}},
	{false, []string{"/agents", "/internal/alike"}},
	{false, []string{"/diff", "/fetch", "/meta", "/sitemap"}},
	{false, []string{"/lint", "/intent", "/fetch/redisstore"}},
	{true, []string{"/cmd/robots/internal/..."}},
	{true, []string{"/cmd/robots", "/cmd/robots/internal/cli", "/cmd/robots/internal/web", "/cmd/robots/internal/release", "/examples/..."}},
}

func rowOf(path string) int {
	name := strings.TrimPrefix(path, module)
	for i, row := range slices.Backward(rows) {
		for _, pattern := range row.packages {
			if folder, tree := strings.CutSuffix(pattern, "..."); name == pattern || tree && strings.HasPrefix(name, folder) {
				return i
			}
		}
	}
	return -1
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestPackagesImportFromRowsBelow(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...") {
		paths := strings.Fields(line)
		own := rowOf(paths[0])
		if own < 0 {
			t.Errorf("%s is in no row", paths[0])
			continue
		}
		for _, path := range paths[1:] {
			if row := rowOf(path); strings.HasPrefix(path, module) && (row > own || row == own && !rows[own].open) {
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
}

func TestTheRootPackageLinksNothingHeavy(t *testing.T) {
	for _, path := range goList(t, "-deps", ".") {
		first, _, _ := strings.Cut(path, "/")
		foreign := strings.Contains(first, ".") && !strings.HasPrefix(path, module) && !strings.HasPrefix(path, "golang.org/x/")
		if foreign || path == "net" || path == "net/http" || path == "regexp" {
			t.Errorf("it links %s", path)
		}
	}
}
