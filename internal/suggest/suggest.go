// Package suggest finds the word that a typo stands for.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the known word nearest to word, whatever the letter case, if
// it is one edit or one swap of letters away, or two for a word of eight letters or more.
func Closest(word string, known []string) (closest string, ok bool) {
	word = strings.ToLower(word)
	limit := min(len(word)/4, 2)
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) > limit {
			continue
		}
		distance := levenshtein.ComputeDistance(word, strings.ToLower(candidate))
		if distance == 2 && isSwap(word, strings.ToLower(candidate)) {
			distance = 1
		}
		if distance <= limit {
			closest, ok, limit = candidate, true, distance-1
		}
	}
	return closest, ok
}

// isSwap reports whether a and b differ only in the order of two neighbouring letters.
func isSwap(a, b string) bool {
	for i := 1; i < len(a) && len(a) == len(b); i++ {
		if a[i-1] != b[i-1] {
			return a[i-1] == b[i] && a[i] == b[i-1] && a[i+1:] == b[i+1:]
		}
	}
	return false
}
