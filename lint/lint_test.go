package lint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/robots/robots/internal/messages"
)

// numbered repeats a format for each number below count.
func numbered(count int, format string) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

// summary lists findings as "2 bad-pattern, 3 dead-rule".
func summary(findings []Finding) string {
	var list []string
	for _, f := range findings {
		list = append(list, fmt.Sprint(f.Line, " ", f.Check))
	}
	return strings.Join(list, ", ")
}

func TestFixtures(t *testing.T) {
	for _, f := range fixtures {
		t.Run(f.message, func(t *testing.T) {
			name, _, _ := strings.Cut(f.message, ".")
			options := Options{URLs: strings.Fields(f.urls)}
			for _, companion := range []*check{hostRetired, blocksSite} {
				if companion.name != name {
					options.Disable = append(options.Disable, companion.name)
				}
			}
			faulty, clean := file(f.faulty), file(f.clean)
			if found := Lint(clean, options); found != nil {
				t.Errorf("the clean file has %s", summary(found))
			}
			found := Lint(faulty, options)
			if len(found) != 1 {
				t.Fatalf("the faulty file has %q, want one finding", summary(found))
			}
			got, message := found[0], run(faulty, options)[0].message
			if message != f.message || got.Severity != f.level || got.Line != f.line || got.URL != f.url {
				t.Errorf("got %s, %v on line %d for %q; want %v on line %d for %q", message, got.Severity, got.Line, got.URL, f.level, f.line, f.url)
			}
			checkFix(t, f, got.Fix, options)
			for _, lang := range messages.Langs() {
				options.Lang = lang.String()
				got := Lint(faulty, options)[0]
				if text := got.Message + got.Remedy; strings.Contains(text, "{") || strings.Contains(text, "lint.") {
					t.Errorf("a message is not filled in: %s", text)
				}
			}
		})
	}
}

func checkFix(t *testing.T, f fixture, fix *Fix, options Options) {
	t.Helper()
	if (fix == nil) != (f.fix == none) || fix != nil && fix.Safe != (f.fix == safe) {
		t.Fatalf("got the fix %+v, want kind %d", fix, f.fix)
	}
	faulty := file(f.faulty)
	for _, kind := range []fixKind{safe, unsafe} {
		want := faulty
		if f.fix != none && f.fix <= kind {
			want = file(f.clean)
		}
		if got, _ := Mend(faulty, options, kind == unsafe); got != want {
			t.Errorf("Mend of kind %d gives %q, want %q", kind, got, want)
		}
	}
}

func TestEveryMessageHasAFixture(t *testing.T) {
	elsewhere := []string{"encoding.utf-16", "file-name.wrong", "too-large.tangled"}
	for key := range messages.English.Part("lint") {
		message, isRemedy := strings.CutSuffix(key, ".remedy")
		if isRemedy && strings.Contains(message, ".") && !slices.Contains(elsewhere, message) &&
			!slices.ContainsFunc(fixtures, func(f fixture) bool { return f.message == message }) {
			t.Errorf("%s has no fixture", message)
		}
	}
}
