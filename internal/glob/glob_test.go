package glob

import (
	"slices"
	"testing"

	"github.com/robots/robots/internal/pattern"
)

func words(starts []string, letters string, longest int) []string {
	for i := 0; len(starts[i]) < longest; i++ {
		for _, letter := range letters {
			starts = append(starts, starts[i]+string(letter))
		}
	}
	return starts
}

func TestRelationsAgainstBruteForce(t *testing.T) {
	paths, patterns := words([]string{"/"}, "a/c", 7), words([]string{"/", "*"}, "a/*", 3)
	for _, p := range patterns {
		patterns = append(patterns, p+"$")
	}
	for _, a := range patterns {
		shortest := Pattern(Shape(a))
		for _, path := range paths {
			if pattern.Match(a, path) != pattern.Match(shortest, path) {
				t.Fatalf("%s and %s differ on %s", a, shortest, path)
			}
		}
		for _, b := range patterns {
			both := slices.ContainsFunc(paths, func(path string) bool { return pattern.Match(a, path) && pattern.Match(b, path) })
			onlyB := slices.ContainsFunc(paths, func(path string) bool { return !pattern.Match(a, path) && pattern.Match(b, path) })
			if both && !MayOverlap(a, b) || Covers(a, b) == onlyB {
				t.Errorf("%s, %s: may overlap: %v, covers: %v", a, b, MayOverlap(a, b), Covers(a, b))
			}
		}
	}
}
