// Package suggest finds the word that a typo stands for.
package suggest

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the known word nearest to word, whatever the letter case, if
// it is one edit away, or two for a word of eight letters or more.
func Closest(word string, known []string) (closest string, ok bool) {
	word = strings.ToLower(word)
	limit := min(len(word)/4, 2)
	for _, candidate := range known {
		if max(len(word)-len(candidate), len(candidate)-len(word)) > limit {
			continue
		}
		if distance := levenshtein.ComputeDistance(word, strings.ToLower(candidate)); distance <= limit {
			closest, ok, limit = candidate, true, distance-1
		}
	}
	return closest, ok
}
